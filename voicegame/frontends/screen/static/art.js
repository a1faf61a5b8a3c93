// A picture for any answer, and the button that carries it.
import { element, shape } from "./dom.js";
import { COLOURS, GOLD, ICONS, PINK, pips, ROBOT, SKY } from "./icons.js";
import { chapter, glowing, jarOf } from "./story.js";

/** @typedef {import("./types.js").Stroke} Stroke */
export const TINTS = [GOLD, PINK, SKY, "#c4f0b4", "#ffd0a1", "#dcc8ff"];

/** @typedef {import("./types.js").Drawings} Drawings */
/** @typedef {{drawings: Drawings, settings: string[], has_style: boolean, script: import("./types.js").GameScript}} GameArt */
export const art = {
  /** @type {Drawings} */
  symbols: new Map(),
  /** @type {Drawings} */
  shapes: new Map(),
  /** By player. @type {Map<string, string>} */
  animals: new Map(),
  /** By name. @type {Map<string, GameArt>} */
  games: new Map(),
  /** The game under way. @type {GameArt | undefined} */
  game: undefined,
  /** Its page, if it has one. @type {import("./types.js").GamePage | undefined} */
  page: undefined,
  /** The latest. @type {import("./types.js").Frame | undefined} */
  frame: undefined,
};
const FETCH_MS = 8000;
const MOST_RELOADS = 3;

/** A script that did not arrive needs a reload. One that is broken gives way to plain buttons. @param {unknown} error */
function withoutScript(error) {
  console.error(error);
  const reloads = Number(sessionStorage.getItem("reloads"));
  if (error instanceof TypeError && reloads < MOST_RELOADS) {
    sessionStorage.setItem("reloads", String(reloads + 1));
    dispatchEvent(new Event("lostfile"));
  }
}

export async function loadArt() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), FETCH_MS);
  const { symbols, shapes, games } = await (await fetch("art", { signal: patience.signal })).json();
  art.symbols = new Map(Object.entries(symbols));
  art.shapes = new Map(Object.entries(shapes));
  const loading = Object.entries(games).map(async ([name, game]) => {
    const script = game.has_script && (await import(`/games/${name}/page.js`).catch(withoutScript));
    const own = { ...game, drawings: new Map(Object.entries(game.drawings)), script: script || {} };
    return /** @type {const} */ ([name, own]);
  });
  art.games = new Map(await Promise.all(loading));
}

/** @param {Stroke} stroke */
export const pathOf = (stroke) => `M${stroke.join(" ")}`;

/** @param {import("./icons.js").Icon} icon */
export function drawn(icon) {
  const paths = icon.map(([d, fill = "none", transform]) => {
    const made = shape("path", { d, fill });
    if (transform) made.setAttribute("transform", transform);
    return made;
  });
  return shape("svg", { viewBox: "0 0 100 100", class: "art", "aria-hidden": "true" }, ...paths);
}

export const isClosed = (/** @type {Stroke} */ stroke) => `${stroke[0]}` === `${stroke.at(-1)}`;

/** @param {Stroke[]} strokes @param {string[]} fills for the closed ones; the last is used again */
export function stroked(strokes, fills) {
  let used = 0;
  const next = () => fills[Math.min(used++, fills.length - 1)];
  return drawn(strokes.map((stroke) => [pathOf(stroke), isClosed(stroke) ? next() : "none"]));
}

/** @param {string} text */
const numberOf = (text) => [...text].reduce((sum, each) => sum + (each.codePointAt(0) ?? 0), 0);

/** What has no drawing gets a shape and a colour of its own, with its initial. @param {string} name @param {number} at */
export function emblem(name, at) {
  const shapes = ["heart", "circle", "crown", "square", "diamond", "cross", "arrow"];
  const strokes = art.shapes.get(shapes[at % shapes.length]) ?? [];
  const made = stroked(strokes, [TINTS[at % TINTS.length]]);
  made.append(shape("text", { x: 50, y: 66, "font-size": 36 }, [...name][0].toUpperCase()));
  return made;
}

/** @param {string} name */
export function avatar(name) {
  const animal = art.animals.get(name) ?? name;
  return Object.hasOwn(ICONS, animal) ? drawn(ICONS[animal]) : emblem(name, numberOf(name));
}

/** @param {string} name */
export function crowned(name) {
  const made = drawn([]);
  const face = shape("g", { transform: "translate(10 20) scale(.8)" }, ...avatar(name).children);
  const crown = shape("g", { transform: "translate(36 -4) rotate(10) scale(.38)" });
  crown.append(...drawn(ICONS.crown).children);
  crown.setAttribute("stroke-width", "5");
  made.append(face, crown);
  return made;
}

/** @param {Stroke[] | undefined} strokes @param {string} name */
const tinted = (strokes, name) =>
  strokes?.length ? stroked(strokes, [TINTS[numberOf(name) % TINTS.length]]) : null;

/** @param {GameArt} game @param {string} name */
const pictureOf = ({ script, drawings }, name) =>
  script.picture?.(name, drawings) ?? tinted(drawings.get(name), name);

/** The pictures that depend on the family. @param {string} name */
function ofTheFamily(name) {
  const { jar, robot, chapter: key } = art.frame ?? {};
  const firefly = jar?.named.find((each) => name === `jar ${each.key}`);
  if (firefly) return glowing(firefly.colour);
  if (name === "jar" && jar) return jarOf(jar);
  if (/^story( |$)/.test(name)) return chapter(name.slice("story ".length) || (key ?? ""));
  return name === robot ? ROBOT : null;
}

/**
 * The game under way comes first, then what games share, and then the other games.
 * @param {string} name @returns {SVGSVGElement | null}
 */
export function knownPicture(name) {
  if (art.animals.has(name)) return avatar(name);
  if (name === "this game") return knownPicture(art.frame?.game ?? "new game");
  const own = art.page?.picture?.(name) ?? (art.game && pictureOf(art.game, name));
  if (own) return own;
  const familiar = ofTheFamily(name);
  if (familiar) return drawn(familiar);
  if (Object.hasOwn(COLOURS, name)) return drawn([COLOURS[name]]);
  if (Object.hasOwn(ICONS, name)) return drawn(ICONS[name]);
  for (const game of art.games.values()) {
    const borrowed = pictureOf(game, name);
    if (borrowed) return borrowed;
  }
  const symbol = tinted(art.symbols.get(name), name);
  if (symbol) return symbol;
  if (/^[1-9]$/.test(name)) return drawn(pips(Number(name)));
  return art.frame?.players.includes(name) ? avatar(name) : null;
}

/** @param {string} name @param {import("./icons.js").Icon} [otherwise] */
export const picture = (name, otherwise) =>
  knownPicture(name) ?? (otherwise ? drawn(otherwise) : emblem(name, numberOf(name)));

/** The table sends the answer of any button that has one. @param {import("./types.js").Choice} choice @param {Node} [image] */
export function button({ answer, label, picture: shows }, image = picture(shows ?? answer)) {
  const words = element("span", {}, label);
  // The styles size the letters so that the longest word fits.
  const longest = Math.max(...label.split(/[ -]/).map((word) => word.length), label.length / 2);
  words.style.setProperty("--letters", String(longest));
  return element("button", { type: "button", "data-answer": answer }, image, words);
}
