// This project's own drawings for the screen. Each is paths on a card of 100 by 100, with a fill
// for those that have one. Later paths hide earlier ones.

/** @typedef {[path: string, fill?: string, transform?: string][]} Icon */
export const [INK, WHITE, GOLD, PINK] = ["#221a33", "#ffffff", "#ffd84d", "#ff9fcf"];
export const [RED, BLUE, GREEN, VIOLET] = ["#f4574d", "#58a6ff", "#54cc74", "#b48cf2"];
export const [ORANGE, BROWN, SKIN, SKY] = ["#ffa23e", "#a9713f", "#ffdcb8", "#c9ecff"];

/** @param {number} x @param {number} y @param {number} wide @param {number} [high] */
export const oval = (x, y, wide, high = wide) =>
  `M${x - wide} ${y}a${wide} ${high} 0 1 0 ${2 * wide} 0a${wide} ${high} 0 1 0 ${-2 * wide} 0Z`;
/** @param {number} x @param {number} y @param {number} r */
export const sparkle = (x, y, r) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}Z`;
/** @param {number} y @param {number} apart @returns {Icon} */
export const eyes = (y, apart) => [[oval(50 - apart, y, 2.5) + oval(50 + apart, y, 2.5), INK]];
/** @param {number} x @param {number} y @param {number} r @returns {Icon} */
export const gem = (x, y, r) => [
  [`M${x - r} ${y}l${r / 2} ${-r * 0.6}h${r}l${r / 2} ${r * 0.6}l${-r} ${r * 1.1}Z`, "#6fe6f2"],
  [`M${x - r} ${y}h${2 * r}M${x - r / 3} ${y}L${x} ${y + r * 1.1}L${x + r / 3} ${y}`],
];

/** Each colour has a shape too. @type {Record<string, [string, string]>} */
export const COLOURS = {
  red: ["M50 90 14 54C-4 30 26 2 50 28C74 2 104 30 86 54Z", RED],
  blue: ["M50 6C62 28 82 44 82 62A32 31 0 0 1 18 62C18 44 38 28 50 6Z", BLUE],
  yellow: ["M37 35 50 6 63 35 95 38 71 60 78 92 50 75 22 92 29 60 5 38Z", GOLD],
  green: ["M12 88C4 34 36 10 90 10C92 62 66 96 12 88Z", GREEN],
};

/** `icon`, smaller, with its middle at x and y. @param {Icon} icon @param {number} x @param {number} y @param {number} scale @returns {Icon} */
export const small = (icon, x, y, scale) =>
  icon.map(([d, fill, own = ""]) => [
    d,
    fill,
    `translate(${x - 50 * scale} ${y - 50 * scale}) scale(${scale}) ${own}`,
  ]);

/** @param {number} at which child @returns {Icon} */
export const child = (at) => [
  ["M16 98C16 56 84 56 84 98Z", [PINK, BLUE, GREEN, ORANGE, VIOLET, RED][at]],
  [oval(50, 40, 31), [SKIN, "#c98f5e", "#f0c08e"][at % 3]],
  ["M19 40C12-4 88-4 81 40Q66 34 58 20Q44 36 19 40Z", [BROWN, INK, GOLD, ORANGE][at % 4]],
  ...eyes(45, 12),
  ["M40 56Q50 65 60 56"],
];

/** So many children. @param {number} count from 1 to 6 @returns {Icon} */
export function crowd(count) {
  const back = count > 2 ? Math.floor(count / 2) : 0;
  const scale = [0.8, 0.58, 0.47, 0.47, 0.42, 0.42][count - 1];
  return Array.from({ length: count }, (_, at) => {
    const [place, inRow] = at < back ? [at, back] : [at - back, count - back];
    const y = back ? 50 + (at < back ? -52 : 52) * scale : 50;
    return small(child(at), 50 + (place - (inRow - 1) / 2) * 84 * scale, y, scale);
  }).flat();
}

const PIPS = ["4", "08", "048", "0268", "02468", "023568", "0234568", "01235678", "012345678"];
/** @param {number} count from 1 to 9 @returns {Icon} */
export const pips = (count) => [
  ["M22 8H78Q92 8 92 22V78Q92 92 78 92H22Q8 92 8 78V22Q8 8 22 8Z", WHITE],
  [
    [...PIPS[count - 1]]
      .map((at) => oval(28 + (+at % 3) * 22, 28 + Math.floor(+at / 3) * 22, 6))
      .join(""),
    INK,
  ],
];

/** @type {Icon} */
const TICK = [
  [oval(50, 50, 44), GREEN],
  ["M24 54 33 45 44 56 68 30 77 39 44 74Z", WHITE],
];
/** @type {Icon} */
const PLAY = [
  [oval(50, 50, 44), GREEN],
  ["M38 27 76 50 38 73Z", WHITE],
];
/** @type {Icon} */
const EYE = [
  ["M4 50Q50 4 96 50Q50 96 4 50Z", WHITE],
  [oval(50, 50, 18), BLUE],
  [oval(50, 50, 7), INK],
];
/** @type {Icon} */
export const EAR = [
  ["M26 40C24 0 84 0 80 42C78 62 62 64 58 80C52 98 28 94 28 76Z", SKIN],
  ["M42 42C42 22 66 24 64 42M42 42Q56 52 42 64"],
];
/** @type {Icon} */
export const PENCIL = [
  ["M20 62 68 12 88 32 40 82Z", GOLD],
  ["M20 62 40 82 10 92Z", SKIN],
  ["M68 12 76 4 96 24 88 32Z", PINK],
  ["M30 72 78 22"],
];
/** @type {Icon} */
export const AGAIN = [
  ["M80 62A33 33 0 1 1 70 26L80 15 86 50 51 46 60 37A19 19 0 1 0 67 57Z", BLUE],
];
/** @type {Icon} */
export const BULB = [
  ["M36 68C6 40 26 6 50 6S94 40 64 68Z", GOLD],
  ["M36 68H64V86L50 94 36 86Z", SKY],
];
/** @type {Icon} */
export const ROBOT = [
  ["M50 26V12"],
  [oval(50, 10, 6), RED],
  ["M6 46H94V68H6Z", ORANGE],
  ["M16 26H84V88H16Z", SKY],
  [oval(35, 49, 9) + oval(65, 49, 9), WHITE],
  ...eyes(49, 15),
  ["M34 68Q50 84 66 68Z", WHITE],
];
/** @type {Icon} */
const CARD = [
  ["M20 4H80V96H20Z", VIOLET],
  [sparkle(50, 50, 24) + sparkle(32, 18, 7) + sparkle(68, 82, 7), GOLD],
];

/** @type {Icon} */
const CROSS = [
  [oval(50, 50, 44), RED],
  ["M27 36 36 27 50 41 64 27 73 36 59 50 73 64 64 73 50 59 36 73 27 64 41 50Z", WHITE],
];
/** @type {Icon} */
export const PLUS = [
  [oval(50, 50, 46), GREEN],
  ["M42 20H58V42H80V58H58V80H42V58H20V42H42Z", WHITE],
];
/** @type {Icon} */
export const QUERY = [
  [oval(50, 50, 46), GOLD],
  ["M29 38C28 8 76 10 72 38C70 52 56 50 56 62H44C43 44 59 46 59 36C59 25 41 25 41 38Z", INK],
  [oval(50, 76, 6), INK],
];
/** @type {Icon} */
const HAND = [
  ["M28 14 20 8M44 6V0M60 14 68 8"],
  [
    "M36 62V22Q44 8 52 22V46Q62 42 65 50Q74 46 77 55Q88 52 87 68Q86 84 78 96H42L16 66Q22 52 36 70Z",
    SKIN,
  ],
];
/** @type {Icon} */
export const SAID = [
  ["M22 12H78Q94 12 94 28V54Q94 70 78 70H46L22 92 26 70Q6 70 6 54V28Q6 12 22 12Z", SKY],
  [oval(30, 42, 4) + oval(50, 42, 4) + oval(70, 42, 4), INK],
];
/** @param {Icon} icon @param {Icon} sign @returns {Icon} */
export const marked = (icon, sign) => [...small(icon, 42, 44, 0.84), ...small(sign, 76, 76, 0.46)];
/** @type {Icon} */
export const ANYBODY = [
  ["M16 98C16 56 84 56 84 98Z", "#cfc6ee"],
  [oval(50, 38, 29), "#cfc6ee"],
];
/** @type {Icon} */
export const PALM = [
  [
    "M30 58V22Q36 10 42 22V12Q49 0 55 12V18Q62 8 68 20V30Q76 22 80 34V68Q78 94 54 94Q36 94 28 82L10 58Q16 44 30 66Z",
    SKIN,
  ],
  ["M42 22V48M55 18V46M68 30V50"],
];
/** @type {Icon} */
const WAVE = [...PALM, ["M18 14Q8 22 10 36M86 10Q98 20 94 36"]];
/** @type {Icon} */
const DOOR = [
  ["M20 4H80V96H20Z", INK],
  ["M20 4 64 14V96L20 96Z", BROWN],
  [oval(55, 56, 4), GOLD],
];
/** @type {Icon} */
const HOURGLASS = [
  ["M24 12H76Q76 40 56 50Q76 60 76 88H24Q24 60 44 50Q24 40 24 12Z", SKY],
  ["M34 30H66L50 48ZM28 88 50 68 72 88Z", GOLD],
  ["M16 4H84V13H16ZM16 87H84V96H16Z", BROWN],
];
/** @type {Icon} */
export const ARROW = [["M8 38H54V18L94 50 54 82V62H8Z", GOLD]];
/** @type {Record<string, Icon>} */
export const ICONS = {
  anybody: ANYBODY,
  arrow: ARROW,
  plus: PLUS,
  wave: WAVE,
  door: DOOR,
  hourglass: HOURGLASS,
  hint: BULB,
  join: marked(child(1), PLUS),
  leave: [
    ...small(DOOR, 70, 46, 0.8),
    ...small(child(2), 32, 64, 0.64),
    ...small(WAVE, 14, 24, 0.36),
  ],
  "skip turn": [
    ...small(ANYBODY, 46, 72, 0.52),
    ["M4 70C2 0 78-4 86 44L98 42 84 72 60 52 72 48C62 16 20 22 18 70Z", ORANGE],
  ],
  "last round": [
    ["M20 10H92V62H20Z", WHITE],
    [
      "M20 10h18v17H20ZM56 10h18v17H56ZM38 27h18v18H38ZM74 27h18v18H74ZM20 45h18v17H20ZM56 45h18v17H56Z",
      INK,
    ],
    ["M12 4H20V96H12Z", BROWN],
  ],
  "time limit": [
    [oval(24, 18, 13) + oval(76, 18, 13), GOLD],
    ["M26 84 18 96M74 84 82 96"],
    [oval(50, 54, 38), RED],
    [oval(50, 54, 29), WHITE],
    ["M50 34V54L64 62"],
  ],
  "make it easier": [
    [oval(50, 50, 44), WHITE],
    [
      "M19 19A44 44 0 0 1 44 6V50H6A44 44 0 0 1 19 19ZM81 81A44 44 0 0 1 56 94V50H94A44 44 0 0 1 81 81Z",
      RED,
    ],
    [oval(50, 50, 23), SKY],
    ...small([COLOURS.red], 50, 51, 0.32),
  ],
  "grown-up": [
    ["M58 98V52Q58 34 76 34T94 52V98Z", GREEN],
    ["M60 48 40 60 44 67 62 60Z", GREEN],
    [oval(76, 19, 16), SKIN],
    ["M60 18C58-4 94-4 92 18Q78 14 72 8Q68 16 60 18Z", BROWN],
    ["M70 20v1M82 20v1M71 27Q76 31 81 27"],
    ...small(child(0), 20, 77, 0.44),
    ...small(ARROW, 46, 86, 0.24),
    ...small([COLOURS.red], 34, 34, 0.28),
  ],
  hug: [...small(child(0), 46, 56, 0.84), ...small([COLOURS.red], 80, 24, 0.4)],
  "name tag": [
    ["M6 26H94V78H6Z", WHITE],
    ["M6 26H94V42H6Z", RED],
    ["M20 64q8-16 14 0t14 0 14 0 16-2"],
  ],
  "someone deaf": marked(child(5), marked(EAR, CROSS)),
  tablet: [
    ["M14 4H86V96H14Z", SKY],
    ["M24 12H76V82H24Z", VIOLET],
    [sparkle(50, 47, 22), GOLD],
  ],
  "look for": [
    ["M58 66 66 58 96 86 86 96Z", BROWN],
    [oval(40, 40, 34), VIOLET],
    [oval(40, 40, 25), SKY],
  ],
  family: crowd(3),
  "someone joins": marked(child(1), PLUS),
  "someone sits out": marked(child(2), [
    [oval(50, 50, 46), RED],
    ["M20 42H80V58H20Z", WHITE],
  ]),
  "someone little one": [...small(child(3), 34, 52, 0.86), ...small(child(0), 78, 73, 0.46)],
  "someone blind": [...child(4), ["M26 38H74V44Q72 56 54 50L50 43 46 50Q28 56 26 44Z", INK]],
  "lessons again": marked(BULB, AGAIN),
  "forget us": marked(crowd(3), CROSS),
  nobody: CROSS,
  back: [["M6 50 46 12V34H92V66H46V88Z", BLUE]],
  unfinished: [...small(CARD, 32, 46, 0.76), ...small(pips(3), 70, 66, 0.58)],
  "new game": marked(pips(5), [[sparkle(50, 50, 54), GOLD]]),
  "stop the game": [
    ["M32 6H68L94 32V68L68 94H32L6 68V32Z", RED],
    ["M33 33H67V67H33Z", WHITE],
  ],
  said: SAID,
  puzzled: QUERY,
  tap: HAND,
  hold: [...small(CARD, 44, 46, 0.94), ...small(HAND, 70, 72, 0.58)],
  puppy: [
    [oval(50, 54, 33, 36), "#f0c88e"],
    [oval(64, 45, 10, 11), WHITE],
    [
      "M30 22C4 16-2 62 14 66C26 64 28 40 30 22ZM70 22C96 16 102 62 86 66C74 64 72 40 70 22Z",
      BROWN,
    ],
    ...eyes(46, 13),
    ["M44 74V82Q50 92 56 82V74Z", PINK],
    [oval(50, 61, 6, 4), INK],
    ["M36 70Q44 79 50 66Q56 79 64 70"],
  ],
  tiger: [
    [oval(22, 24, 13) + oval(78, 24, 13), ORANGE],
    [oval(50, 55, 40, 37), ORANGE],
    ["M44 19 50 36 56 19ZM11 48 27 54 11 59ZM89 48 73 54 89 59Z", INK],
    [oval(50, 73, 19, 14), WHITE],
    ...eyes(49, 14),
    ["M44 63H56L50 70Z", PINK],
    ["M40 76Q46 81 50 70Q54 81 60 76"],
  ],
  dolphin: [
    ["M44 26Q40 10 28 8Q52 4 62 24Z", BLUE],
    ["M16 72C10 20 76 6 86 44L98 54Q90 62 72 58C50 54 34 56 26 74L36 90 20 84 6 92Z", BLUE],
    ["M56 50 46 72Q64 68 67 54", BLUE],
    [oval(73, 40, 2.5), INK],
    ["M76 50Q82 55 90 54"],
  ],
  turtle: [
    [oval(24, 74, 8, 11) + oval(58, 74, 8, 11), "#b5e88a"],
    [oval(82, 48, 15, 14), "#b5e88a"],
    ["M6 68C6 12 76 12 76 68Z", GREEN],
    ["M30 42H52L58 56 41 64 24 56ZM30 42 24 32M52 42 58 32M24 56 9 56M58 56H73"],
    [oval(85, 44, 2.5), INK],
    ["M82 53Q88 57 93 52"],
  ],
  unicorn: [
    ["M58 20C84 12 98 40 90 54C102 66 96 90 84 96H60Z", VIOLET],
    ["M62 26C80 26 88 44 80 56C90 68 86 88 78 96H60Z", PINK],
    ["M32 28 18 1 45 21Z", GOLD],
    [
      "M30 30C40 18 62 18 68 34C76 54 72 78 76 96H36Q44 84 42 72C28 82 6 78 6 62C6 50 22 46 30 30Z",
      WHITE,
    ],
    ["M54 24Q56 10 68 7Q72 20 65 29", WHITE],
    ["M56 22Q38 14 28 36Q48 38 56 22Z", VIOLET],
    [oval(41, 47, 2.5), INK],
    ["M15 60v1M18 69Q27 71 32 64"],
  ],
  monkey: [
    [oval(15, 52, 12) + oval(85, 52, 12), SKIN],
    [oval(50, 52, 35, 38), BROWN],
    ["M50 38C36 22 16 44 32 58C18 92 82 92 68 58C84 44 64 22 50 38Z", SKIN],
    ...eyes(48, 11),
    ["M38 68Q50 80 62 68M47 59v1M53 59v1"],
  ],
  robot: ROBOT,
  speaker: ROBOT,
  gem: gem(50, 40, 44),
  card: CARD,
  // A die in the air, since a flat one is read as a number that has been rolled.
  roll: [
    ["M50 10 86 28 50 47 14 28Z", WHITE],
    ["M14 28 50 47V92L14 72Z", "#efe9ff"],
    ["M86 28 50 47V92L86 72Z", "#d9cff7"],
    [oval(50, 28, 6, 3.5) + oval(24, 48, 3, 4) + oval(40, 72, 3, 4), INK],
    [oval(59, 75, 3, 4) + oval(68, 60, 3, 4) + oval(77, 45, 3, 4), INK],
    ["M4 20Q10 8 24 5M96 80Q90 92 76 95"],
  ],
  heart: [COLOURS.red],
  equals: [["M16 28H84V44H16ZM16 56H84V72H16Z", GOLD]],
  yes: TICK,
  done: TICK,
  no: CROSS,
  ready: [
    ["M8 86 54 40 61 47 15 93Z", VIOLET],
    [sparkle(64, 36, 32) + sparkle(22, 24, 11) + sparkle(80, 82, 11), GOLD],
  ],
  "carry on": PLAY,
  "let's play": PLAY,
  start: PENCIL,
  pause: [["M24 16H43V84H24ZM57 16H76V84H57Z", ORANGE]],
  repeat: AGAIN,
  undo: [["M6 42 40 12V31C84 30 98 56 88 88C80 62 66 53 40 53V72Z", PINK]],
  "eyes too": EYE,
  peeked: EYE,
  "narration only": EAR,
  listening: EAR,
  sound: [["M8 36H28L54 12V88L28 64H8Z", GOLD], ["M66 34Q78 50 66 66M78 20Q102 50 78 80"]],
  asleep: [
    ["M56 7C0 14-4 92 58 93Q76 92 88 78C46 80 32 36 56 7Z", GOLD],
    [oval(27, 61, 4, 3), PINK],
    ["M22 47Q28 53 35 47M38 68Q45 75 52 72"],
    [sparkle(70, 46, 11) + sparkle(86, 22, 8), WHITE],
  ],
  crown: [["M14 84 4 24 30 50 50 12 70 50 96 24 86 84Z", GOLD]],
};
