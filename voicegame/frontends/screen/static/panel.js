// The answers that a game's page has no place for. In a game, they lie over the board.
import { art, button, crowned, drawn, picture } from "./art.js";
import { byId, element, redraw } from "./dom.js";
import { crowd, ICONS } from "./icons.js";
import { secretCard } from "./secret.js";
import { tiled } from "./tiles.js";

/** @typedef {import("./types.js").Frame} Frame */
/** Between games, these asides and the games' settings wait behind one button. */
const OF_THE_FAMILY = /^someone |^(lessons again|forget us)$/;
const CONFETTI = 24;
const [panel, about, choices] = [byId("panel"), byId("about"), tiled(byId("choices"))];
const secret = secretCard();
let showsFamily = false;

/** @param {string[]} winners @param {Frame} frame */
function podium(winners, frame) {
  const { side, lost } = art.page?.ending?.(frame) ?? {};
  const figures = winners.map((name) => {
    const figure = frame.players.includes(name) ? crowned(name) : picture(side ?? name);
    return element("span", { class: "winner" }, figure);
  });
  const names = winners.map((name) => (frame.players.includes(name) ? name : `the ${name}`));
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
  const { ask, winners } = frame;
  if (showsFamily || ask?.id === "whom") return [];
  const resting = ask?.id === "wake" || ask?.id === "paused";
  const scenes = { forget: "forget us", same: "family", resume: "unfinished" };
  const name = resting ? "asleep" : (ask?.about ?? Object(scenes)[ask?.id ?? ""]);
  if (!name) return winners ? podium(winners, frame) : [];
  const label = ask?.about ? element("p", {}, `${name}?`) : "";
  return [element("div", { class: resting ? "subject resting" : "subject" }, picture(name), label)];
}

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
  const asides = ask?.asides.filter((each) => !family.includes(each)) ?? [];
  showsFamily &&= family.length > 0;
  if (frame.offered) showsFamily = family.some(({ answer }) => answer === frame.offered);
  const isYesOrNo = (/** @type {{answer: string}} */ { answer }) => +/^(yes|no)$/.test(answer);
  const left = (ask?.choices ?? [])
    .filter(({ answer }) => !onStage.includes(answer))
    .sort((one, other) => isYesOrNo(one) - isYesOrNo(other));
  // The board stays in sight for as long as the narrator is telling of it.
  const waits = art.page && !open && (frame.behind || !winners);
  const tiles = showsFamily ? family : waits ? [] : left;
  panel.hidden = !tiles.length && !winners;
  byId("stage").inert = !panel.hidden;
  redraw(about, [ask?.id, ask?.about, winners, showsFamily], () => subject(frame));
  const hasCard = frame.has_card && !art.page;
  if (!art.page) secret.draw(frame);
  redraw(choices, [tiles, frame.animals, hasCard, frame.game], () => [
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
  for (const box of [choices, byId("asides"), byId("commands")]) redraw(box, null, () => []);
  if (isWon && about.querySelector(".podium")) return;
  redraw(about, "waiting", () => [
    element("div", { class: "subject resting" }, drawn(ICONS.asleep)),
  ]);
}
