// The pictures of the stories' chapters, and the family's jar.
import {
  BLUE,
  BROWN,
  COLOURS,
  eyes,
  GOLD,
  GREEN,
  ICONS,
  INK,
  ORANGE,
  oval,
  PINK,
  RED,
  SKIN,
  SKY,
  small,
  sparkle,
  VIOLET,
  WHITE,
} from "./icons.js";

/** @typedef {import("./icons.js").Icon} Icon */
const GREY = "#d9d3ea";
const MOST_LIGHTS = 30;

/** By the `picture` of a chapter. @type {Record<string, Icon>} */
export const CHAPTERS = {
  hedgehog: [
    ["M4 80 2 60 12 60 8 42 22 46 22 26 36 36 42 18 52 34 64 22 66 40 78 38 70 80Z", BROWN],
    ["M60 80Q58 48 76 54L96 70Q86 82 60 80Z", SKIN],
    [oval(76, 64, 2) + oval(95, 70, 3), INK],
    ["M24 80v8M56 80v8"],
  ],
  cake: [
    ["M46 22H54V46H46Z", SKY],
    ["M50 4Q62 18 50 22Q38 18 50 4Z", ORANGE],
    ["M12 46H88V90H12Z", PINK],
    ["M12 46H88V60Q78 72 69 60Q60 72 50 60Q40 72 31 60Q22 72 12 60Z", WHITE],
    ["M4 90H96"],
  ],
  spectacles: [
    [oval(27, 58, 19) + oval(73, 58, 19), SKY],
    ["M46 56Q50 50 54 56M8 54 16 26 26 24M92 54 84 26 74 24"],
  ],
  fox: [
    ["M10 8 38 28H62L90 8 92 52 50 92 8 52Z", ORANGE],
    ["M8 52Q38 54 50 92ZM92 52Q62 54 50 92Z", WHITE],
    ...eyes(50, 15),
    [oval(50, 88, 6), INK],
  ],
  teapot: [
    ["M74 46C102 34 102 80 72 76"],
    ["M26 74 4 38H16L30 52Z", BLUE],
    [oval(50, 28, 6), GOLD],
    [oval(50, 62, 30, 28), BLUE],
    ["M32 40H68"],
    [sparkle(50, 64, 12), WHITE],
  ],
  frog: [
    [oval(18, 84, 15, 8) + oval(82, 84, 15, 8), GREEN],
    [oval(50, 60, 40, 28), GREEN],
    [oval(30, 32, 13) + oval(70, 32, 13), WHITE],
    ...eyes(32, 20),
    ["M28 60Q50 82 72 60Z", PINK],
  ],
  star: [COLOURS.yellow, ...eyes(50, 9), ["M43 61Q50 67 57 61"]],
  stairs: [
    ["M6 94V76H26V58H46V40H66V26H92V94Z", VIOLET],
    [sparkle(78, 12, 11) + sparkle(24, 28, 12), GOLD],
  ],
  raindrop: [[COLOURS.blue[0], SKY], ...eyes(60, 11), ["M42 72Q50 79 58 72"]],
  shadow: [
    ["M14 96Q10 56 36 48C14 0 86 0 64 48Q90 56 86 96Z", "#6a6288"],
    [oval(43, 30, 4) + oval(57, 30, 4), WHITE],
  ],
  owl: [
    ["M18 8 36 20H64L82 8C104 118-4 118 18 8Z", BROWN],
    [oval(35, 42, 14) + oval(65, 42, 14), WHITE],
    ...eyes(42, 15),
    ["M44 54H56L50 66Z", ORANGE],
    ["M36 74q7 8 14 0q7 8 14 0"],
  ],
  wand: ICONS.ready,
  snowflake: [
    [oval(50, 50, 46), SKY],
    [
      "M50 12V88M17 31 83 69M17 69 83 31M40 18 50 28 60 18M40 82 50 72 60 82M18 43 31 39 27 26M82 57 69 61 73 74M18 57 31 61 27 74M82 43 69 39 73 26",
    ],
  ],
  nest: [
    [oval(36, 44, 13, 18) + oval(64, 44, 13, 18), SKY],
    ["M6 50H94C90 100 10 100 6 50Z", BROWN],
    ["M16 60 56 68M44 58 84 64M30 76H70"],
  ],
  book: [
    ["M18 6H84V94H18Z", VIOLET],
    ["M18 80H84V90H18Z", WHITE],
    [sparkle(54, 42, 20), GOLD],
    ["M28 6V80"],
  ],
  dragon: [
    ["M38 56 14 18 54 38Z", ORANGE],
    ["M60 20 58 4 72 16Z", GOLD],
    [
      "M4 66Q18 78 28 66Q34 48 54 48C46 6 82 8 82 26Q100 28 94 42L74 46Q84 92 46 92Q14 92 4 66Z",
      GREEN,
    ],
    [oval(70, 27, 2.5), INK],
  ],
  dress: [
    ["M36 8Q50 22 64 8L80 24 68 34 62 30V44L88 90Q50 100 12 90L38 44V30L32 34 20 24Z", PINK],
    ["M38 42H62V49H38Z", GOLD],
  ],
  crown: ICONS.crown,
  toast: [
    ["M20 42C-2 4 102 4 80 42V90H20Z", "#f0c88e"],
    ["M38 46 60 42 64 62 42 66Z", GOLD],
  ],
  tooth: [
    ["M50 16C4-6 12 52 24 66Q28 108 42 78Q50 58 58 78Q72 108 76 66C88 52 96-6 50 16Z", WHITE],
    ...eyes(38, 12),
    ["M42 49Q50 56 58 49"],
  ],
  pillow: [
    ["M6 24Q50 34 94 24Q84 52 94 80Q50 70 6 80Q16 52 6 24Z", SKY],
    [sparkle(36, 52, 10) + sparkle(66, 52, 10), GOLD],
  ],
  fog: [
    ["M22 58C-2 56 4 28 24 32C30 6 66 8 70 30C100 24 102 58 78 58Z", GREY],
    ["M8 70H70M30 81H92M14 92H62"],
  ],
  wings: [
    ["M48 56C20 2-8 26 12 56C0 86 34 92 48 56ZM52 56C80 2 108 26 88 56C100 86 66 92 52 56Z", SKY],
    [sparkle(25, 42, 9) + sparkle(75, 42, 9), GOLD],
  ],
  present: [
    ["M50 32C10 32 26-6 50 32C74-6 90 32 50 32Z", GOLD],
    ["M16 46H84V92H16ZM10 32H90V48H10Z", RED],
    ["M43 32H57V92H43Z", GOLD],
  ],
  teacup: [
    ["M74 48C102 42 98 74 68 72M34 8q-8 8 0 14t0 12M54 8q-8 8 0 14t0 12"],
    [oval(46, 86, 40, 7), WHITE],
    ["M14 42H78C78 100 14 100 14 42Z", PINK],
  ],
  satchel: [
    ["M28 32C28-2 72-2 72 32"],
    ["M10 32H90V90H10Z", BROWN],
    ["M10 32H90V56Q50 74 10 56Z", ORANGE],
    [oval(50, 64, 7), GOLD],
  ],
  quilt: [
    ["M8 8H92V92H8Z", PINK],
    ["M36 8H64V36H36ZM8 36H36V64H8ZM64 36H92V64H64ZM36 64H64V92H36Z", SKY],
    [sparkle(50, 50, 11), GOLD],
  ],
};

