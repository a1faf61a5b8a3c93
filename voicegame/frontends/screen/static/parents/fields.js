// A labelled control that saves itself, and follows the value in force unless it is being edited.
import { element } from "../dom.js";
import { change, tell } from "./link.js";

const USUAL_HOURS = "19:30-07:00";

/**
 * @typedef {{
 *   nodes: Node[], read: () => string, write: (value: string) => void, isBeside?: boolean,
 *   badge?: HTMLElement
 * }} Control
 * @typedef {{
 *   label: string, help?: string, path: string, form: (value: string) => import("./link.js").Form,
 *   saved?: (value: string) => void
 * }} Purpose
 */

/** @param {string} id @param {Control} control @param {Purpose} purpose */
export function field(id, control, { label, help, path, form, saved }) {
  const [output, note] = [element("output"), element("p", { class: "note" })];
  const title = element("label", { for: id, id: `${id}-label` }, label);
  const small = help ? [element("small", { id: `${id}-help` }, help)] : [];
  const heading = element("div", { class: "heading" }, title, control.badge ?? "");
  const parts = control.isBeside
    ? [element("div", { class: "beside" }, element("div", {}, title, ...small), control.nodes[0])]
    : [heading, ...small];
  const rest = control.nodes.slice(control.isBeside ? 1 : 0);
  const node = element("div", { class: "field" }, ...parts, ...rest, note, output);
  if (help) node.querySelector(`#${id}`)?.setAttribute("aria-describedby", `${id}-help`);
  let edits = 0; // since the last was sent
  /** @type {string | undefined} */
  let inForce;
  node.addEventListener("input", () => {
    edits += 1;
    tell(output);
  });
  node.addEventListener("focusout", ({ relatedTarget }) => {
    if (!node.contains(/** @type {Node | null} */ (relatedTarget))) edits = 0;
  });
  node.addEventListener("change", () => {
    const value = control.read();
    const then = (/** @type {boolean} */ isTaken) => {
      inForce = undefined;
      if (isTaken) saved?.(value);
    };
    edits = 0;
    change(path, output, () => form(value), then);
  });
  /** @param {string} value */
  const show = (value, noted = "") => {
    if (value !== (inForce ?? value)) tell(output); // "Saved" was about another value
    inForce = value;
    if (!edits && control.read() !== value) control.write(value);
    note.textContent = noted;
  };
  return { node, output, show };
}

/** @param {HTMLInputElement | HTMLSelectElement} input @param {Node[]} beside @returns {Control} */
export function plainly(input, ...beside) {
  return {
    nodes: [element("div", { class: "row" }, input, ...beside)],
    read: () => input.value,
    write: (value) => {
      input.value = value;
    },
  };
}

/** @param {string} id @returns {Control} */
export function toggle(id) {
  const box = element("input", { id, type: "checkbox", role: "switch" });
  return {
    nodes: [box],
    isBeside: true,
    read: () => (box.checked ? "yes" : "no"),
    write: (value) => {
      box.checked = value === "yes";
    },
  };
}

/** @param {string} id @param {string[]} range @returns {Control} */
export function slider(id, [min, max, step, unit]) {
  const input = element("input", { id, type: "range", min, max, step });
  const badge = element("b", { class: "amount", "aria-hidden": "true" });
  const suffix = unit === "%" ? "%" : "";
  let exact = ""; // one from the file may lie between the steps
  /** @param {string} value */
  const label = (value) => {
    exact = value;
    badge.textContent = `${Number.parseFloat(value)}${unit}`;
    input.setAttribute("aria-valuetext", badge.textContent);
    input.style.setProperty("--share", `${(100 * (+input.value - +min)) / (+max - +min)}%`);
  };
  input.oninput = input.onchange = () => label(input.value + suffix);
  return {
    nodes: [input],
    badge,
    read: () => exact,
    write: (value) => {
      input.value = String(Number.parseFloat(value));
      label(value);
    },
  };
}

/** A switch, and two times while it is on. @param {string} id @returns {Control} */
export function hours(id) {
  const on = toggle(id);
  const [from, until] = ["from", "until"].map((end, at) =>
    element("input", { id: `${id}-${end}`, type: "time", value: USUAL_HOURS.split("-")[at] }),
  );
  const times = element(
    "div",
    { class: "times", hidden: "" },
    element("label", {}, "From", from),
    element("label", {}, "Until", until),
    element("small", { id: "clock" }),
  );
  for (const input of [from, until]) {
    // A time is typed a part at a time, and is empty on the way.
    input.onchange = (event) => input.value || event.stopPropagation();
  }
  return {
    nodes: [...on.nodes, times],
    isBeside: true,
    read: () => {
      times.hidden = on.read() === "no";
      return times.hidden ? "" : `${from.value}-${until.value}`;
    },
    write: (value) => {
      on.write(value && "yes");
      times.hidden = !value;
      [from.value, until.value] = (value || USUAL_HOURS).split("-");
    },
  };
}

/** @param {HTMLSelectElement} select @param {[string, string][]} options */
export function offer(select, options) {
  const [picked, now] = [select.value, [...select.options].map((each) => [each.value, each.text])];
  if (JSON.stringify(now) === JSON.stringify(options)) return;
  select.replaceChildren(...options.map(([value, label]) => element("option", { value }, label)));
  select.value = picked;
}

/** @param {string} text @param {() => unknown} act @param {import("../dom.js").Attributes} [attributes] */
export function button(text, act, attributes) {
  const made = element("button", { type: "button", class: "plain", ...attributes }, text);
  made.onclick = act;
  return made;
}
