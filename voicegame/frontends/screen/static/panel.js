// The answers that a game's page has no place for. In a game, they lie over the board.
import { art, button, crowned, drawn, picture } from "./art.js";
import { byId, element, measured, redraw } from "./dom.js";
import { crowd, ICONS } from "./icons.js";
import { secretCard } from "./secret.js";
import { isScene, stripOf } from "./strip.js";
import { tiled } from "./tiles.js";

/** @typedef {import("./types.js").Frame} Frame */
/** Between games, these asides and the games' settings wait behind one button. */
const OF_THE_FAMILY = /^someone |^(lessons again|forget us)$/;
const CONFETTI = 24;
const [panel, about, choices] = [byId("panel"), measured(byId("about")), tiled(byId("choices"))];
const secret = secretCard();
let showsFamily = false;

/** @param {string[]} winners @param {Frame} frame */
function podium(winners, frame) {
  const { side, lost } = art.page?.ending?.(frame) ?? {};
  const figures = winners.map((name) => {
    const figure = frame.players.includes(name) ? crowned(name) : picture(side ?? name);
    return element("span", { class: "winner" }, figure);
  });
  if (side && !winners.some((name) => frame.players.includes(name))) {
    figures.push(
      ...frame.players.map((name) => element("span", { class: "winner" }, crowned(name))),
    );
  }
  const names = winners.map((name) =>
    art.animals.has(name) ? name : frame.players.includes(name) ? frame.robot : `the ${name}`,
  );
  const text = lost ?? `Hooray for ${new Intl.ListFormat("en-GB").format(names)}!`;
  const confetti = Array.from({ length: lost ? 0 : CONFETTI }, (_, at) => {
    const piece = element("i");
    piece.style.setProperty("--at", String(at));
    piece.style.left = `${(at * 37) % 97}%`;
    piece.style.top = `${(at * at * 13) % 90}%`;
    return piece;
  });
  return [
    element("div", { class: "confetti" }, ...confetti),
    element("div", { class: "podium" }, element("div", {}, ...figures), element("p", {}, text)),
  ];
}

/** What the question is about, as a picture. @param {Frame} frame */
function subject(frame) {
  const { ask, winners, told } = frame;
  if (ask?.id === "wake") return [element("div", { class: "subject resting" }, picture("asleep"))];
  if (showsFamily) return [];
  if (told && isScene(told.strip)) return [stripOf(told.strip)];
  if (ask?.id === "paused") return ask.choices.map((each) => button(each));
  if (winners && !isYesOrNo(ask)) return podium(winners, frame);
  return ask && (isYesOrNo(ask) || ask.choices.some(({ answer }) => answer === "yes"))
    ? [stripOf(ask.strip)]
    : [];
}

/** Beside "again?" stands the podium. @param {Frame["ask"]} ask */
const isYesOrNo = (ask) => ["confirm", "forget"].includes(ask?.id ?? "");

/** @param {string} icon @param {string} label @param {() => void} onTap */
export function ownButton(icon, label, onTap) {
  const made = button({ answer: icon, label }, drawn(ICONS[icon]));
  delete made.dataset.answer;
  made.dataset.opens = icon;
  made.onclick = onTap;
  return made;
}

/** @param {Frame} frame @param {string[]} onStage the answers that the game's page has drawn */
export function drawPanel(frame, onStage) {
  const { ask, open, winners } = frame;
  const settings = [...art.games.values()].flatMap((game) => game.settings);
  const family =
    ask?.asides.filter(({ answer }) => OF_THE_FAMILY.test(answer) || settings.includes(answer)) ??
    [];
  const isPaused = ask?.id === "paused";
  const others =
    ask?.asides.filter((each) => !family.includes(each) && !onStage.includes(each.answer)) ?? [];
  const asides = isPaused ? [] : others;
  showsFamily &&= family.length > 0;
  if (frame.offered) showsFamily = family.some(({ answer }) => answer === frame.offered);
  const goesLast = (/** @type {{answer: string}} */ { answer }) => +/^(yes|no)$/.test(answer);
  const left = (ask?.choices ?? [])
    .filter(({ answer }) => !onStage.includes(answer))
    .sort((one, other) => goesLast(one) - goesLast(other));
  // The board stays in sight for as long as the narrator is telling of it.
  const waits = art.page && !open && !isPaused && (frame.behind || !winners);
  const scene = frame.told && isScene(frame.told.strip) ? frame.told.strip : null;
  const isMenu = isPaused && !scene;
  const tiles = showsFamily ? family : waits ? [] : isMenu ? others : left;
  panel.hidden = !tiles.length && !winners;
  byId("stage").inert = !panel.hidden;
  panel.classList.toggle("paused", isMenu);
  redraw(about, [ask?.id, ask?.strip, scene, winners, showsFamily], () => subject(frame));
  // A child in trouble is sent to a grown-up, and that stays up while the speaker waits for her.
  const isTrouble = frame.heard?.topic === "grown-up";
  const large = panel.hidden && (!open || isTrouble) ? scene : null;
  redraw(byId("scene"), large, () => (large ? [stripOf(large)] : []));
  const current = frame.told?.strip ?? (isTrouble ? [["grown-up", ""]] : ask?.strip) ?? [];
  const isLarge =
    (panel.hidden ? large : about.querySelector(".strip")) &&
    `${current}` === `${scene ?? ask?.strip}`;
  const strip = isLarge ? [] : current;
  redraw(byId("strip"), [strip, frame.animals, frame.game], () => [stripOf(strip)]);
  redraw(byId("checks"), ask?.checks, () => ask?.checks.map((each) => button(each)) ?? []);
  const hasCard = frame.has_card && !art.page;
  if (!art.page) secret.draw(frame);
  redraw(choices, [tiles, frame.animals, hasCard, frame.game, frame.jar], () => [
    ...(hasCard ? [secret.card] : []),
    ...tiles.map((each) =>
      ask?.id === "players" ? button(each, drawn(crowd(Number(each.answer)))) : button(each),
    ),
  ]);
  const turnOver = () => {
    showsFamily = !showsFamily;
    drawPanel({ ...frame, offered: null }, onStage);
    choices.querySelector("button")?.focus();
  };
  const menu = showsFamily ? "back" : "family";
  redraw(byId("asides"), [asides, family.length && [menu, ask?.key, open]], () => [
    ...asides.map((each) => button(each)),
    ...(family.length ? [ownButton(menu, menu, turnOver)] : []),
  ]);
}

export function closeFamily() {
  showsFamily = false;
}

/** The game has gone. Who won stays up, since play may simply have ended. @param {boolean} isWon */
export function showWaiting(isWon) {
  panel.hidden = false;
  byId("stage").inert = true;
  for (const box of [choices, ...["asides", "commands", "checks", "strip", "scene"].map(byId)])
    redraw(box, null, () => []);
  if (isWon && about.querySelector(".podium")) return;
  redraw(about, "waiting", () => [
    element("div", { class: "subject resting" }, drawn(ICONS.asleep)),
  ]);
}
