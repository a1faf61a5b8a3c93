// Magic Fairy on the screen: the circles, the magic board, the secret card and the slate.
import { picture as anyPicture, art, avatar, button, drawn, pathOf } from "/static/art.js";
import { animate, element, redraw, shape } from "/static/dom.js";
import { secretCard } from "/static/secret.js";
import { fingerSlate } from "/static/slate.js";
import { tiled } from "/static/tiles.js";
import { OWN, picture } from "./art.js";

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
 */
const PLACES = 8;
const SHOWN_MS = 1800;
/** The questions whose answers lie beside the board. */
const ON_THE_EASEL = ["ready", "start", "done", "who", "steal_player", "steal_picture"];

/** A card is never a player, even one of the same name. @param {string} name */
const card = (name) => picture(name, art.game?.drawings ?? new Map()) ?? anyPicture(name);

/** @param {string} owner @param {Circles} view @param {Choice[]} [choices] its places, to tap */
function circle(owner, view, choices) {
  const cards = view.circles[owner];
  const places = Array.from({ length: PLACES }, (_, at) => {
    const choice = choices?.[at];
    const made = choice
      ? element("button", { type: "button", "data-answer": choice.answer })
      : element("div");
    const name = cards[at];
    made.className = at >= cards.length ? "place" : name ? "place laid" : "place laid down";
    made.classList.toggle("pointed", owner === view.victim && at + 1 === view.place);
    if (name) made.append(card(name));
    else if (at < cards.length) made.append(element("b", {}, String(at + 1)));
    if (choice) made.ariaLabel = `${choice.answer}: ${choice.label}`;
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

/** @param {HTMLElement} stage @param {import("/static/types.js").Drawings} pictures @returns {import("/static/types.js").GamePage} */
export function open(stage, pictures) {
  const circles = tiled(element("div", { class: "circles" }));
  const easel = tiled(element("div", { class: "easel" }));
  const board = tiled(element("div", { role: "group", "aria-label": "The magic board" }));
  const boardFrame = element("div", { class: "board" }, board);
  const closeUp = element("div", { class: "close-up" });
  const told = shape("svg", {
    viewBox: "0 0 100 100",
    class: "art slate told",
    role: "img",
    "aria-label": "The speaker's drawing",
  });
  const finger = fingerSlate();
  const secret = secretCard(card);
  // Her finger hides the card, so the picture is shown away from it too.
  const peek = element("div", { class: "shown peek", "aria-hidden": "true" });
  const shown = element("div", { class: "shown", "aria-hidden": "true" });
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
  let [reply, shownTimer] = [0, 0];

  return {
    draw(frame) {
      /** @type {Circles} */
      const view = frame.board;
      const id = frame.ask?.id ?? "";
      const choices = frame.ask?.choices ?? [];
      if (frame.reply !== reply) shown.replaceChildren();
      reply = frame.reply;
      const standing = [view.circles, view.victim, view.place, frame.animals];
      redraw(circles, standing, () => Object.keys(view.circles).map((each) => circle(each, view)));

      const guessing = id === "guess" || id === "steal_picture";
      const names = [...pictures.keys()];
      redraw(board, names, () =>
        names.map((name) => button({ answer: name, label: name }, card(name))),
      );
      for (const [at, each] of [...board.querySelectorAll("button")].entries()) {
        [each.disabled, each.ariaDisabled] = [!guessing, null];
        if (guessing) each.dataset.answer = names[at];
        else delete each.dataset.answer;
      }

      const tracing = Boolean(frame.ask?.wants_drawing);
      const victim = id === "steal_place" ? view.victim : null;
      finger.draw(frame);
      redraw(closeUp, [tracing, victim, victim && choices], () =>
        tracing ? [finger.slate] : victim ? [circle(victim, view, choices)] : [],
      );
      boardFrame.hidden = tracing || Boolean(victim);

      const beside = ON_THE_EASEL.includes(id)
        ? choices.filter(({ answer }) => !(guessing && names.includes(answer)))
        : [];
      const drawer = id === "ready" ? frame.player : id === "steal_picture" ? view.victim : null;
      secret.draw(frame);
      redraw(peek, frame.secret, () => (frame.secret ? [card(frame.secret.picture)] : []));
      drawTold(told, view.strokes);
      redraw(easel, [beside, drawer, frame.has_card, view.strokes.length > 0], () => [
        ...(drawer ? [element("div", { class: "drawer" }, avatar(drawer))] : []),
        ...(frame.has_card ? [secret.card] : []),
        ...(view.strokes.length ? [told] : []),
        ...beside.map((choice) => button(choice)),
      ]);
      return guessing || victim || beside.length ? choices.map(({ answer }) => answer) : [];
    },

    ending({ winners, players, board }) {
      const isLost = winners?.[0] === "goblin" && !players.includes("goblin");
      return isLost ? { lost: "The goblin wins this time." } : { side: board.fairy };
    },

    cue(cue) {
      if (!["laid", "turned", "removed"].includes(cue.type)) return 0;
      const owner =
        cue.type === "laid"
          ? circles.querySelector(`[data-owner="${CSS.escape(cue.owner)}"] > .art`)
          : null;
      const whose = owner ? element("i", {}, owner.cloneNode(true)) : "";
      shown.replaceChildren(card(cue.card), whose);
      animate(shown, [{ transform: "rotateY(90deg) scale(.4)" }, {}], 400);
      clearTimeout(shownTimer);
      shownTimer = setTimeout(() => shown.replaceChildren(), SHOWN_MS);
      return SHOWN_MS;
    },
  };
}
