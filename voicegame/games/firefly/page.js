// Firefly Dance on the screen: a night garden, with the track in the middle.
import { art, button, drawn, picture } from "/static/art.js";
import { animate, element, redraw, shape } from "/static/dom.js";
import { COLOURS, ICONS, oval, pips } from "/static/icons.js";
import { DARK, lit } from "./art.js";

export { picture } from "./art.js";

/**
 * @typedef {object} Garden the game's view
 * @property {string} phase
 * @property {number} gems
 * @property {string[]} track
 * @property {number} space
 * @property {string[]} wanted
 * @property {string | null} asked
 * @property {string | null} flyer
 * @property {Record<string, string>} lit
 */
const SPACES = 16;
const FLIGHT_MS = 1500;
const HOP_MS = 250;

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

/** What was hoped for beside what was there, with a tick or a cross. @param {import("/static/types.js").Cue} light */
function verdict({ colour, hoped, by }) {
  const isRight = colour === hoped;
  const items = [
    element("div", {}, lit(hoped), drawn(ICONS[by])),
    element("span", {}, drawn(isRight ? ICONS.yes : ICONS.no)),
    element("div", {}, lit(colour)),
  ];
  const label = `Wanted ${hoped}, and found ${colour}`;
  return element("div", { class: "wanted pair", role: "img", "aria-label": label }, ...items);
}

/** @param {string} name */
function corner(name) {
  const fly = element("div", { class: "fly" });
  const query = element("div", { class: "query" }, drawn(ICONS.puzzled));
  const sign = element("div", { class: "sign" });
  const mat = button({ answer: name, label: name });
  mat.className = `mat ${name}`;
  mat.append(fly, query, sign);
  return { mat, fly, query, sign };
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
  /** Whose number the die shows. @type {string | null | undefined} */
  let roller;

  /** @param {Garden} garden @param {import("/static/types.js").Cue | undefined} cue of the line being told */
  function drawFireflies(garden, cue) {
    for (const [name, { mat, fly, sign }] of corners) {
      const light = cue?.type === "light" && cue.corner === name ? cue : null;
      const colour = light?.colour ?? garden.lit[name];
      redraw(fly, colour, () => [colour ? lit(colour) : drawn(DARK)]);
      fly.style.setProperty("--light", colour ? COLOURS[colour][1] : "transparent");
      fly.classList.toggle("lit", Boolean(colour));
      mat.setAttribute("aria-label", colour ? `${name}, where ${colour} is lit` : name);
      const judged = light?.hoped ? (light.hoped === colour ? "yes" : "no") : null;
      const mark = cue?.not === name ? "no" : judged;
      redraw(sign, mark, () => (mark ? [drawn(ICONS[mark])] : []));
    }
    if (cue?.type !== "swap") trail.replaceChildren();
  }

  /** The trail shows the swap where there is no motion, too. @param {string[]} names */
  function swap(names) {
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
  }

  /** @param {import("/static/types.js").Cue} roll */
  function hop({ face, space }) {
    roller = art.frame?.player;
    const steps = face === "card" ? 0 : face;
    die.replaceChildren(drawn(steps ? pips(steps) : ICONS.card));
    animate(die, [{ rotate: "-360deg", scale: 2.5 }, {}], 500);
    const hops = Array.from({ length: 2 * steps + 1 }, (_, half) => ({
      ...spot(space - steps + half / 2),
      transform: half % 2 ? "translateY(-35%)" : "none",
    }));
    if (steps) animate(student, hops, steps * HOP_MS);
  }

  /** @param {string} player */
  function award(player) {
    const badge = document.querySelector(`[data-player="${CSS.escape(player)}"] b`);
    if (!badge) return;
    const [from, to] = [middleOf(pile), middleOf(badge)];
    const start = `translate(${from[0] - to[0]}px, ${from[1] - to[1]}px) scale(4)`;
    animate(badge.children[0], [{ transform: start }, { transform: "none" }], 900);
  }

  /** @param {Garden} garden @param {import("/static/types.js").Choice[]} choices @param {import("/static/types.js").Cue} [cue] */
  function drawTask({ wanted, flyer, lit: lights }, choices, cue) {
    const judged = cue?.hoped ? cue : null;
    const done = Object.keys(lights).length;
    task.classList.toggle("colours", choices.length > 1);
    redraw(task, [choices, wanted, done, flyer, !choices.length && judged], () => {
      if (choices.length) return choices.map((choice) => button(choice));
      if (judged) return [verdict(judged)];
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

    draw({ board, ask, behind, told, heard, player }) {
      /** @type {Garden} */
      const garden = board;
      const choices = ask?.choices ?? [];
      const isInRing = ["roll", "practice", "light"].includes(ask?.id ?? "");
      for (const [name, { mat, query }] of corners) {
        mat.disabled = !choices.some(({ answer }) => answer === name);
        mat.removeAttribute("aria-disabled");
        if (mat.disabled) delete mat.dataset.answer;
        else mat.dataset.answer = name;
        query.hidden = garden.asked !== name;
        // Her tap shows at once, though its result waits for the narrator.
        mat.classList.toggle("asked", !query.hidden || (behind && heard?.answer === name));
      }
      redraw(track, garden.track, () =>
        Array.from({ length: SPACES }, (_, at) => {
          const mark = COLOURS[garden.track[at]] ?? [oval(50, 50, 24), "#cfc6ee"];
          return place(element("div", { class: "space" }, drawn([mark])), at);
        }),
      );
      redraw(pile, garden.gems, () => [drawn(ICONS.gem), `${garden.gems} left`]);
      place(student, garden.space);
      drawFireflies(garden, told?.own);
      if (player !== roller || (!behind && garden.phase === "rolling" && !told))
        die.replaceChildren();
      drawTask(garden, isInRing ? choices : [], told?.own);
      return [...corners.keys(), ...(isInRing ? choices.map(({ answer }) => answer) : [])];
    },

    cue(cue) {
      if (cue.type === "roll") hop(cue);
      if (cue.type === "swap") swap(cue.corners);
      if (cue.type === "award") award(cue.player);
      return 0;
    },
  };
}
