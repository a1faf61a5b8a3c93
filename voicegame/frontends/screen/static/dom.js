// Building elements. Text is only ever added as text, so a name cannot become markup.

/** @typedef {Record<string, string | number>} Attributes */

/** @template {Element} E @param {E} made @param {Attributes} attributes @param {(Node | string)[]} children */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {(Node | string)[]} children
 */
export function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds `parent` only when `data` has changed, which keeps focus and animations.
 * @param {Element} parent @param {unknown} data @param {() => (Node | string)[]} build
 */
export function redraw(parent, data, build) {
  const key = JSON.stringify(data) ?? "";
  if (drawnFrom.get(parent) !== key) parent.replaceChildren(...build());
  drawnFrom.set(parent, key);
}

/** @param {Element} target @param {Keyframe[]} frames @param {number} duration in ms */
export function animate(target, frames, duration) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    target.animate(frames, { duration, easing: "ease-in-out" });
  }
}

/**
 * Gives a box's children its size as `--w`, `--h` and `--min`, since Safari 15 has no container units.
 * @param {HTMLElement} box whose size must not depend on its children
 */
export function measured(box) {
  const measure = () => {
    const [width, height] = [box.clientWidth, box.clientHeight];
    const sizes = { "--w": width, "--h": height, "--min": Math.min(width, height) };
    for (const [name, size] of Object.entries(sizes)) box.style.setProperty(name, `${size}px`);
    box.dataset.shape = width < 0.85 * height ? "tall" : width < 1.35 * height ? "square" : "wide";
  };
  new ResizeObserver(measure).observe(box);
  return box;
}
