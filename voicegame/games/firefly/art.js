// The pictures of Firefly Dance.
import { drawn, stroked } from "/static/art.js";
import { shape } from "/static/dom.js";
import {
  AGAIN,
  BLUE,
  BROWN,
  BULB,
  COLOURS,
  GOLD,
  GREEN,
  gem,
  INK,
  marked,
  ORANGE,
  oval,
  PINK,
  QUERY,
  RED,
  ROBOT,
  SKIN,
  SKY,
  small,
  sparkle,
  VIOLET,
  WHITE,
} from "/static/icons.js";

/**
 * @typedef {import("/static/icons.js").Icon} Icon
 * @typedef {import("/static/types.js").Drawings} Drawings
 */
const STONE = "#d9d3ea";
/** The fills of each landmark's closed strokes, in order. @type {Record<string, string[]>} */
const FILLS = {
  pond: [BLUE, BROWN, BROWN, GREEN, GREEN, ORANGE, GOLD, GOLD, GREEN],
  castle: [GOLD, STONE, PINK, GOLD, STONE, STONE, STONE, PINK, PINK, GOLD, GOLD, BROWN],
  garden: [WHITE, WHITE, WHITE, WHITE, WHITE, WHITE, GREEN, PINK, GOLD, RED, VIOLET, GREEN],
  waterfall: ["#a59cbd", BLUE, SKY, WHITE],
};

/** @param {string} light @returns {Icon} */
const firefly = (light) => [
  ["M44 16Q38 2 28 6M56 16Q62 2 72 6"],
  ["M44 42C20 14-6 36 8 54C18 64 36 54 44 42ZM56 42C80 14 106 36 92 54C82 64 64 54 56 42Z", SKY],
  [oval(50, 68, 26, 28), light],
  [oval(50, 28, 17, 15), SKIN],
  [oval(43, 26, 1.5) + oval(57, 26, 1.5), INK],
  ["M45 33Q50 38 55 33"],
];
export const DARK = firefly("#6a6288");

/** @param {number} stars @returns {Icon} */
const rated = (stars) => [
  ...small(ROBOT, 50, 33, 0.7),
  ...Array.from({ length: stars }, (_, at) =>
    small([COLOURS.yellow], 50 + (at - (stars - 1) / 2) * 34, 82, 0.36),
  ).flat(),
];

/** @type {Record<string, Icon>} */
const OWN = {
  "robot easy": rated(1),
  "robot medium": rated(2),
  "robot hard": rated(3),
  "robot auto": marked(ROBOT, BULB),
  dark: DARK,
  student: [
    ["M50 50 26 96H74Z", VIOLET],
    [oval(50, 52, 17), SKIN],
    ["M22 42Q36 36 52 2Q62 34 78 42Q50 48 22 42Z", VIOLET],
    [sparkle(51, 29, 8), GOLD],
    [oval(43, 53, 1.5) + oval(57, 53, 1.5), INK],
    ["M45 60Q50 65 55 60"],
  ],
  firefly: [
    ...firefly(GOLD),
    [sparkle(50, 69, 17), WHITE],
    [sparkle(11, 80, 9) + sparkle(89, 80, 9) + sparkle(86, 14, 7), GOLD],
  ],
  swap: [
    ["M10 40C22 8 62 4 78 24L88 14 94 50 58 46 68 35C56 22 32 26 24 44Z", GOLD],
    ["M90 60C78 92 38 96 22 76L12 86 6 50 42 54 32 65C44 78 68 74 76 56Z", VIOLET],
  ],
  short: gem(50, 45, 24),
  long: [...gem(50, 20, 22), ...gem(26, 64, 22), ...gem(74, 64, 22)],
  "show me again": marked(firefly(GOLD), AGAIN),
  "name the light": marked(firefly(WHITE), QUERY),
  practise: [
    [oval(50, 50, 44), RED],
    [oval(50, 50, 28), WHITE],
    [oval(50, 50, 12), RED],
  ],
};

/** A firefly that is lit, with its colour's shape on it. @param {string} colour */
export function lit(colour) {
  const [d, fill] = COLOURS[colour];
  const made = drawn(firefly(fill));
  made.append(shape("path", { d, fill: WHITE, transform: "translate(33 52) scale(.34)" }));
  return made;
}

/** @param {string} name @param {Drawings} landmarks */
export function picture(name, landmarks) {
  const strokes = landmarks.get(name);
  if (strokes) return stroked(strokes, [...FILLS[name], WHITE]);
  return Object.hasOwn(OWN, name) ? drawn(OWN[name]) : null;
}
