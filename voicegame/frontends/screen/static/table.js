// The table: draws each frame, plays its cues in order, and sends taps.
import { avatar, badge, button, drawn, loadArt, picture } from "./art.js";
import { byId, element, redraw } from "./dom.js";
import { ICONS } from "./icons.js";
import { connect, send } from "./link.js";
import { hasStarted, play, startSound } from "./sound.js";

/** @typedef {import("./types.js").Frame} Frame */
const SET_UP = [
  "wake",
  "resume",
  "game",
  "same",
  "whom",
  "players",
  "animal",
  "length",
  "fairy",
  "starter",
];
const stage = byId("stage");

/** @type {Frame | undefined} */
let shown;
/** @type {import("./types.js").GamePage | null} */
let page = null;
/** @type {string | null} */
let pageOf = null;
/** @type {import("./types.js").Cue[]} */
let cues = [];
let cueTimer = 0;
let drawing = Promise.resolve();
let usesKeys = false;

/** @param {string | null} game */
async function openPage(game) {
  const module = game && (await import(`/games/${game}/page.js`));
  if (game) {
    const style = element("link", { rel: "stylesheet", href: `/games/${game}/page.css` });
    await new Promise((done) => {
      style.onload = style.onerror = done;
      document.head.append(style);
    });
  }
  stage.replaceChildren();
  page = module ? module.open(stage) : null;
  pageOf = game;
}

function playCues() {
  cueTimer = 0;
  while (cues.length && !cueTimer) {
    const takesMs = page?.cue(cues[0]);
    cues.shift();
    if (takesMs) cueTimer = setTimeout(playCues, takesMs);
  }
}

/** @param {Frame} frame */
async function draw(frame) {
  const inSetUp = SET_UP.includes(frame.ask?.id ?? "");
  const game = frame.has_page && !inSetUp ? frame.game : null;
  if (game !== pageOf) await openPage(game);
  if (frame.reply !== shown?.reply) {
    clearTimeout(cueTimer);
    [cues, cueTimer] = [[], 0];
  }
  const isNew = frame.ask?.key !== shown?.ask?.key;
  shown = frame;
  const players = inSetUp ? [] : frame.players;
  const standing = [players, frame.board?.scores, frame.player, frame.ask?.player, frame.winners];
  redraw(byId("players"), standing, () => players.map((name) => badge(name, frame)));
  drawButtons(frame, page?.draw(frame) ?? [], inSetUp);
  drawWords(frame);
  cues.push(...frame.cues);
  if (!cueTimer) playCues();
  if (frame.sound === "offered" && hasStarted() && !document.body.dataset.ask) startSound();
  document.body.dataset.ask = frame.ask?.key ?? "";
  if (isNew && usesKeys && !document.activeElement?.matches("button:enabled, #captions")) {
    /** @type {HTMLElement | null} */ (document.querySelector("main button:enabled"))?.focus();
  }
}

/** @param {Frame} frame @param {string[]} onStage @param {boolean} inSetUp */
function drawButtons({ ask, open, offered, sound, winners }, onStage, inSetUp) {
  const choices = ask?.choices.filter((choice) => !onStage.includes(choice.answer)) ?? [];
  const cheered = inSetUp ? null : winners;
  redraw(byId("choices"), [choices, ask?.about, cheered], () => [
    ...(cheered ? [podium(cheered)] : []),
    ...(ask?.about ? [element("p", { class: "about" }, picture(ask.about), `${ask.about}?`)] : []),
    ...choices.map((choice) => button(choice)),
  ]);
  // Between games, the asides that have no picture are a parent's, such as "forget us".
  const isBetween = ask?.id === "game" || ask?.id === "again";
  const asides = ask?.asides.filter(({ answer }) => !isBetween || Object.hasOwn(ICONS, answer));
  redraw(byId("asides"), asides, () => asides?.map((each) => button(each)) ?? []);
  redraw(byId("commands"), [ask?.commands, sound], () => [
    ...(sound === "offered" ? [soundButton()] : []),
    ...(ask?.commands.map((answer) => button({ answer, label: answer })) ?? []),
  ]);
  for (const each of document.querySelectorAll("main button[data-answer]")) {
    each.setAttribute("aria-disabled", String(!open));
    each.classList.toggle("offered", each.getAttribute("data-answer") === offered);
  }
}

/** @param {string[]} winners */
function podium(winners) {
  const text = `Hooray for ${winners.join(" and ")}!`;
  return element(
    "p",
    { class: "podium" },
    drawn(ICONS.crown),
    ...winners.map(avatar),
    element("span", {}, text),
  );
}

function soundButton() {
  const made = element(
    "button",
    { type: "button", id: "sound" },
    drawn(ICONS.sound),
    element("span", {}, "sound on"),
  );
  made.onclick = startSound;
  return made;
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
  else showStatus(open ? "ready" : "sound", open ? "Your go" : "Talking");
  const words = heard?.answer ? `${heard.answer}${heard.sure ? "" : "?"}` : "something else";
  redraw(byId("heard"), heard, () =>
    heard ? [...(heard.answer ? [picture(heard.answer)] : []), `Heard: ${words}`] : [],
  );
}

/** @param {string} icon @param {string} text */
function showStatus(icon, text) {
  byId("status").className = icon;
  redraw(byId("status"), icon, () => [drawn(ICONS[icon]), text]);
}

function showLost() {
  document.body.dataset.ask = "";
  if (shown) page?.draw({ ...shown, secret: null, has_card: false, cues: [] });
  showStatus("asleep", "Waiting for the game");
  for (const each of document.querySelectorAll("[data-answer]")) each.ariaDisabled = "true";
  redraw(byId("commands"), null, () => []);
}

document.addEventListener("click", ({ target, detail }) => {
  const answer = /** @type {Element} */ (target)
    .closest("[data-answer]")
    ?.getAttribute("data-answer");
  usesKeys = detail === 0;
  if (answer && shown?.ask) send({ type: "tap", ask: shown.ask.key, answer });
});

addEventListener("resize", () => byId("captions").lastElementChild?.scrollIntoView(false));

connect({
  before: loadArt,
  frame: (frame) => {
    drawing = drawing.then(() => draw(frame)).catch(reportError);
  },
  sound: play,
  lost: showLost,
});
