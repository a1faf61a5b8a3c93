// Magic Fairy on the screen: the circles, the magic board, the secret card and the slate.
import { picture as anyPicture, art, avatar, button, drawn, pathOf } from "/static/art.js";
import { element, measured, redraw, shape } from "/static/dom.js";
import { secretCard } from "/static/secret.js";
import { fingerSlate } from "/static/slate.js";
import { stripOf } from "/static/strip.js";
import { tiled } from "/static/tiles.js";
import { OWN, picture, placed } from "./art.js";

export { picture };

/**
 * @typedef {import("/static/types.js").Stroke} Stroke
 * @typedef {import("/static/types.js").Choice} Choice
 *
 * @typedef {object} Circles the game's view
 * @property {Record<string, (string | null)[]>} circles
 * @property {Stroke[]} strokes
 * @property {string} fairy
 * @property {string | null} victim
 * @property {number | null} place
 * @property {string} phase
 * @property {string[]} guessers
 * @property {string[]} shortlist
 * @property {string[]} robot_guesses
 * @property {boolean} coaching
 *
 * @typedef {{owner: string, place: number, card: string}} Spot a card that is being told of
 */
const PLACES = 8;
const STROKE_MS = 900;
/** The questions whose answers lie beside the board. */
const ON_THE_EASEL = ["ready", "start", "done", "who", "steal_player"];
const ON_THE_BOARD = ["guess", "steal_picture", "clue"];
const SEEN = "seen it";

/** A card is never a player, even one of the same name. @param {string} name */
const card = (name) => picture(name, art.game?.drawings ?? new Map()) ?? anyPicture(name);

/** @param {string} owner @param {Circles} view @param {Choice[]} [choices] its places, to tap @param {Spot} [spot] */
function circle(owner, view, choices, spot) {
  const cards = view.circles[owner];
  const places = Array.from({ length: PLACES }, (_, at) => {
    const choice = choices?.[at];
    const made = choice
      ? element("button", { type: "button", "data-answer": choice.answer })
      : element("div");
    const isTold = spot?.owner === owner && spot.place === at + 1;
    const name = isTold && at < cards.length ? spot.card : cards[at];
    made.className = at >= cards.length ? "place" : name ? "place laid" : "place laid down";
    made.classList.toggle(
      "pointed",
      spot ? isTold : owner === view.victim && at + 1 === view.place,
    );
    if (name) made.append(card(name));
    else if (at < cards.length) made.append(element("b", {}, String(at + 1)));
    if (choice) made.setAttribute("aria-label", `${choice.answer}: ${choice.label}`);
    made.style.left = `${50 + 36 * Math.sin((at / PLACES) * 2 * Math.PI)}%`;
    made.style.top = `${50 - 36 * Math.cos((at / PLACES) * 2 * Math.PI)}%`;
    return made;
  });
  const label = `${owner}: ${cards.length} of ${PLACES} cards. ${cards.filter(Boolean).join(", ")}`;
  const isFairys = owner === "fairy" && "goblin" in view.circles;
  const ring = element(
    "div",
    { class: "circle", role: choices ? "group" : "img", "aria-label": label },
    isFairys ? drawn(OWN[view.fairy]) : anyPicture(owner),
    ...places,
  );
  ring.dataset.owner = owner;
  return element("div", { class: "seat" }, ring);
}

/** Adds the new strokes alone, so that each is traced once. @param {SVGElement} slate @param {Stroke[]} strokes */
function drawTold(slate, strokes) {
  const paths = strokes.map(pathOf);
  const old = [...slate.children];
  if (!old.every((path, at) => path.getAttribute("d") === paths[at])) slate.replaceChildren();
  for (const d of paths.slice(slate.children.length)) {
    slate.append(shape("path", { d, fill: "none", pathLength: 1 }));
  }
}

/** Draws a picture stroke by stroke, over and over, for as long as it is in sight. @param {Stroke[]} strokes */
function lesson(strokes) {
  const slate = shape("svg", { viewBox: "0 0 100 100", class: "art told" });
  let count = 0;
  const step = () => {
    count = (count % (strokes.length + 1)) + 1;
    if (count === 1) slate.replaceChildren();
    drawTold(slate, strokes.slice(0, count));
    setTimeout(() => slate.isConnected && step(), STROKE_MS);
  };
  step();
  return slate;
}

