// This project's own drawings for the screen. Each is paths on a card of 100 by 100, with a fill
// for those that have one. Later paths hide earlier ones.

/** @typedef {[path: string, fill?: string][]} Icon */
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
const eyes = (y, apart) => [[oval(50 - apart, y, 2.5) + oval(50 + apart, y, 2.5), INK]];
/** @param {number} x @param {number} y @param {number} r @returns {Icon} */
const gem = (x, y, r) => [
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

/** @param {string} light @returns {Icon} */
export const firefly = (light) => [
  ["M44 16Q38 2 28 6M56 16Q62 2 72 6"],
  ["M44 42C20 14-6 36 8 54C18 64 36 54 44 42ZM56 42C80 14 106 36 92 54C82 64 64 54 56 42Z", SKY],
  [oval(50, 68, 26, 28), light],
  [oval(50, 28, 17, 15), SKIN],
  ...eyes(26, 7),
  ["M44 33Q50 39 56 33"],
];

/** @param {string} dress @param {string} hair @returns {Icon} */
const fairy = (dress, hair) => [
  ["M48 56C20 22-4 42 12 60C0 80 30 84 48 56ZM52 56C80 22 104 42 88 60C100 80 70 84 52 56Z", SKY],
  [oval(50, 34, 21, 22), hair],
  ["M50 46 26 94Q50 100 74 94Z", dress],
  [oval(50, 36, 15), SKIN],
  ["M36 20 34 4 43 11 50 2 57 11 66 4 64 20Z", GOLD],
  ...eyes(35, 6),
  ["M45 42Q50 47 55 42"],
];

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
const EAR = [
  ["M26 40C24 0 84 0 80 42C78 62 62 64 58 80C52 98 28 94 28 76Z", SKIN],
  ["M42 42C42 22 66 24 64 42M42 42Q56 52 42 64"],
];
/** @type {Icon} */
const PENCIL = [
  ["M20 62 68 12 88 32 40 82Z", GOLD],
  ["M20 62 40 82 10 92Z", SKIN],
  ["M68 12 76 4 96 24 88 32Z", PINK],
  ["M30 72 78 22"],
];
/** @type {Icon} */
const AGAIN = [["M80 62A33 33 0 1 1 70 26L80 15 86 50 51 46 60 37A19 19 0 1 0 67 57Z", BLUE]];
/** @type {Icon} */
const FLAG = [
  ["M26 12Q42 2 56 12T88 12V56Q72 66 56 56T26 56Z", WHITE],
  ["M18 6H26V96H18Z", BROWN],
];
/** @type {Icon} */
const BULB = [
  ["M36 68C6 40 26 6 50 6S94 40 64 68Z", GOLD],
  ["M36 68H64V86L50 94 36 86Z", SKY],
];
/** @type {Icon} */
const ROBOT = [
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

/** @type {Record<string, Icon>} */
export const ICONS = {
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
    ["M30 26C4 36 6 70 14 88L36 70ZM70 26C96 36 94 70 86 88L64 70Z", VIOLET],
    ["M26 40 22 14 42 28ZM74 40 78 14 58 28Z", WHITE],
    [oval(50, 58, 27, 33), WHITE],
    ["M42 32 50 2 58 32Z", GOLD],
    [oval(50, 80, 20, 14), PINK],
    ...eyes(53, 12),
    ["M42 81Q50 88 58 81"],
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
  goblin: [
    ["M26 48 2 34 22 68ZM74 48 98 34 78 68Z", GREEN],
    [oval(50, 62, 31), GREEN],
    ["M20 44Q40 6 76 4Q64 20 80 44Q50 34 20 44Z", RED],
    [oval(38, 57, 7) + oval(62, 57, 7), WHITE],
    ...eyes(58, 11),
    ["M34 72Q50 92 66 72Z", WHITE],
  ],
  student: [
    ["M50 50 26 96H74Z", VIOLET],
    [oval(50, 52, 17), SKIN],
    ["M22 42Q36 36 52 2Q62 34 78 42Q50 48 22 42Z", VIOLET],
    [sparkle(51, 29, 8), GOLD],
    ...eyes(53, 7),
    ["M45 60Q50 65 55 60"],
  ],
  firefly: firefly(GOLD),
  fairy: fairy(PINK, GOLD),
  "fairy-contest": [
    ["M28 20H10Q8 48 34 48M72 20H90Q92 48 66 48"],
    ["M44 60H56V80H70V94H30V80H44Z", ORANGE],
    ["M26 8H74V34C74 74 26 74 26 34Z", GOLD],
    [sparkle(50, 34, 16), WHITE],
  ],
  rose: fairy(PINK, BROWN),
  lily: fairy(WHITE, GOLD),
  violet: fairy(VIOLET, INK),
  poppy: fairy(RED, ORANGE),
  gem: gem(50, 40, 44),
  short: gem(50, 45, 24),
  long: [...gem(50, 20, 22), ...gem(26, 64, 22), ...gem(74, 64, 22)],
  card: CARD,
  "use the screen": [
    ["M14 4H86V96H14Z", SKY],
    ["M24 12H76V82H24Z", VIOLET],
    [sparkle(50, 47, 22), GOLD],
  ],
  roll: pips(5),
  yes: TICK,
  done: TICK,
  no: [
    [oval(50, 50, 44), RED],
    ["M27 36 36 27 50 41 64 27 73 36 59 50 73 64 64 73 50 59 36 73 27 64 41 50Z", WHITE],
  ],
  ready: [
    ["M8 86 54 40 61 47 15 93Z", VIOLET],
    [sparkle(64, 36, 32) + sparkle(22, 24, 11) + sparkle(80, 82, 11), GOLD],
  ],
  "carry on": PLAY,
  "let's play": PLAY,
  start: PENCIL,
  more: PENCIL,
  pause: [["M24 16H43V84H24ZM57 16H76V84H57Z", ORANGE]],
  repeat: AGAIN,
  "draw it again": AGAIN,
  undo: [["M6 42 40 12V31C84 30 98 56 88 88C80 62 66 53 40 53V72Z", PINK]],
  "show me again": EYE,
  "eyes too": EYE,
  peeked: EYE,
  "narration only": EAR,
  "tell me again": EAR,
  listening: EAR,
  "you draw it": ROBOT,
  "give up": FLAG,
  "all give up": FLAG,
  "what could it be": BULB,
  "how do i draw it": BULB,
  "name the light": BULB,
  practise: [
    [oval(50, 50, 44), RED],
    [oval(50, 50, 28), WHITE],
    [oval(50, 50, 12), RED],
  ],
  "no smile": [[oval(50, 50, 42), GOLD], ...eyes(42, 14), ["M34 66H66"]],
  sound: [["M8 36H28L54 12V88L28 64H8Z", GOLD], ["M66 34Q78 50 66 66M78 20Q102 50 78 80"]],
  asleep: [["M56 7C0 14-4 92 58 93Q76 92 88 78C46 80 32 36 56 7Z", GOLD], ["M22 48Q28 54 34 48"]],
  crown: [["M14 84 4 24 30 50 50 12 70 50 96 24 86 84Z", GOLD]],
};
