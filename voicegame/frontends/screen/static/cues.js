// Plays cues in order. Those that come one by one are paced by the narrator, and the rest here.
import { art } from "./art.js";

/** @typedef {import("./types.js").Cue} Cue */
const PACE_MS = 2000; // for each picture, where a whole reply has come at once

/** @type {Cue[]} */
let waiting = [];
/** @type {Cue | null} */
let current = null;
let [nextTimer, endTimer] = [0, 0];
let isOver = false; // the current picture has had its time
let onChange = () => {};

/** @param {() => void} act is called when the picture of the moment changes by itself */
export function onTold(act) {
  onChange = act;
}

/** The line whose picture is in sight. It stays until there is another to show. @param {boolean} hasQuestion */
export const told = (hasQuestion) =>
  isOver && (hasQuestion || current?.fleeting) ? null : current;

export function cutCues() {
  clearTimeout(nextTimer);
  clearTimeout(endTimer);
  [waiting, current, nextTimer] = [[], null, 0];
}

/** @param {Cue[]} cues */
export function addCues(cues) {
  if (cues.length && !waiting.length) {
    clearTimeout(nextTimer);
    nextTimer = 0;
  }
  waiting.push(...cues);
  if (!nextTimer) playCues();
}

function playCues() {
  nextTimer = 0;
  while (waiting.length && !nextTimer) {
    const cue = /** @type {Cue} */ (waiting.shift());
    const takesMs = cue.type === "told" ? tell(cue) : art.page?.cue?.(cue);
    if (takesMs) nextTimer = setTimeout(playLater, takesMs);
  }
}

function playLater() {
  playCues();
  onChange();
}

/** @param {Cue} cue */
function tell(cue) {
  const isSame = JSON.stringify(cue) === JSON.stringify(current && { ...current, ms: cue.ms });
  [current, isOver] = [cue, false];
  clearTimeout(endTimer);
  endTimer = setTimeout(() => {
    isOver = true;
    onChange();
  }, cue.ms);
  if (cue.own) art.page?.cue?.(cue.own);
  return isSame ? 0 : PACE_MS;
}
