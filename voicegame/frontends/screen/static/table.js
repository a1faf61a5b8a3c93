// The table: draws each frame, plays its cues in order, and sends taps.
import { art, badge, button, drawn, loadArt, picture } from "./art.js";
import { animate, byId, element, redraw } from "./dom.js";
import { ICONS } from "./icons.js";
import { connect, send } from "./link.js";
import { closeFamily, drawPanel, ownButton, showWaiting } from "./panel.js";
import { hasStarted, play, startSound } from "./sound.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const stage = byId("stage");

/** @type {Frame | undefined} */
let shown;
/** The game on the stage. @type {string | null | undefined} */
let pageOf = null;
/** @type {import("./types.js").Cue[]} */
let cues = [];
let cueTimer = 0;
let drawing = Promise.resolve();
let usesKeys = false;
let pressedAt = ""; // the question that was showing as the finger came down
let tappedAt = "";

/** @param {string | null} game */
async function openPage(game) {
  const own = art.games.get(game ?? "");
  if (
    game &&
    own?.script.open &&
    !document.querySelector(`link[href="/games/${CSS.escape(game)}/page.css"]`)
  ) {
    const style = element("link", { rel: "stylesheet", href: `/games/${game}/page.css` });
    await new Promise((done) => {
      style.onload = style.onerror = done;
      document.head.append(style);
    });
  }
  stage.replaceChildren();
  [art.game, art.page] = [own, undefined];
  try {
    art.page = own?.script.open?.(stage, own.drawings);
  } catch (error) {
    console.error(error); // the game is still played, by plain buttons
  }
  pageOf = game;
}

function playCues() {
  cueTimer = 0;
  while (cues.length && !cueTimer) {
    const takesMs = art.page?.cue?.(cues[0]);
    cues.shift();
    if (takesMs) cueTimer = setTimeout(playCues, takesMs);
  }
}

/** @param {Frame} frame */
async function draw(frame) {
  // A browser gives the microphone only to a page on localhost.
  if (frame.sound && !isSecureContext) location.hostname = "127.0.0.1";
  if (frame.game !== pageOf) await openPage(frame.game);
  if (frame.reply !== shown?.reply) {
    clearTimeout(cueTimer);
    [cues, cueTimer] = [[], 0];
    closeFamily();
  }
  const isNew = frame.ask?.key !== shown?.ask?.key || frame.open !== shown?.open;
  shown = frame;
  art.animals = new Map(Object.entries(frame.animals));
  const standing = [frame.players, frame.board?.scores, frame.player, frame.winners, frame.animals];
  redraw(byId("players"), [standing, frame.game], () =>
    frame.players.map((name) => badge(name, frame)),
  );
  drawPanel(frame, art.page?.draw(frame) ?? []);
  drawButtons(frame);
  drawWords(frame);
  // Cues that come one by one are paced by the narrator, and must not fall behind it.
  if (frame.cues.length && !cues.length) {
    clearTimeout(cueTimer);
    cueTimer = 0;
  }
  cues.push(...frame.cues);
  if (!cueTimer) playCues();
  if (frame.sound === "offered" && hasStarted() && !document.body.dataset.ask) startSound();
  document.body.dataset.ask = frame.ask?.key ?? "";
  if (isNew && usesKeys) keepFocus();
}

/** @param {string} [within] */
function usable(within = "body") {
  const all = document.querySelectorAll(`${within} :is(button:enabled, .finger)`);
  const shows = (/** @type {Element} */ each) => each.getClientRects().length > 0;
  return /** @type {HTMLElement[]} */ ([...all].filter((e) => shows(e) && !e.closest("[inert]")));
}

function keepFocus() {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (focused.id !== "captions" && !usable().includes(focused)) usable("main")[0]?.focus();
}

/** @param {Frame} frame */
function drawButtons({ ask, open, offered, sound }) {
  redraw(
    byId("commands"),
    ask?.commands,
    () => ask?.commands.map((answer) => button({ answer, label: answer })) ?? [],
  );
  redraw(byId("sound-offer"), sound, () =>
    sound === "offered" ? [ownButton("sound", "sound on", startSound)] : [],
  );
  for (const each of document.querySelectorAll("button[data-answer]")) {
    each.ariaDisabled = String(!open && !each.closest("#commands"));
    each.classList.toggle("offered", each.getAttribute("data-answer") === offered);
  }
}

/** @param {Frame} frame */
function drawWords({ captions, heard, listening, open }) {
  const log = byId("captions");
  const old = [...log.children];
  // Only new lines are added, so that a screen reader says each once.
  const kept = old.every((line, at) => line.textContent === `${captions[at]} `) ? old.length : 0;
  if (!kept) log.replaceChildren();
  log.append(...captions.slice(kept).map((text) => element("span", {}, `${text} `)));
  if (kept < captions.length) log.scrollTop = log.scrollHeight;
  if (listening) showStatus("listening", "Listening");
  else showStatus(open ? "tap" : "sound", open ? "Your go" : "Talking");
  const words = heard?.answer ? `${heard.answer}${heard.sure ? "" : "?"}` : "something else";
  redraw(byId("heard"), heard, () =>
    heard
      ? [picture(heard.answer ?? "puzzled", ICONS.said), element("span", {}, `Heard: ${words}`)]
      : [],
  );
}

/** @param {string} icon @param {string} text */
function showStatus(icon, text) {
  byId("status").className = icon;
  redraw(byId("status"), icon, () => [drawn(ICONS[icon]), element("span", {}, text)]);
}

function showLost() {
  document.body.dataset.ask = "";
  if (shown) art.page?.draw({ ...shown, secret: null, has_card: false, cues: [] });
  showStatus("asleep", "Waiting");
  showWaiting(Boolean(shown?.winners));
  if (shown?.ask !== null) {
    const waiting = "Waiting for the game. This page will come back by itself.";
    if (byId("captions").textContent !== waiting) {
      byId("captions").replaceChildren(element("span", {}, waiting));
    }
  }
  for (const id of ["heard", "sound-offer"]) redraw(byId(id), null, () => []);
}

document.addEventListener("pointerdown", () => {
  pressedAt = shown?.ask?.key ?? "";
});

document.addEventListener("click", ({ target, detail }) => {
  const tapped = /** @type {Element} */ (target).closest("[data-answer]");
  usesKeys = detail === 0;
  if (!tapped || !shown?.ask) return;
  // The second half of a double tap was meant for the same question as the first.
  tappedAt = usesKeys ? shown.ask.key : detail === 2 ? tappedAt : pressedAt;
  send({ type: "tap", ask: tappedAt, answer: tapped.getAttribute("data-answer") });
  if (tapped.ariaDisabled === "true") {
    animate(byId("status"), [{}, { scale: 1.3 }, {}], 400);
  }
});

// A television's remote has arrows, and no Tab.
document.addEventListener("keydown", (event) => {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (!STEPS[event.key] || event.defaultPrevented || focused.id === "captions") return;
  const all = usable();
  all.at((all.indexOf(focused) + STEPS[event.key]) % all.length)?.focus();
});

addEventListener("resize", () => byId("captions").lastElementChild?.scrollIntoView(false));

connect({
  before: async () => {
    await loadArt();
    pageOf = undefined; // its drawings may have changed
  },
  frame: (frame) => {
    drawing = drawing.then(() => draw(frame)).catch(reportError);
  },
  sound: play,
  lost: () => {
    drawing = drawing.then(showLost).catch(reportError);
  },
});