/** @param {HTMLElement} stage @param {import("/static/types.js").Drawings} pictures @returns {import("/static/types.js").GamePage} */
export function open(stage, pictures) {
  const circles = tiled(element("div", { class: "circles" }));
  const easel = tiled(element("div", { class: "easel" }));
  const board = tiled(element("div", { role: "group", "aria-label": "The magic board" }));
  const boardFrame = element("div", { class: "board" }, board);
  const closeUp = measured(element("div", { class: "close-up" }));
  const told = shape("svg", {
    viewBox: "0 0 100 100",
    class: "art slate told",
    role: "img",
    "aria-label": "The speaker's drawing",
  });
  const finger = fingerSlate();
  const secret = secretCard(card);
  // Her finger hides the card, so the picture is shown away from it too.
  const peek = element("div", { class: "peek", "aria-hidden": "true" });
  const shown = measured(element("div", { class: "shown" }));
  const table = element(
    "div",
    { class: "magic" },
    circles,
    closeUp,
    easel,
    boardFrame,
    shown,
    peek,
  );
  stage.append(table);
  /** @type {Circles | undefined} */
  let view;
  let onEasel = "";

  /** @param {boolean} hasCard @param {string | null} drawer @param {boolean} hasStrokes @param {Choice[]} choices */
  function drawEasel(hasCard, drawer, hasStrokes, choices) {
    const before = onEasel;
    onEasel = JSON.stringify([hasCard, drawer, hasStrokes, choices]);
    if (onEasel === before) return;
    // The card stays in the page while the rest changes, since a finger may be holding it.
    for (const each of [...easel.children]) if (each !== secret.card || !hasCard) each.remove();
    easel.append(
      ...(hasCard && !secret.card.isConnected ? [secret.card] : []),
      ...(drawer ? [element("div", { class: "drawer" }, avatar(drawer))] : []),
      ...(hasStrokes ? [told] : []),
      ...choices.map((choice) => button(choice)),
    );
    table.classList.toggle("bare", !easel.children.length);
  }

  /** @param {Circles} view @param {import("/static/types.js").Ask | null} ask */
  function drawBoard({ shortlist, robot_guesses: missed }, ask) {
    const choices = ON_THE_BOARD.includes(ask?.id ?? "") ? (ask?.choices ?? []) : [];
    const names = [...pictures.keys()];
    const own = names.map((name) => choices.find((each) => (each.picture ?? each.answer) === name));
    const labels = names.map((name, at) => (own[at]?.picture ? own[at].label : name));
    redraw(board, labels, () =>
      names.map((name, at) => button({ answer: name, label: labels[at] }, card(name))),
    );
    for (const [at, each] of [...board.querySelectorAll("button")].entries()) {
      const [name, choice] = [names[at], own[at]];
      each.disabled = !choice;
      each.removeAttribute("aria-disabled");
      if (choice) each.dataset.answer = choice.answer;
      else delete each.dataset.answer;
      each.classList.toggle("likely", shortlist.includes(name));
      each.classList.toggle(
        "unlikely",
        shortlist.length ? !shortlist.includes(name) : missed.includes(name),
      );
    }
    table.classList.toggle("open", choices.length > 0);
    return choices.filter((each) => own.includes(each));
  }

  return {
    picture(name) {
      const number = /^(?:place )?([1-8])$/.exec(name)?.[1];
      if (number) return placed(number);
      return name === "fairy" && view ? drawn(OWN[view.fairy]) : null;
    },

    acting({ board, behind, told, players }) {
      const [name, sign] = told?.strip[0] ?? [];
      if (behind && sign === "said" && players.includes(name)) return [name];
      const isGuessing = ["guessing", "claiming"].includes(board.phase) && board.guessers.length;
      return isGuessing ? board.guessers : null;
    },

    draw(frame) {
      /** @type {Circles} */
      const now = frame.board;
      view = now;
      const id = frame.ask?.id ?? "";
      const choices = frame.ask?.choices ?? [];
      const cue = frame.told?.own;
      const standing = [now.circles, now.victim, now.place, frame.animals, cue?.at];
      redraw(circles, standing, () =>
        Object.keys(now.circles).map((each) => circle(each, now, undefined, cue?.at)),
      );
      const onBoard = drawBoard(now, frame.ask);

      const tracing =
        Boolean(frame.ask?.wants_drawing) || (frame.behind && frame.drawing.length > 0);
      const victim = id === "steal_place" ? now.victim : null;
      finger.draw(frame);
      redraw(closeUp, [tracing, victim, victim && choices], () =>
        tracing ? [finger.slate] : victim ? [circle(victim, now, choices)] : [],
      );
      boardFrame.hidden = tracing || Boolean(victim);
      // It must not hide a board that is waiting for her finger.
      const isLarge =
        cue?.type === "large" && !tracing && !victim && !(frame.open && onBoard.length);
      const large = isLarge ? frame.told?.strip : null;
      redraw(shown, large, () => (large ? [stripOf(large)] : []));

      const seen = frame.has_card
        ? (frame.ask?.asides.filter((each) => each.answer === SEEN) ?? [])
        : [];
      // The goblin can be guessed in a steal, but has no place on the board.
      const offBoard = onBoard.length ? choices.filter((each) => !onBoard.includes(each)) : [];
      const beside = ON_THE_EASEL.includes(id) ? [...seen, ...choices] : offBoard;
      table.classList.toggle("one-more", offBoard.length > 0);
      const drawer = id === "ready" ? frame.player : null;
      const hasCard = frame.has_card && now.phase === "drawing";
      secret.draw(frame);
      redraw(peek, frame.secret, () => {
        const strokes = pictures.get(frame.secret?.picture ?? "") ?? [];
        if (!frame.secret) return [];
        return [
          card(frame.secret.picture),
          ...(now.coaching && strokes.length ? [lesson(strokes)] : []),
        ];
      });
      drawTold(told, now.strokes);
      drawEasel(hasCard, drawer, now.strokes.length > 0, beside);
      return [...onBoard, ...beside, ...(victim ? choices : [])].map(({ answer }) => answer);
    },

    ending({ winners, players, board }) {
      const isLost = winners?.[0] === "goblin" && !players.includes("goblin");
      return isLost ? { lost: "The goblin wins this time." } : { side: board.fairy };
    },
  };
}
