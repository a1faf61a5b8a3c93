// A square to draw on, with a finger, a mouse or the arrow keys.
import { pathOf } from "./art.js";
import { redraw, shape } from "./dom.js";
import { send } from "./link.js";

/** @typedef {import("./types.js").Stroke} Stroke */
const MAX_POINTS = 400; // in one message
const LEAST_STEP = 0.7; // of 100, so that a slow finger does not use up the points
const LEAST_REACH = 4; // of 100. What moves less is a resting hand.
const PALM_PX = 90;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };
const within = (/** @type {number} */ at) => Math.round(Math.min(100, Math.max(0, at)) * 10) / 10;

export function fingerSlate() {
  const [kept, wet] = [shape("g"), shape("g")];
  const slate = shape(
    "svg",
    {
      viewBox: "0 0 100 100",
      class: "art slate finger",
      fill: "none",
      tabindex: 0,
      role: "application",
      "aria-label": "Draw here, with a finger or the arrow keys",
    },
    kept,
    wet,
  );
  /** The stroke under way for each finger, and for the keys. @type {Map<number | string, Stroke>} */
  const strokes = new Map();
  /** @type {[number, number]} */
  let pen = [50, 50];
  let ask = "";

  const isDrawn = (/** @type {Stroke} */ points) =>
    points.some(([x, y]) => Math.hypot(x - points[0][0], y - points[0][1]) >= LEAST_REACH);
  const drawWet = () =>
    wet.replaceChildren(
      ...[...strokes.values()].filter(isDrawn).map((each) => shape("path", { d: pathOf(each) })),
    );
  /** @param {number | string} finger */
  function finish(finger) {
    const points = strokes.get(finger) ?? [];
    strokes.delete(finger);
    drawWet();
    if (!isDrawn(points)) return;
    send({ type: "stroke", ask, points });
    kept.append(shape("path", { d: pathOf(points) }));
  }
  /** @param {number | string} finger @param {number} x @param {number} y */
  function lineTo(finger, x, y) {
    const points = strokes.get(finger);
    const end = points?.at(-1);
    if (!points || (end && Math.hypot(x - end[0], y - end[1]) <= LEAST_STEP)) return;
    pen = [within(x), within(y)];
    points.push(pen);
    if (points.length === MAX_POINTS) {
      finish(finger);
      strokes.set(finger, [pen]);
    }
    drawWet();
  }
  /** @param {PointerEvent} event */
  function follow({ clientX, clientY, pointerId, width }) {
    const box = slate.getBoundingClientRect();
    if (width > PALM_PX) strokes.delete(pointerId);
    lineTo(
      pointerId,
      (100 * (clientX - box.x)) / box.width,
      (100 * (clientY - box.y)) / box.height,
    );
  }
  slate.onpointerdown = (event) => {
    slate.setPointerCapture(event.pointerId);
    strokes.set(event.pointerId, []);
    follow(event);
  };
  slate.onpointermove = follow;
  slate.onpointerup = slate.onpointercancel = ({ pointerId }) => finish(pointerId);
  slate.addEventListener("keyup", () => finish("keys"));
  slate.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    if (!strokes.has("keys")) strokes.set("keys", [pen]);
    lineTo("keys", pen[0] + step[0], pen[1] + step[1]);
  });

  /** Shows the strokes that the game has, so that a reload loses none. @param {import("./types.js").Frame} frame */
  function draw(frame) {
    ask = frame.ask?.key ?? "";
    redraw(kept, frame.drawing, () =>
      frame.drawing.map((each) => shape("path", { d: pathOf(each) })),
    );
  }
  return { slate, draw };
}
