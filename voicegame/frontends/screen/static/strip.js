// A strip: a row of pictures that tells one fact, or asks one question.
import { drawn, knownPicture } from "./art.js";
import { element } from "./dom.js";
import { ICONS } from "./icons.js";

/** These fill the table while they are told, as nothing happens on it meanwhile. */
const SCENES = /^(story .*|jar.*|grown-up|hug|last round)$/;

/** @param {import("./types.js").Strip} strip */
export const isScene = (strip) => strip.length > 0 && SCENES.test(strip[0][0]);

/** @param {string} sign */
function corner(sign) {
  if (/^\d+$/.test(sign)) return element("b", {}, sign);
  const image = sign && knownPicture(sign);
  return image ? element("i", {}, image) : "";
}

/** The captions say the same, so screen readers skip it. @param {import("./types.js").Strip} strip */
export function stripOf(strip) {
  const items = strip.flatMap(([name, sign]) => {
    const image = knownPicture(name);
    return image ? [element("span", { "data-shows": name }, image, corner(sign))] : [];
  });
  if (strip.length && !items.length) items.push(element("span", {}, drawn(ICONS.said)));
  const made = element("div", { class: "strip", "aria-hidden": "true" }, ...items);
  made.style.setProperty("--count", String(items.length));
  return made;
}
