// Putting the game on a tablet, and on paper.
import { byId, element, redraw } from "../dom.js";
import { button } from "./fields.js";
import { change } from "./link.js";

/** @param {import("./link.js").State} state */
export function showTablet({ join, on_network, table, settings }) {
  const isWanted = settings.some(({ key, value }) => key === "screen" && value === "network");
  redraw(byId("join"), [join, on_network, isWanted, table], () => {
    const href = new URL(table).pathname;
    const here = element("a", { href, class: "button plain" }, "Show the game here");
    if (join) return [steps(join), here];
    const allow = () => change("set", byId("joined"), () => ({ key: "screen", value: "network" }));
    const why = on_network
      ? "The game’s computer is not on your home network. When it joins, its address will be here."
      : isWanted
        ? "Restart the game, and the way in for a tablet will be here."
        : "A tablet shows the board, with pictures to tap. Just now only this computer can show it.";
    const offer = on_network || isWanted ? [] : [button("Let tablets join", allow, { class: "" })];
    return [element("p", {}, why), element("div", { class: "actions" }, ...offer, here)];
  });
}

/** @param {{address: string, code: string}} join */
function steps({ address, code }) {
  const { host } = new URL(address);
  const alt = "A QR code that opens the game";
  return element(
    "div",
    { class: "joining" },
    element("img", { src: `join.svg?${host}`, alt, width: 185, height: 185 }),
    element(
      "div",
      {},
      element("p", {}, "Point the tablet’s camera at this. It must be on the same Wi-Fi."),
      element("p", {}, "Or open its browser at", element("b", { class: "address" }, host)),
      element("p", {}, "and type", element("b", { class: "code" }, code.replace(/.../, "$& "))),
      element("small", {}, "The code opens only the game, never this page."),
    ),
  );
}

/** @param {import("./link.js").State} state */
export function showSheets({ sheets }) {
  redraw(byId("sheets"), sheets, () =>
    Object.entries(sheets).map(([kind, { label, help }]) => {
      const links = ["A4", "Letter"].map((paper) => {
        const href = `${kind}-${paper.toLowerCase()}.pdf`;
        const name = `${label}, on ${paper} paper`;
        return element(
          "a",
          { href, target: "_blank", class: "button plain", "aria-label": name },
          paper,
        );
      });
      const words = element("div", {}, element("b", {}, label), element("small", {}, help));
      return element("li", {}, words, element("div", { class: "actions" }, ...links));
    }),
  );
}
