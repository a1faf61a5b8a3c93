// The pictures of Magic Fairy.
import { art, drawn, emblem, isClosed, pathOf, stroked, TINTS } from "/static/art.js";
import { shape } from "/static/dom.js";
import {
  AGAIN,
  BLUE,
  BROWN,
  BULB,
  COLOURS,
  child,
  crowd,
  EAR,
  eyes,
  GOLD,
  GREEN,
  ICONS,
  INK,
  marked,
  ORANGE,
  oval,
  PALM,
  PENCIL,
  PINK,
  PLUS,
  QUERY,
  RED,
  ROBOT,
  SAID,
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
 * @typedef {import("/static/types.js").Stroke} Stroke
 */
const GREY = "#d9d3ea";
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
  mountain: [GREY, JOINED, VIOLET],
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
  tornado: [GREY, GREY, GREY, GREY, GREY],
  hat: [VIOLET, VIOLET],
  apple: [RED, BARE, GREEN],
  "ice cream": [ORANGE, PINK, JOINED, RED],
};

/** @param {string} dress @param {string} hair @param {string} mark on her dress @returns {Icon} */
const fairy = (dress, hair, mark) => [
  ["M48 56C20 22-4 42 12 60C0 80 30 84 48 56ZM52 56C80 22 104 42 88 60C100 80 70 84 52 56Z", SKY],
  ["M29 38C26 6 74 6 71 38Q78 58 64 56H36Q22 58 29 38Z", hair],
  ["M44 50H56Q58 66 76 90Q68 100 59 93Q50 101 41 93Q32 100 24 90Q42 66 44 50Z", dress],
  [COLOURS[mark][0], WHITE, "translate(41 70) scale(.18)"],
  ["M43 58 30 68M57 58 72 64 84 30"],
  [COLOURS.yellow[0], GOLD, "translate(70 10) scale(.3)"],
  [oval(50, 37, 17, 16), SKIN],
  ["M32 35C30 12 70 12 68 35Q56 32 50 25Q44 32 32 35Z", hair],
  ["M39 19 37 5 44 10 50 2 56 10 63 5 61 19Q50 16 39 19Z", GOLD],
  [oval(43, 38, 1.3) + oval(57, 38, 1.3), INK],
  ["M45 45Q50 49 55 45"],
];

/** @type {Icon} */
const BOOK = [
  ["M2 26H98V88H2Z", VIOLET],
  ["M50 24Q30 10 9 18V78Q30 72 50 84Q70 72 91 78V18Q70 10 50 24V84Z", WHITE],
  [sparkle(29, 47, 14), GOLD],
  ["M60 38 82 34M60 51 82 47M60 64 82 60"],
];
/** @type {Icon} */
const FLAG = [
  ["M26 12Q42 2 56 12T88 12V56Q72 66 56 56T26 56Z", WHITE],
  ["M18 6H26V96H18Z", BROWN],
];

/** @type {Icon} */
const GOBLIN = [
  ["M26 48 2 34 22 68ZM74 48 98 34 78 68Z", GREEN],
  [oval(50, 62, 31), GREEN],
  ["M20 44Q40 6 76 4Q64 20 80 44Q50 34 20 44Z", RED],
  [oval(38, 57, 7) + oval(62, 57, 7), WHITE],
  ...eyes(58, 11),
  ["M34 72Q50 92 66 72Z", WHITE],
];
/** A circle of places for cards. @param {string} colour @returns {Icon} */
function ring(colour) {
  const places = Array.from({ length: 8 }, (_, at) =>
    oval(50 + 38 * Math.sin((at * Math.PI) / 4), 50 - 38 * Math.cos((at * Math.PI) / 4), 7),
  );
  return [
    [oval(50, 50, 49), colour],
    [places.join("") + oval(50, 50, 27), WHITE],
  ];
}
/** @type {Icon} */
const FACE_DOWN = [["M30 6H70Q94 6 94 30V70Q94 94 70 94H30Q6 94 6 70V30Q6 6 30 6Z", "#dcc8ff"]];

/** A card that lies face down, with the number of its place. @param {string} number */
export function placed(number) {
  const made = drawn(FACE_DOWN);
  made.append(shape("text", { x: 50, y: 76, "font-size": 74 }, number));
  return made;
}

