// Lays a box's children out as equal tiles, as large as will fit, so that nothing needs scrolling.

const GAP = 0.07; // of a tile's width
const RAGGED = 0.85; // full rows are worth slightly smaller tiles
const [SQUATTEST, TALLEST] = [1, 1.28]; // a tile's height, against its width

/** @param {HTMLElement} box */
function fit(box) {
  const count = box.children.length;
  const [width, height] = [box.clientWidth, box.clientHeight];
  let [best, size, columns] = [0, 0, 1];
  for (let rows = 1; rows <= count; rows++) {
    const across = Math.ceil(count / rows);
    const fits = Math.min(width / across / (1 + GAP), height / rows / (SQUATTEST + GAP));
    const merit = count % across ? RAGGED * fits : fits;
    if (merit > best * 1.08) [best, size, columns] = [merit, fits, across];
  }
  size = Math.floor(Math.min(size, 0.33 * Math.max(innerWidth, innerHeight)));
  const high = Math.min(TALLEST * size, height / Math.ceil(count / columns) - GAP * size);
  box.style.setProperty("--tile", `${size}px`);
  box.style.setProperty("--tile-high", `${Math.floor(high)}px`);
  box.style.gap = `${GAP * size}px`;
  box.style.paddingInline = `max(0px, 50% - ${(columns * size * (1 + GAP)) / 2}px)`;
}

/** @param {HTMLElement} box a cell of a grid, whose size must not depend on its children */
export function tiled(box) {
  box.classList.add("tiles");
  new ResizeObserver(() => fit(box)).observe(box, { box: "border-box" });
  new MutationObserver(() => fit(box)).observe(box, { childList: true });
  return box;
}
