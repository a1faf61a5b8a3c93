// A square to draw on, with a finger, a mouse or the arrow keys.
import { pathOf } from "./art.js";
import { redraw, shape } from "./dom.js";
import { send } from "./link.js";

/** @typedef {import("./types.js").Stroke} Stroke */
const MAX_POINTS = 400; // in one message
const LEAST_STEP = 0.7; // of 100, so that a slow finger does not use up the points
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };
const within = (/** @type {number} */ at) => Math.round(Math.min(100, Math.max(0, at)) * 10) / 10;

export function fingerSlate() {
  const [kept, wet] = [shape("g"), shape("path")];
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
  /** @type {Stroke} */
  let points = [];
  /** @type {[number, number]} */
  let pen = [50, 50];
  let ask = "";

  function finish() {
    if (points.length < 2) return;
    send({ type: "stroke", ask, points });
    kept.append(shape("path", { d: pathOf(points) }));
    wet.removeAttribute("d");
    points = [];
  }
  /** @param {number} x @param {number} y */
  function lineTo(x, y) {
    if (points.length === MAX_POINTS) {
      finish();
      points = [pen];
    }
    pen = [within(x), within(y)];
    points.push(pen);
    wet.setAttribute("d", pathOf(points));
  }
  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    const toSlate = slate.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toSlate);
    if (!points.length || Math.hypot(x - pen[0], y - pen[1]) > LEAST_STEP) lineTo(x, y);
  }
  slate.onpointerdown = (event) => {
    if (!event.isPrimary) return;
    slate.setPointerCapture(event.pointerId);
    points = [];
    follow(event);
  };
  slate.onpointermove = (event) => slate.hasPointerCapture(event.pointerId) && follow(event);
  slate.addEventListener("lostpointercapture", finish);
  slate.addEventListener("keyup", finish);
  slate.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    if (!points.length) points = [pen];
    lineTo(pen[0] + step[0], pen[1] + step[1]);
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
