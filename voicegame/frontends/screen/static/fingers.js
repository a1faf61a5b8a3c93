// A small child's taps. Browsers give no click for one that slides, or has a thumb beside it.

const TAPPABLE = "button:enabled:not(.secret), #scene";
const SLIDE_PX = 70;
const RESTING_MS = 5000; // a finger that stays down for longer was not tapping
const TOGETHER_MS = 300; // two fingers that come down within this are one tap
const GUARD_MS = 1000; // for so long after a tap, nothing can be hit where the finger was
const GUARD_PX = 12;

/** @type {Map<number, {button: HTMLElement | null, answer?: string, x: number, y: number, at: number}>} */
const fingers = new Map();
let last = { x: 0, y: 0, at: -Infinity };
let latestDown = 0;
let latestCrowd = 0; // when a finger last came down beside another

/** @param {Element} target @param {{x: number, y: number}} point */
function covers(target, { x, y }) {
  const { left, top, right, bottom } = target.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < GUARD_PX;
}

/** @param {Element} target */
export const isGuarded = (target) => performance.now() - last.at < GUARD_MS && covers(target, last);

/** @param {{tap: (button: HTMLElement) => void, elsewhere: () => void, guardEnded: () => void}} on */
export function followFingers(on) {
  /** @param {TouchEvent} event */
  function down({ changedTouches, touches }) {
    latestDown = performance.now();
    if (touches.length > 1) latestCrowd = latestDown;
    for (const { identifier, target, clientX: x, clientY: y } of Array.from(changedTouches)) {
      const found = /** @type {Element} */ (target).closest(TAPPABLE);
      const button = /** @type {HTMLElement | null} */ (found);
      if (button && isGuarded(button)) fingers.delete(identifier);
      else
        fingers.set(identifier, { button, answer: button?.dataset.answer, x, y, at: latestDown });
    }
  }

  /** @param {TouchEvent} event */
  function up(event) {
    const now = performance.now();
    if (event.cancelable) event.preventDefault(); // so there is no click as well, and no zoom
    for (const { identifier, clientX: x, clientY: y } of Array.from(event.changedTouches)) {
      const began = fingers.get(identifier);
      fingers.delete(identifier);
      if (!began || began.at < last.at) continue;
      if (now - began.at > RESTING_MS || latestDown - began.at > TOGETHER_MS) continue;
      const { button, answer } = began;
      if (!button) on.elsewhere();
      if (!button || button.dataset.answer !== answer) continue;
      // One finger may wander over a large button. Two that part were trying to zoom.
      const mayWander = covers(button, { x, y }) && latestCrowd < began.at;
      if (Math.hypot(x - began.x, y - began.y) > SLIDE_PX && !mayWander) continue;
      on.tap(button);
      last = { x: began.x, y: began.y, at: now };
      setTimeout(on.guardEnded, GUARD_MS + 20);
    }
  }

  document.addEventListener("touchstart", down, { passive: true });
  document.addEventListener("touchend", up, { passive: false });
  // Safari zooms for two fingers, and a long press has a menu, whatever the styles say.
  for (const kind of ["gesturestart", "contextmenu"]) {
    document.addEventListener(kind, (event) => event.preventDefault());
  }
}
