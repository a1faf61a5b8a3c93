// A picture for any answer, and the button that carries it.
import { element, shape } from "./dom.js";
import {
  BLUE,
  BROWN,
  COLOURS,
  firefly,
  GOLD,
  GREEN,
  ICONS,
  ORANGE,
  oval,
  PINK,
  pips,
  RED,
  SKY,
  VIOLET,
  WHITE,
} from "./icons.js";

/** @typedef {import("./types.js").Stroke} Stroke */
const STONE = "#d9d3ea";
/** The fills of each landmark's closed strokes, in order. @type {Record<string, string[]>} */
const FILLS = {
  pond: [BLUE, BROWN, BROWN, GREEN, GREEN, ORANGE, GOLD, GOLD, GREEN],
  castle: [GOLD, STONE, PINK, GOLD, STONE, STONE, STONE, PINK, PINK, GOLD, GOLD, BROWN],
  garden: [WHITE, WHITE, WHITE, WHITE, WHITE, WHITE, GREEN, PINK, GOLD, RED, VIOLET, GREEN],
  waterfall: ["#a59cbd", BLUE, SKY, WHITE],
};
const TINTS = [GOLD, PINK, SKY, "#c4f0b4", "#ffd0a1", "#dcc8ff"];

const [BARE, JOINED] = ["none", "joined"]; // a joined stroke goes on with the last one's outline
/** The fills of the built-in pictures' strokes, in order. @type {Record<string, string[]>} */
const PAINTS = {
  star: [GOLD, JOINED, JOINED, JOINED],
  moon: [GOLD, JOINED],
  house: [ORANGE, RED, BROWN, SKY, BROWN],
  fish: [ORANGE, GOLD, WHITE, GOLD],
  flower: [GOLD, BARE, GREEN, PINK],
  umbrella: [RED, JOINED],
  rainbow: [RED, GOLD, BLUE, WHITE],
  mountain: [STONE, JOINED, VIOLET],
  cloud: [WHITE, JOINED, JOINED, JOINED],
  snowman: [WHITE, WHITE, BARE, BARE, BARE, ORANGE],
  mushroom: [RED, WHITE, WHITE, WHITE, WHITE],
  butterfly: [VIOLET, BARE, PINK, PINK],
  sailboat: [BROWN, BARE, WHITE, RED],
  candle: [PINK, VIOLET, BARE, ORANGE],
  key: [GOLD, WHITE, GOLD, JOINED],
  snail: [ORANGE, GREEN],
  envelope: [WHITE, PINK],
  triangle: [GREEN, JOINED, JOINED],
  tornado: [STONE, STONE, STONE, STONE, STONE],
  hat: [VIOLET, VIOLET],
  apple: [RED, BARE, GREEN],
  "ice cream": [ORANGE, PINK, JOINED, RED],
};

/** @typedef {Map<string, Stroke[]>} Drawings */
/** @type {Record<"landmarks" | "pictures" | "symbols" | "shapes", Drawings> & {animals: Map<string, string>}} */
export const art = {
  landmarks: new Map(),
  pictures: new Map(),
  symbols: new Map(),
  shapes: new Map(),
  animals: new Map(),
};