/** @type {Icon} */
const OPEN_BOOK = [
  ["M2 66H98V98H2Z", VIOLET],
  ["M50 68Q30 56 8 62V91Q30 86 50 95Q70 86 92 91V62Q70 56 50 68V95Z", WHITE],
];

/** A chapter's picture rises out of a book. @param {string} key @returns {Icon} */
export const chapter = (key) => [
  ...OPEN_BOOK,
  ...small(
    Object.hasOwn(CHAPTERS, key) ? CHAPTERS[key] : [[sparkle(50, 50, 44), GOLD]],
    50,
    39,
    0.76,
  ),
];

/** @param {string} colour @returns {Icon} */
export const glowing = (colour) => [
  ["M44 42C20 14-6 36 8 54C18 64 36 54 44 42ZM56 42C80 14 106 36 92 54C82 64 64 54 56 42Z", SKY],
  [oval(50, 68, 26, 28), colour],
  [oval(50, 28, 17, 15), SKIN],
  ["M44 14Q38 2 28 6M56 14Q62 2 72 6M45 33Q50 38 55 33M43 25v1M57 25v1"],
  [sparkle(50, 69, 15), WHITE],
];

/** @param {import("./types.js").Jar} jar @returns {Icon} */
export function jarOf({ count, named }) {
  const lights = Array.from({ length: Math.min(count, MOST_LIGHTS) }, (_, at) => {
    const [angle, reach] = [
      at * 2.4,
      24 * Math.sqrt(at / Math.max(Math.min(count, MOST_LIGHTS), 4)),
    ];
    const [x, y] = [50 + reach * Math.cos(angle), 62 + reach * Math.sin(angle)];
    return small(glowing(named[at]?.colour ?? GOLD), x, y, count > 8 ? 0.17 : 0.26);
  });
  return [
    ["M30 16V22Q14 28 14 44V84Q14 96 28 96H72Q86 96 86 84V44Q86 28 70 22V16Z", "#6f63b8"],
    ["M26 4H74V17H26Z", ORANGE],
    ...lights.flat(),
  ];
}
