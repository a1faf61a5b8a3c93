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

/** @type {{landmarks: Map<string, Stroke[]>, pictures: Map<string, Stroke[]>, animals: Map<string, string[]>}} */
export const art = { landmarks: new Map(), pictures: new Map(), animals: new Map() };

export async function loadArt() {
  const { landmarks, pictures, animals } = await (await fetch("art")).json();
  art.landmarks = new Map(Object.entries(landmarks));
  art.pictures = new Map(Object.entries(pictures));
  art.animals = new Map(Object.entries(animals));
}

/** @param {Stroke} stroke */
export const pathOf = (stroke) => `M${stroke.join(" ")}`;

/** @param {import("./icons.js").Icon} icon */
export function drawn(icon) {
  const paths = icon.map(([d, fill = "none"]) => shape("path", { d, fill }));
  return shape("svg", { viewBox: "0 0 100 100", class: "art", "aria-hidden": "true" }, ...paths);
}

/** @param {Stroke[]} strokes @param {string[]} fills */
function stroked(strokes, fills) {
  const left = [...fills];
  const isClosed = (/** @type {Stroke} */ stroke) => `${stroke[0]}` === `${stroke.at(-1)}`;
  return drawn(strokes.map((stroke) => [pathOf(stroke), isClosed(stroke) ? left.shift() : "none"]));
}

/** @param {string} text @param {number} size */
function lettered(text, size) {
  const tint = TINTS[(text.codePointAt(0) ?? 0) % TINTS.length];
  const made = drawn([[oval(50, 50, 46), tint]]);
  made.append(shape("text", { x: 50, y: 50 + size / 3, "font-size": size }, text));
  return made;
}

/** One of Magic Fairy's cards. A family's picture with no strokes shows its name. @param {string} name */
export function card(name) {
  const strokes = art.pictures.get(name);
  if (!strokes) return picture(name);
  if (!strokes.length) return lettered(name, Math.min(30, 140 / name.length));
  const made = stroked(strokes, []);
  const fill = TINTS[[...art.pictures.keys()].indexOf(name) % TINTS.length];
  made.prepend(shape("path", { d: oval(50, 50, 44), fill, stroke: "none", opacity: 0.6 }));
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
  const called = [...(art.animals.get(name) ?? [name])].reverse();
  const animal = called.find((each) => Object.hasOwn(ICONS, each));
  return animal ? drawn(ICONS[animal]) : lettered([...name][0].toUpperCase(), 56);
}

/** @param {string} name @returns {SVGSVGElement} */
export function picture(name) {
  const colour = name.replace(/ first$/, "");
  const landmark = art.landmarks.get(name);
  if (art.animals.has(name)) return avatar(name);
  if (landmark) return stroked(landmark, FILLS[name]);
  if (Object.hasOwn(COLOURS, colour)) return lit(colour);
  if (Object.hasOwn(ICONS, name)) return drawn(ICONS[name]);
  if (art.pictures.has(name)) return card(name);
  return /^[1-9]$/.test(name) ? drawn(pips(Number(name))) : avatar(name);
}

/** The table sends the answer of any button that has one. @param {import("./types.js").Choice} choice @param {Node} [image] */
export function button({ answer, label }, image = picture(answer)) {
  return element(
    "button",
    { type: "button", "data-answer": answer },
    image,
    element("span", {}, label),
  );
}

/** A player's badge. @param {string} name @param {import("./types.js").Frame} frame */
export function badge(name, frame) {
  const score = frame.board?.scores?.[name];
  const made = element("li", {}, avatar(name), element("bdi", {}, name));
  if (score !== undefined) made.append(drawn(ICONS.gem), element("b", {}, String(score)));
  if (frame.winners?.includes(name)) made.append(drawn(ICONS.crown));
  if (!frame.winners && name === (frame.ask?.player ?? frame.player)) made.ariaCurrent = "true";
  return made;
}
