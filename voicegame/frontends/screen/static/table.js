// The table: draws each frame, plays its cues in order, and sends taps.
import { art, button, drawn, loadArt, picture } from "./art.js";
import { keepAwake } from "./awake.js";
import { addCues, cutCues, onTold, told } from "./cues.js";
import { animate, byId, element, measured, redraw } from "./dom.js";
import { followFingers, isGuarded } from "./fingers.js";
import { ICONS } from "./icons.js";
import { connect, send } from "./link.js";
import { closeFamily, drawPanel, ownButton, showWaiting } from "./panel.js";
import { drawPlayers } from "./players.js";
import { hasStarted, play, soundTrouble, startSound } from "./sound.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** The picture for a remark. @type {Record<string, string>} */
const TOPICS = { "grown-up": "grown-up", comfort: "hug", chat: "said" };
const stage = measured(byId("stage"));
for (const id of ["strip", "scene"]) measured(byId(id));

/** @type {Frame | undefined} */
let shown;
/** The game on the stage. @type {string | null | undefined} */
let pageOf = null;
let drawing = Promise.resolve();
let usesKeys = false;
let isTouch = false; // the click in hand stands for a finger's tap
let pressedAt = ""; // the question that was showing as the finger came down
let tappedAt = "";

/** @param {string | null} game */
async function openPage(game) {
  const own = art.games.get(game ?? "");
  if (
    game &&
    own?.has_style &&
    !document.querySelector(`link[href="/games/${CSS.escape(game)}/page.css"]`)
  ) {
    const style = element("link", { rel: "stylesheet", href: `/games/${game}/page.css` });
    await new Promise((done) => {
      style.onload = style.onerror = done;
      document.head.append(style);
    });
  }
  stage.replaceChildren();
  delete stage.dataset.drawn;
  [art.game, art.page] = [own, undefined];
  try {
    art.page = own?.script.open?.(stage, own.drawings);
  } catch (error) {
    console.error(error); // the game is still played, by plain buttons
  }
  pageOf = game;
}

/** @param {Frame} frame */
async function draw(frame) {
  // A browser gives the microphone only to a page on localhost.
  if (frame.sound && !isSecureContext) location.hostname = "127.0.0.1";
  if (frame.game !== pageOf) await openPage(frame.game);
  if (frame.reply !== shown?.reply) {
    cutCues();
    closeFamily();
  }
  const isNew = frame.ask?.key !== shown?.ask?.key || frame.open !== shown?.open;
  shown = art.frame = frame;
  art.animals = new Map(Object.entries(frame.animals));
  if (!stage.dataset.drawn) art.page?.draw(frame); // a cue needs a board
  stage.dataset.drawn = "yes";
  addCues(frame.cues);
  drawTable();
  drawWords(frame);
  keepAwake(Boolean(frame.ask) && frame.ask?.id !== "wake");
  if (frame.sound === "offered" && hasStarted() && !document.body.dataset.ask) turnSoundOn();
  document.body.dataset.ask = frame.ask?.key ?? "";
  if (isNew && usesKeys) keepFocus();
}

function drawTable() {
  if (!shown) return;
  const frame = { ...shown, told: told(shown.open) };
  drawPlayers(frame);
  drawPanel(frame, art.page?.draw(frame) ?? []);
  drawButtons(frame);
}

/** For what changes between frames. */
function refresh() {
  if (document.body.dataset.ask) drawTable();
}

function turnSoundOn() {
  startSound(refresh);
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
  const offer = sound === "offered" ? "sound" : sound && soundTrouble();
  redraw(byId("sound-offer"), offer, () =>
    offer ? [ownButton(offer, offer === "sound" ? "sound on" : "hear me", turnSoundOn)] : [],
  );
  const all = [...document.querySelectorAll("button[data-answer]")];
  const guarded = all.filter(isGuarded);
  for (const each of all) {
    const isEarly = !open && !each.closest("#commands");
    each.setAttribute("aria-disabled", String(isEarly || guarded.includes(each)));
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
      ? [
          picture(heard.answer ?? TOPICS[heard.topic ?? ""] ?? "puzzled", ICONS.said),
          element("span", {}, element("i", { class: "unseen" }, "Heard: "), words),
        ]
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
  cutCues();
  keepAwake(false);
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

/** @param {Element} tapped @param {string} ask */
function answer(tapped, ask) {
  send({ type: "tap", ask, answer: tapped.getAttribute("data-answer") });
  if (tapped.getAttribute("aria-disabled") === "true") {
    animate(byId("status"), [{}, { scale: 1.3 }, {}], 400);
  }
}

/** A tap on the table, while the narrator has the floor, skips talk. */
function hurry() {
  if (shown?.ask && !shown.open) send({ type: "tap", ask: shown.ask.key, answer: "" });
}

byId("scene").onclick = () => {
  if (shown?.open) cutCues();
  hurry();
  refresh();
};

document.addEventListener("click", ({ target, detail }) => {
  const tapped = /** @type {Element} */ (target).closest("[data-answer]");
  usesKeys = detail === 0 && !isTouch;
  if (!tapped && /** @type {Element} */ (target).closest("#stage")) hurry();
  if (!tapped || !shown?.ask) return;
  // The second half of a double click was meant for the same question as the first.
  tappedAt = detail === 0 ? shown.ask.key : detail === 2 ? tappedAt : pressedAt;
  answer(tapped, tappedAt);
});

followFingers({
  tap: (tapped) => {
    isTouch = true;
    tapped.click();
    isTouch = false;
  },
  elsewhere: hurry,
  guardEnded: refresh,
});
onTold(refresh);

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