/** @type {Record<string, Icon>} */
export const OWN = {
  "secret whisper": marked(EAR, SAID),
  "secret book": BOOK,
  "secret earpiece": [
    ["M12 62C4-8 96-8 88 62H79C84 4 16 4 21 62Z", VIOLET],
    [oval(20, 68, 14, 22) + oval(80, 68, 14, 22), PINK],
  ],
  goblin: GOBLIN,
  "goblin card": [
    ["M12 2H88V98H12Z", VIOLET],
    ["M19 9H81V91H19Z", WHITE],
    ...small(GOBLIN, 50, 50, 0.62),
  ],
  "goblin circle": [...ring(GREEN), ...small(GOBLIN, 50, 48, 0.5)],
  "fairy circle": [...ring(VIOLET), ...small(fairy(PINK, GOLD, "yellow"), 50, 50, 0.5)],
  fairy: fairy(PINK, GOLD, "yellow"),
  "fairy-contest": [
    ["M28 20H10Q8 48 34 48M72 20H90Q92 48 66 48"],
    ["M44 60H56V80H70V94H30V80H44Z", ORANGE],
    ["M26 8H74V34C74 74 26 74 26 34Z", GOLD],
    [sparkle(50, 34, 16), WHITE],
  ],
  rose: fairy(PINK, BROWN, "red"),
  lily: fairy(WHITE, GOLD, "green"),
  violet: fairy(VIOLET, "#5a4a7a", "yellow"),
  poppy: fairy(RED, ORANGE, "blue"),
  "use the screen": ICONS.tablet,
  "seen it": marked(ICONS.card, [
    [oval(50, 50, 46), SKIN],
    ["M18 44Q50 74 82 44M28 54 20 68M50 60V76M72 54 80 68"],
  ]),
  "cover ears": [
    ...small(child(1), 50, 52, 0.9),
    ...small(PALM, 15, 46, 0.42),
    ...small(PALM, 85, 46, 0.42),
  ],
  "in the air": [
    ["M30 70 58 38 65 44 38 80Z", SKIN],
    ...small(child(0), 26, 68, 0.62),
    ["M62 36C40 22 56 0 68 12S62 32 66 20 90 4 94 22"],
    [sparkle(62, 39, 9) + sparkle(88, 44, 10) + sparkle(34, 18, 9), GOLD],
  ],
  "on back": [
    ["M8 98V62Q8 40 42 40T76 62V98Z", "#cfc6ee"],
    [oval(42, 22, 20), BROWN],
    ["M22 78C20 52 54 54 48 72S30 76 40 84"],
    ...small(ICONS.tap, 72, 76, 0.56)
      .slice(1)
      .map(([d, fill, moved]) => /** @type {Icon[0]} */ ([d, fill, `rotate(-70 72 76) ${moved}`])),
  ],
  "on hand": [...PALM, ["M44 76C40 56 68 56 64 70S50 74 56 80"]],
  slate: [
    ["M6 12H94V88H6Z", BROWN],
    ["M14 20H86V80H14Z", WHITE],
    ["M24 66C24 24 54 24 48 52S74 70 76 34"],
  ],
  gift: [
    ["M50 30C20-6 10 30 50 30C90 30 80-6 50 30Z", GOLD],
    ["M14 46H86V94H14ZM8 30H92V46H8Z", RED],
    ["M42 30H58V94H42Z", GOLD],
  ],
  lock: [
    ["M26 46V30C26-2 74-2 74 30V46H63V30C63 12 37 12 37 30V46Z", GREY],
    ["M16 46H84V94H16Z", GOLD],
    [`${oval(50, 64, 7)}M47 68H53V82H47Z`, INK],
  ],
  bin: [
    ["M22 28H78L72 94H28Z", GREY],
    ["M14 18H86V29H14ZM40 8H60V18H40Z", GREY],
    ["M39 42 41 82M61 42 59 82"],
  ],
  place: [...small(FACE_DOWN, 34, 36, 0.62), ...small(FACE_DOWN, 64, 62, 0.62)],
  more: marked(PENCIL, PLUS),
  "draw it again": marked(PENCIL, AGAIN),
  "tell me again": marked(EAR, AGAIN),
  "you draw it": marked(ROBOT, PENCIL),
  "give up": FLAG,
  "all give up": marked(crowd(3), FLAG),
  "what could it be": BULB,
  "how do i draw it": marked(PENCIL, QUERY),
  "no smile": [[oval(50, 50, 42), GOLD], ...eyes(42, 14), ["M34 66H66"]],
};

/** A card or an icon. @param {string} name @param {Drawings} pictures */
export function picture(name, pictures) {
  const own = pictures.get(name);
  if (!own) return Object.hasOwn(OWN, name) ? drawn(OWN[name]) : null;
  const at = [...pictures.keys()].indexOf(name);
  const strokes = own.length ? own : art.symbols.get(name);
  const icons = { ...ICONS, ...OWN };
  if (!strokes) return Object.hasOwn(icons, name) ? drawn(icons[name]) : emblem(name, at);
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
