// The card that shows a secret for as long as it is held.
import { drawn, picture } from "./art.js";
import { element, redraw } from "./dom.js";
import { isGuarded } from "./fingers.js";
import { ICONS } from "./icons.js";
import { send } from "./link.js";

// The card belongs to the first page that holds it, which a reload must not change.
const page = sessionStorage.getItem("page") ?? crypto.getRandomValues(new Uint32Array(3)).join("");
sessionStorage.setItem("page", page);

/** @param {(name: string) => Node} [pictureOf] */
export function secretCard(pictureOf = picture) {
  const made = element("button", { type: "button", class: "secret" });
  const hold = (/** @type {boolean} */ held) => send({ type: "hold", held, page });
  const isPress = (/** @type {KeyboardEvent} */ { key }) => key === " " || key === "Enter";
  made.onpointerdown = ({ pointerId }) => {
    if (isGuarded(made)) return; // a second tap on "ready" must not show it to everyone
    made.setPointerCapture(pointerId);
    hold(true);
  };
  made.addEventListener("keydown", (event) => isPress(event) && !event.repeat && hold(true));
  made.onlostpointercapture = made.onkeyup = made.onblur = () => hold(false);
  made.oncontextmenu = (event) => event.preventDefault();
  /** @param {import("./types.js").Frame} frame */
  const draw = (frame) => redraw(made, [frame.secret, frame.looking], () => face(frame, pictureOf));
  return { card: made, draw };
}

/** @param {import("./types.js").Frame} frame @param {(name: string) => Node} pictureOf */
function face({ secret, looking }, pictureOf) {
  if (secret) return [pictureOf(secret.picture), element("span", {}, secret.picture)];
  if (looking) return [drawn(ICONS.peeked), element("span", {}, "Someone is looking")];
  return [drawn(ICONS.hold), element("span", {}, "Hold to see")];
}