export async function loadArt() {
  const fetched = await (await fetch("art")).json();
  for (const kind of /** @type {const} */ (["landmarks", "pictures", "symbols", "shapes"])) {
    art[kind] = new Map(Object.entries(fetched[kind]));
  }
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

const isClosed = (/** @type {Stroke} */ stroke) => `${stroke[0]}` === `${stroke.at(-1)}`;

/** @param {Stroke[]} strokes @param {string[]} fills for the closed ones; the last is used again */
function stroked(strokes, fills) {
  let used = 0;
  const next = () => fills[Math.min(used++, fills.length - 1)];
  return drawn(strokes.map((stroke) => [pathOf(stroke), isClosed(stroke) ? next() : "none"]));
}

/** @param {string} text */
const numberOf = (text) => [...text].reduce((sum, each) => sum + (each.codePointAt(0) ?? 0), 0);

/** What has no drawing gets a shape and a colour of its own, with its initial. @param {string} name @param {number} at */
function emblem(name, at) {
  const shapes = ["heart", "circle", "crown", "square", "diamond", "cross", "arrow"];
  const strokes = art.shapes.get(shapes[at % shapes.length]) ?? [];
  const made = stroked(strokes, [TINTS[at % TINTS.length]]);
  made.append(shape("text", { x: 50, y: 66, "font-size": 36 }, [...name][0].toUpperCase()));
  return made;
}

/** One of Magic Fairy's cards. @param {string} name @returns {SVGSVGElement} */
export function card(name) {
  const own = art.pictures.get(name);
  if (!own) return picture(name);
  const at = [...art.pictures.keys()].indexOf(name);
  const strokes = own.length ? own : art.symbols.get(name);
  if (!strokes) return Object.hasOwn(ICONS, name) ? drawn(ICONS[name]) : emblem(name, at);
  // The colour goes under every line, since the lines are what a child must draw.
  const paints = Object.hasOwn(PAINTS, name) ? PAINTS[name] : [];
  const made = stroked(strokes, [BARE]);
  /** @type {{outline: Stroke, fill: string}[]} */
  const areas = [];
  for (const [index, stroke] of strokes.entries()) {
    const fill = paints[index] ?? (!paints.length && isClosed(stroke) ? WHITE : BARE);
    if (fill === JOINED) areas.at(-1)?.outline.push(...stroke);
    else areas.push({ outline: [...stroke], fill });
  }
  if (name === "flower") areas.reverse(); // its middle lies over its petals
  const under = areas.map(({ outline, fill }) =>
    shape("path", { d: pathOf(outline), fill, stroke: "none" }),
  );
  const fill = TINTS[at % TINTS.length];
  made.prepend(
    shape("path", { d: oval(50, 50, 48), fill, stroke: "none", opacity: 0.45 }),
    ...under,
  );
  return made;
}

/** A firefly that is lit, with its colour's shape on it. @param {string} colour */
export function lit(colour) {
  const [d, fill] = COLOURS[colour];
  const made = drawn(firefly(fill));
  made.append(shape("path", { d, fill: WHITE, transform: "translate(33 52) scale(.34)" }));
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

/** @param {string} name @param {import("./icons.js").Icon} [otherwise] @returns {SVGSVGElement} */
export function picture(name, otherwise) {
  const colour = name.replace(/ first$/, "");
  const [landmark, symbol] = [art.landmarks.get(name), art.symbols.get(name)];
  if (art.animals.has(name)) return avatar(name);
  if (art.pictures.has(name)) return card(name);
  if (landmark) return stroked(landmark, [...FILLS[name], WHITE]);
  if (Object.hasOwn(COLOURS, colour)) return lit(colour);
  if (Object.hasOwn(ICONS, name)) return drawn(ICONS[name]);
  if (symbol) return stroked(symbol, [TINTS[numberOf(name) % TINTS.length]]);
  if (/^[1-9]$/.test(name)) return drawn(pips(Number(name)));
  return otherwise ? drawn(otherwise) : emblem(name, numberOf(name));
}

/** The table sends the answer of any button that has one. @param {import("./types.js").Choice} choice @param {Node} [image] */
export function button({ answer, label }, image = picture(answer)) {
  const words = element("span", {}, label);
  // The styles size the letters so that the longest word fits.
  const longest = Math.max(...label.split(/[ -]/).map((word) => word.length), label.length / 2);
  words.style.setProperty("--letters", String(longest));
  return element("button", { type: "button", "data-answer": answer }, image, words);
}

/** A player's badge. @param {string} name @param {import("./types.js").Frame} frame */
export function badge(name, frame) {
  const score = frame.board?.scores?.[name];
  const made = element("li", { "data-player": name }, avatar(name), element("bdi", {}, name));
  if (score !== undefined) {
    const unit = element("span", { class: "unseen" }, " gems");
    made.append(element("b", {}, drawn(ICONS.gem), String(score), unit));
  }
  if (!frame.winners && name === frame.player) made.ariaCurrent = "true";
  return made;
}
