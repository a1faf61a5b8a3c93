// How it is going: the jar, the last games and the learnt words.
import { byId, element, redraw, shape } from "../dom.js";
import { button } from "./fields.js";
import { change } from "./link.js";

/** @typedef {import("./link.js").State["progress"]} Progress */
const [MOST_DRAWN, MOST_GAMES] = [40, 5];
const GOLDEN_ANGLE = 2.4;

/** @param {{cx: number, cy: number}} place @param {string} [colour] of one that has a name */
function light(place, colour) {
  return ["glow", "light"].map((part, inner) => {
    const made = shape("circle", { ...place, r: inner ? 2.4 : 6, class: part });
    if (colour) made.style.fill = colour;
    return made;
  });
}

/** The sentence about her has her name in it. @param {Progress["jar"]["named"][number]} firefly */
function introduced({ colour, about }) {
  const dot = element("i");
  dot.style.background = colour;
  return element("li", {}, dot, about);
}

/** @param {Progress["jar"]} jar */
function jar({ count, named }) {
  const shown = Math.min(count, MOST_DRAWN);
  const lights = Array.from({ length: shown }, (_, at) => {
    const [far, turn] = [Math.sqrt((at + 0.4) / Math.max(shown, 5)), at * GOLDEN_ANGLE];
    const place = { cx: 50 + 25 * far * Math.cos(turn), cy: 72 + 31 * far * Math.sin(turn) };
    return light(place, named[at]?.colour);
  });
  const picture = shape(
    "svg",
    { viewBox: "0 0 100 120", "aria-hidden": "true" },
    shape("path", {
      class: "glass",
      d: "M30 18v6Q14 28 14 44v58q0 14 14 14h44q14 0 14-14V44q0-16-16-20v-6z",
    }),
    shape("rect", { class: "lid", x: 25, y: 6, width: 50, height: 13, rx: 4 }),
    ...lights.flat(),
  );
  const title = count ? `${count} ${count === 1 ? "firefly" : "fireflies"}` : "An empty jar";
  const words = [
    element("b", {}, title),
    element("small", {}, "Each finished game puts one in the jar."),
  ];
  const list = { class: "named", "aria-label": "The fireflies that have names" };
  return [
    element("div", { class: "jar" }, picture, element("div", {}, ...words)),
    ...(named.length ? [element("ul", list, ...named.map(introduced))] : []),
  ];
}

/** @param {Progress["games"]} played */
function games(played) {
  const items = played.slice(0, MOST_GAMES).map(({ game, scores, winners }) => {
    const results = Object.entries(scores).map(([name, score]) =>
      winners.includes(name)
        ? element("span", { class: "tag won" }, `${name} won with ${score}`)
        : element("span", { class: "tag" }, `${name} ${score}`),
    );
    return element(
      "li",
      {},
      element("div", {}, element("b", {}, game), element("small", {}, ...results)),
    );
  });
  const none = element("p", { class: "quiet" }, "None yet.");
  return [
    element("h3", {}, "The last games"),
    items.length ? element("ul", { class: "list" }, ...items) : none,
  ];
}

/** @param {Progress["words"]} learnt */
function words(learnt) {
  if (!learnt.length) {
    const how = "None yet. If a child says “nail” for the snail, the game asks, and remembers.";
    return [element("p", { class: "quiet" }, how)];
  }
  return learnt.flatMap(([name, hers]) => {
    const items = hers.map(({ key, said, means }) => {
      const forget = async () => {
        await change("unlearn", byId("unlearnt"), () => ({ name, word: key }));
        byId("words-title").focus();
      };
      const text = element("span", {}, `“${said}” means `, element("b", {}, means));
      return element(
        "li",
        {},
        text,
        button("Remove", forget, { "aria-label": `Remove ${name}’s “${said}”` }),
      );
    });
    return [element("h4", {}, `From ${name}`), element("ul", { class: "list words" }, ...items)];
  });
}

/** @param {import("./link.js").State} state */
export function showProgress({ progress }) {
  redraw(byId("jar"), progress.jar, () => jar(progress.jar));
  redraw(byId("games"), progress.games, () => games(progress.games));
  redraw(byId("words"), progress.words, () => words(progress.words));
}

byId("forget").onclick = () => {
  const question =
    "Forget the jar, the games, the learnt words and any game in play? This cannot be undone. " +
    "Your settings and the names that you typed stay.";
  if (confirm(question)) change("forget", byId("forgot"));
};
