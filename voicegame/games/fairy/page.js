// Magic Fairy on the screen: the circles, the magic board, the secret card and the slate.
import { art, avatar, button, card, drawn, pathOf } from "/static/art.js";
import { animate, element, redraw, shape } from "/static/dom.js";
import { ICONS } from "/static/icons.js";
import { send } from "/static/link.js";

/**
 * @typedef {import("/static/types.js").Stroke} Stroke
 * @typedef {{circles: Record<string, (string | null)[]>, strokes: Stroke[]}} Circles
 */
const PLACES = 8;
const MAX_POINTS = 400; // in one message
const SHOWN_MS = 1800;

/** @param {string} owner @param {(string | null)[]} cards */
function circle(owner, cards) {
  const places = Array.from({ length: PLACES }, (_, at) => {
    const laid = at < cards.length;
    const name = cards[at];
    const made = element("div", { class: laid ? "place laid" : "place" });
    if (laid) made.append(name ? card(name) : element("b", {}, String(at + 1)));
    made.style.left = `${50 + 37 * Math.sin((at / PLACES) * 2 * Math.PI)}%`;
    made.style.top = `${50 - 37 * Math.cos((at / PLACES) * 2 * Math.PI)}%`;
    return made;
  });
  const label = `${owner}: ${cards.length} of ${PLACES} cards. ${cards.filter(Boolean).join(", ")}`;
  return element(
    "div",
    { class: "circle", role: "img", "aria-label": label },
    avatar(owner),
    ...places,
  );
}

/** The card that shows the secret for as long as it is held. */
function secretCard() {
  const made = element("button", { type: "button", class: "secret" });
  const hold = (/** @type {boolean} */ held) => send({ type: "hold", held });
  const isPress = (/** @type {KeyboardEvent} */ { key }) => key === " " || key === "Enter";
  made.onpointerdown = ({ pointerId }) => {
    made.setPointerCapture(pointerId);
    hold(true);
  };
  made.addEventListener("keydown", (event) => isPress(event) && !event.repeat && hold(true));
  made.onlostpointercapture = made.onkeyup = made.onblur = () => hold(false);
  made.oncontextmenu = (event) => event.preventDefault();
  return made;
}

/** Where a finger draws. @param {() => string} askKey */
function fingerSlate(askKey) {
  const label = "Draw here with your finger";
  const made = shape("svg", {
    viewBox: "0 0 100 100",
    class: "art slate finger",
    role: "img",
    "aria-label": label,
  });
  /** @type {Stroke} */
  let points = [];
  let path = shape("path");
  const begin = () => {
    points = points.slice(-1);
    path = made.appendChild(shape("path", { fill: "none" }));
  };
  const finish = () => send({ type: "stroke", ask: askKey(), points });
  made.onpointerdown = ({ pointerId, isPrimary }) => {
    if (!isPrimary) return;
    made.setPointerCapture(pointerId);
    points = [];
    begin();
  };
  made.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!made.hasPointerCapture(pointerId)) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(made.getScreenCTM()?.inverse());
    const within = (/** @type {number} */ at) =>
      Math.round(Math.min(100, Math.max(0, at)) * 10) / 10;
    points.push([within(x), within(y)]);
    path.setAttribute("d", pathOf(points));
    if (points.length === MAX_POINTS) {
      finish();
      begin();
    }
  };
  made.addEventListener("lostpointercapture", finish);
  return made;
}

/** @param {HTMLElement} stage @returns {import("/static/types.js").GamePage} */
export function open(stage) {
  let askKey = "";
  let reply = 0;
  const circles = element("div", { class: "circles" });
  const board = element("div", { class: "board", role: "group", "aria-label": "The magic board" });
  const told = shape("svg", {
    viewBox: "0 0 100 100",
    class: "art slate told",
    role: "img",
    "aria-label": "The speaker's drawing",
  });
  const finger = fingerSlate(() => askKey);
  const secret = secretCard();
  const easel = element("div", { class: "easel" }, secret, told, finger);
  const shown = element("div", { class: "shown", "aria-hidden": "true" });
  const table = element("div", { class: "magic" }, circles, easel, board, shown);
  stage.append(table);
  let shownTimer = 0;

  /** @param {Stroke[]} strokes */
  function drawTold(strokes) {
    const paths = strokes.map(pathOf);
    const old = [...told.children];
    if (!old.every((path, at) => path.getAttribute("d") === paths[at])) told.replaceChildren();
    for (const d of paths.slice(told.children.length)) {
      told.append(shape("path", { d, fill: "none", pathLength: 1 }));
    }
  }

  return {
    draw(frame) {
      /** @type {Circles} */
      const view = frame.board;
      const { ask } = frame;
      if (frame.reply !== reply) shown.replaceChildren();
      reply = frame.reply;
      askKey = ask?.key ?? "";
      redraw(circles, view.circles, () =>
        Object.entries(view.circles).map((each) => circle(...each)),
      );

      const guessing = ask?.id === "guess" || ask?.id === "steal_picture";
      const names = [...art.pictures.keys()];
      redraw(board, [names, guessing], () =>
        names.map((name) => {
          const made = button({ answer: name, label: name }, card(name));
          made.disabled = !guessing;
          if (!guessing) delete made.dataset.answer;
          return made;
        }),
      );
      board.style.setProperty("--count", String(names.length));

      const picture = frame.secret?.picture;
      redraw(secret, [picture, frame.looking], () => {
        if (picture) return [card(picture), element("span", {}, picture)];
        const text = frame.looking ? "Someone is looking" : "Hold to see";
        return [drawn(frame.looking ? ICONS.peeked : ICONS.card), element("span", {}, text)];
      });
      drawTold(view.strokes);
      const tracing = Boolean(ask?.wants_drawing);
      if (!tracing && ask?.id !== "paused" && ask?.id !== "confirm") finger.replaceChildren();
      secret.toggleAttribute("hidden", !frame.has_card || tracing);
      told.toggleAttribute("hidden", !view.strokes.length);
      finger.toggleAttribute("hidden", !tracing);
      table.classList.toggle("tracing", tracing);
      easel.hidden = !(frame.has_card || tracing || view.strokes.length);
      return guessing ? names : [];
    },

    cue(cue) {
      if (!["laid", "turned", "removed"].includes(cue.type)) return 0;
      shown.replaceChildren(card(cue.card));
      animate(shown, [{ transform: "rotateY(90deg) scale(.4)" }, {}], 400);
      clearTimeout(shownTimer);
      shownTimer = setTimeout(() => shown.replaceChildren(), SHOWN_MS);
      return SHOWN_MS;
    },
  };
}
