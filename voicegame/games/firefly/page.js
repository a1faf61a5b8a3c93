// Firefly Dance on the screen: a night garden, with the track in the middle.
import { art, drawn, lit, picture } from "/static/art.js";
import { animate, element, redraw } from "/static/dom.js";
import { COLOURS, firefly, ICONS, oval, pips } from "/static/icons.js";

/**
 * @typedef {{gems: number, track: string[], space: number, wanted: string[], lit: Record<string, string>}} Garden
 */
const SPACES = 16;
const GLOW_MS = 1700;
const FLIGHT_MS = 1100;

/** @param {HTMLElement} piece @param {number} space */
function place(piece, space) {
  const angle = (space / SPACES) * 2 * Math.PI;
  piece.style.left = `${50 + 43 * Math.sin(angle)}%`;
  piece.style.top = `${50 - 43 * Math.cos(angle)}%`;
  return piece;
}

/** @param {HTMLElement} stage @returns {import("/static/types.js").GamePage} */
export function open(stage) {
  const corners = new Map(
    [...art.landmarks.keys()].map((name) => {
      const fly = element("div", { class: "fly" });
      const label = element("span", {}, name);
      const mat = element(
        "button",
        { type: "button", class: `mat ${name}` },
        picture(name),
        fly,
        label,
      );
      return [name, { mat, fly }];
    }),
  );
  const track = element("div");
  const student = element("div", { class: "student" }, drawn(ICONS.student));
  const wanted = element("div", { class: "wanted", role: "img" });
  const die = element("div", { class: "die" });
  const pile = element("div", { class: "pile" });
  const middle = element("div", { class: "middle" }, die, wanted, pile);
  const ring = element("div", { class: "ring" }, track, middle, student);
  stage.append(
    element("div", { class: "night" }, ...[...corners.values()].map(({ mat }) => mat), ring),
  );

  /** @type {Record<string, string>} */
  let found = {};
  /** @type {{corner: string, colour: string} | null} */
  let glowing = null;
  let glowTimer = 0;
  let sounded = "";

  function drawFireflies() {
    for (const [name, { mat, fly }] of corners) {
      const colour = glowing?.corner === name ? glowing.colour : found[name];
      redraw(fly, colour, () => [colour ? lit(colour) : drawn(firefly("#5d567a"))]);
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

  /** @param {string[]} names */
  function swap(names) {
    glow(null);
    const flies = [...corners].filter(([name]) => names.includes(name)).map(([, { fly }]) => fly);
    const boxes = flies.map((fly) => fly.getBoundingClientRect());
    for (const [at, fly] of flies.entries()) {
      const [x, y] = [boxes[1 - at].x - boxes[at].x, boxes[1 - at].y - boxes[at].y];
      const halfway = `translate(${x / 2 + y / 6}px, ${y / 2 - x / 6}px) scale(1.5)`;
      const path = [`translate(${x}px, ${y}px)`, halfway, "none"];
      animate(
        fly,
        path.map((transform) => ({ transform })),
        FLIGHT_MS,
      );
    }
  }

  return {
    draw({ board, ask }) {
      /** @type {Garden} */
      const garden = board;
      const answers = ask?.choices.map((choice) => choice.answer) ?? [];
      for (const [name, { mat }] of corners) {
        mat.disabled = !answers.includes(name);
        mat.removeAttribute("aria-disabled");
        if (mat.disabled) delete mat.dataset.answer;
        else mat.dataset.answer = name;
      }
      found = garden.lit;
      drawFireflies();
      redraw(track, garden.track, () =>
        Array.from({ length: SPACES }, (_, at) => {
          const mark = COLOURS[garden.track[at]] ?? [oval(50, 50, 30), "#cfc6ee"];
          return place(element("div", { class: "space" }, drawn([mark])), at);
        }),
      );
      place(student, garden.space);
      const done = Object.keys(found).length;
      wanted.ariaLabel = `Looking for ${garden.wanted.slice(done).join(", then ") || "nothing"}`;
      redraw(wanted, [garden.wanted, done], () =>
        garden.wanted.map((name, at) =>
          element("div", { class: at === done ? "sought" : "" }, picture(name)),
        ),
      );
      redraw(pile, garden.gems, () => [drawn(ICONS.gem), `${garden.gems} left`]);
      return [...corners.keys()];
    },

    cue(cue) {
      if (cue.type === "rolled") {
        die.replaceChildren(drawn(cue.face === "card" ? ICONS.card : pips(cue.face)));
        animate(die, [{ rotate: "-360deg", scale: 2 }, {}], 500);
        place(student, cue.space);
        return 500;
      }
      if (cue.type === "swapped") {
        swap(cue.corners);
        return FLIGHT_MS;
      }
      if (cue.type === "gems") animate(pile, [{}, { scale: 1.8 }, {}], 600);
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
