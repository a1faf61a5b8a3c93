// Firefly Dance on the screen: a night garden, with the track in the middle.
import { button, drawn, picture } from "/static/art.js";
import { animate, element, redraw, shape } from "/static/dom.js";
import { COLOURS, ICONS, oval, pips } from "/static/icons.js";
import { firefly, lit } from "./art.js";

export { picture } from "./art.js";

/**
 * @typedef {object} Garden the game's view
 * @property {number} gems
 * @property {string[]} track
 * @property {number} space
 * @property {string[]} wanted
 * @property {string | null} asked
 * @property {string | null} flyer
 * @property {Record<string, string>} lit
 */
const SPACES = 16;
const GLOW_MS = 1700;
const FLIGHT_MS = 1500;
const HOP_MS = 250;
const DARK = "#6a6288";

/** @param {number} space */
function spot(space) {
  const angle = (space / SPACES) * 2 * Math.PI;
  return { left: `${50 + 42.5 * Math.sin(angle)}%`, top: `${50 - 42.5 * Math.cos(angle)}%` };
}

/** @param {HTMLElement} piece @param {number} space */
function place(piece, space) {
  Object.assign(piece.style, spot(space));
  return piece;
}

/** @param {Element} piece */
function middleOf(piece) {
  const { x, y, width, height } = piece.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** What is being looked for. Several make a card. @param {string[]} wanted @param {number} done */
function sought(wanted, done) {
  const label = `Looking for ${wanted.slice(done).join(", then ")}`;
  const items = wanted.map((name, at) => {
    const sign = at <= done ? drawn(at < done ? ICONS.yes : ICONS.puzzled) : "";
    return element("div", { class: at === done ? "sought" : "" }, picture(name), sign);
  });
  const kind = wanted.length > 1 ? "wanted dealt" : "wanted";
  return element("div", { class: kind, role: "img", "aria-label": label }, ...items);
}

/** @param {string} name */
function corner(name) {
  const fly = element("div", { class: "fly" });
  const query = element("div", { class: "query" }, drawn(ICONS.puzzled));
  const mat = button({ answer: name, label: name });
  mat.className = `mat ${name}`;
  mat.append(fly, query);
  return { mat, fly, query };
}

/** @param {HTMLElement} stage @param {import("/static/types.js").Drawings} landmarks @returns {import("/static/types.js").GamePage} */
export function open(stage, landmarks) {
  const corners = new Map([...landmarks.keys()].map((name) => [name, corner(name)]));
  const track = element("div");
  const student = element("div", { class: "student" }, picture("student"));
  const task = element("div", { class: "task" });
  const die = element("div", { class: "die" });
  const pile = element("div", { class: "pile" });
  const tray = element("div", { class: "tray" }, die, pile);
  const ring = element("div", { class: "ring" }, track, task, tray, student);
  const trail = shape("svg", { class: "trail", "aria-hidden": "true" });
  const mats = [...corners.values()].map(({ mat }) => mat);
  stage.append(element("div", { class: "night" }, ...mats, ring, trail));

  /** @type {Record<string, string>} */
  let found = {};
  /** @type {{corner: string, colour: string} | null} */
  let glowing = null;
  let [glowTimer, trailTimer] = [0, 0];
  let sounded = "";

  function drawFireflies() {
    for (const [name, { mat, fly }] of corners) {
      const colour = glowing?.corner === name ? glowing.colour : found[name];
      redraw(fly, colour, () => [colour ? lit(colour) : drawn(firefly(DARK))]);
      fly.style.setProperty("--light", colour ? COLOURS[colour][1] : "transparent");
      fly.classList.toggle("lit", Boolean(colour));
      mat.ariaLabel = colour ? `${name}, where ${colour} is lit` : name;
    }
  }

  /** @param {{corner: string, colour: string} | null} light */
  function glow(light) {
    clearTimeout(glowTimer);
    glowing = light;
    if (light) glowTimer = setTimeout(glow, GLOW_MS, null);
    drawFireflies();
  }

  /** The trail shows the swap where there is no motion, too. @param {string[]} names */
  function swap(names) {
    glow(null);
    const flies = [...corners].filter(([name]) => names.includes(name)).map(([, { fly }]) => fly);
    const [ends, origin] = [flies.map(middleOf), trail.getBoundingClientRect()];
    trail.replaceChildren();
    for (const [at, fly] of flies.entries()) {
      const [x, y] = [ends[1 - at][0] - ends[at][0], ends[1 - at][1] - ends[at][1]];
      const [bendX, bendY] = [x / 2 + y / 9, y / 2 - x / 9];
      const along = (/** @type {number} */ t) => [
        t * t * x + 2 * t * (1 - t) * bendX,
        t * t * y + 2 * t * (1 - t) * bendY,
      ];
      const flight = [1, 0.8, 0.6, 0.4, 0.2, 0].map((t) => ({
        transform: `translate(${along(t).join("px, ")}px) scale(${1 + 2 * t * (1 - t)})`,
      }));
      animate(fly, flight, FLIGHT_MS);
      const d = `M${ends[at][0] - origin.x} ${ends[at][1] - origin.y}q${bendX} ${bendY} ${x} ${y}`;
      trail.append(shape("path", { d }), shape("path", { d }));
    }
    clearTimeout(trailTimer);
    trailTimer = setTimeout(() => trail.replaceChildren(), FLIGHT_MS + 400);
  }

  /** @param {import("/static/types.js").Cue} roll */
  function hop({ face, space }) {
    const steps = face === "card" ? 0 : face;
    die.replaceChildren(drawn(steps ? pips(steps) : ICONS.card));
    animate(die, [{ rotate: "-360deg", scale: 2.5 }, {}], 500);
    place(student, space);
    const hops = Array.from({ length: 2 * steps + 1 }, (_, half) => ({
      ...spot(space - steps + half / 2),
      transform: half % 2 ? "translateY(-35%)" : "none",
    }));
    if (steps) animate(student, hops, steps * HOP_MS);
    return Math.max(500, steps * HOP_MS);
  }

  /** @param {string} player */
  function award(player) {
    const badge = document.querySelector(`[data-player="${CSS.escape(player)}"] b`);
    if (!badge) return;
    const [from, to] = [middleOf(pile), middleOf(badge)];
    const start = `translate(${from[0] - to[0]}px, ${from[1] - to[1]}px) scale(4)`;
    animate(badge.children[0], [{ transform: start }, { transform: "none" }], 900);
  }

  /** @param {Garden} garden @param {import("/static/types.js").Choice[]} choices */
  function drawTask({ wanted, flyer, lit: lights }, choices) {
    const done = Object.keys(lights).length;
    task.classList.toggle("colours", choices.length > 1);
    redraw(task, [choices, wanted, done, flyer], () => {
      if (choices.length) return choices.map((choice) => button(choice));
      if (wanted.length) return [sought(wanted, done)];
      const label = { class: "flyer", role: "img", "aria-label": `${flyer} is to fly` };
      return flyer ? [element("div", label, lit(flyer))] : [];
    });
  }

  return {
    score: { icon: ICONS.gem, unit: "gems" },

    picture(name) {
      const colour = name.replace(/ first$/, "");
      return Object.hasOwn(COLOURS, colour) ? lit(colour) : null;
    },

    draw({ board, ask, behind }) {
      /** @type {Garden} */
      const garden = board;
      const choices = ask?.choices ?? [];
      const isInRing = ["roll", "practice", "light"].includes(ask?.id ?? "");
      for (const [name, { mat, query }] of corners) {
        mat.disabled = !choices.some(({ answer }) => answer === name);
        mat.ariaDisabled = null;
        if (mat.disabled) delete mat.dataset.answer;
        else mat.dataset.answer = name;
        query.hidden = behind || garden.asked !== name;
        mat.classList.toggle("asked", !query.hidden);
      }
      redraw(track, garden.track, () =>
        Array.from({ length: SPACES }, (_, at) => {
          const mark = COLOURS[garden.track[at]] ?? [oval(50, 50, 24), "#cfc6ee"];
          return place(element("div", { class: "space" }, drawn([mark])), at);
        }),
      );
      redraw(pile, garden.gems, () => [drawn(ICONS.gem), `${garden.gems} left`]);
      // While the narrator tells of moves that have been made, the cues alone show them.
      if (!behind || !student.style.left) place(student, garden.space);
      found = behind ? {} : garden.lit;
      drawFireflies();
      if (behind) redraw(task, null, () => []);
      else drawTask(garden, isInRing ? choices : []);
      return [...corners.keys(), ...(isInRing ? choices.map(({ answer }) => answer) : [])];
    },

    cue(cue) {
      if (cue.type === "rolled") return hop(cue);
      if (cue.type === "swapped") {
        swap(cue.corners);
        return FLIGHT_MS;
      }
      if (cue.type === "gems") award(cue.player);
      // A firefly glows as its sound is played, so the eye learns no more than the ear.
      if (cue.type === "sound" && cue.alone && corners.has(cue.name)) sounded = cue.name;
      if (cue.type === "sound" && sounded && Object.hasOwn(COLOURS, cue.name)) {
        glow({ corner: sounded, colour: cue.name });
        sounded = "";
        return GLOW_MS;
      }
      return 0;
    },
  };
}
