// The first evening's check, and fetching the warm voice.
import { byId, element, redraw } from "../dom.js";
import { post, refresh, tell, textOf } from "./link.js";

/** @type {Record<string, string>} */
const MARKS = { OK: "Good", Note: "Worth knowing", Problem: "To mend" };

byId("check").onclick = async () => {
  const reply = await post("check");
  tell(byId("unchecked"), reply?.ok ? "" : await textOf(reply), !reply?.ok);
  refresh();
};
byId("fetch").onclick = async () => {
  const reply = await post("voice");
  if (reply?.ok) refresh();
  else tell(byId("fetching"), await textOf(reply), true);
};

/** @param {import("./link.js").State} state */
export function showCheck({ check }) {
  const { running, step, error, colour, listening, findings = [] } = check;
  const isWell = findings.every(([verdict]) => verdict !== "Problem");
  const verdict = isWell
    ? "Ready to play!"
    : "Not quite ready. Mend what is marked, and check again.";
  const ended = findings.length ? verdict : "";
  const output = byId("checking");
  tell(output, error || (running ? step : ended), Boolean(error));
  output.classList.toggle("listening", Boolean(running && listening));
  output.classList.toggle("unready", !running && !isWell);
  byId("check").setAttribute("aria-disabled", String(running));
  byId("check").textContent = running ? "Checking…" : ended ? "Check again" : "Start the check";
  redraw(byId("findings"), [findings, colour], () => {
    const items = findings.map(([kind, text]) => {
      const mark = element("span", {
        class: `mark ${kind}`,
        role: "img",
        "aria-label": MARKS[kind],
      });
      return element("li", {}, mark, element("span", {}, text));
    });
    const heard = colour ? [element("p", { class: `heard ${colour}` }, `“${colour}”`)] : [];
    return items.length ? [...heard, element("ul", { class: "findings" }, ...items)] : [];
  });
}

/** @param {import("./link.js").State} state */
export function showVoice({ voice, restart }) {
  const { running, step, error, share, is_here } = voice;
  const bar = /** @type {HTMLProgressElement} */ (byId("fetched"));
  const isNew = is_here && Boolean(step) && restart.length > 0;
  byId("warm").hidden = is_here && !running && !isNew && !error;
  byId("fetch").hidden = byId("warm-about").hidden = isNew && !error;
  byId("fetch").setAttribute("aria-disabled", String(running));
  bar.hidden = !running;
  if (typeof share === "number") bar.value = share;
  else bar.removeAttribute("value");
  const done = isNew ? "The warm voice is here. Restart the game to hear it." : "";
  if (step || error) tell(byId("fetching"), error || (running ? step : done), Boolean(error));
}
