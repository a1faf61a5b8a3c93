// What needs a parent's hand: a mistake in the file, and changes that wait for a restart.
import { byId, element, redraw } from "../dom.js";
import { button } from "./fields.js";
import { change, get, post, tell, textOf, withLocalTimes } from "./link.js";

/** @typedef {import("./link.js").State} State */
const NEW_PORT_MS = 8000; // this page may not ask another port whether it is ready
const RESTART_MS = 45_000;
let [run, restartedFrom, patientUntil] = ["", "", 0];

/** @param {NonNullable<State["fault"]>} fault */
function mending({ line, text: was, meant, cause }) {
  const output = byId("mended");
  const afresh = async () => {
    const question = await get("afresh");
    if (question && confirm(question)) change("afresh", output);
  };
  const actions = element("div", { class: "actions" }, button("Start afresh", afresh));
  if (!line) return [element("p", {}, cause), actions];
  const input = element("input", { id: "line", autocapitalize: "off", spellcheck: "false" });
  input.value = meant;
  const save = (/** @type {string} */ text) => change("mend", output, () => ({ was, text }));
  actions.prepend(
    element("button", { type: "submit" }, "Save this line"),
    button("Leave the line out", () => save("")),
  );
  const isRespaced = meant.trim() === was.trim();
  const label = `Line ${line}${meant === was ? "" : isRespaced ? ", moved into line" : `, in place of “${was.trim()}”`}`;
  const row = element("div", { class: "row" }, input);
  const form = element(
    "form",
    { class: "field" },
    element("label", { for: "line" }, label),
    row,
    actions,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    save(input.value);
  };
  return [element("p", {}, element("b", {}, cause)), form];
}

/** @param {State} state */
export function showFault({ fault, doubts, on_shelf }) {
  if (fault && byId("fault").hidden) tell(byId("mended"));
  byId("fault").hidden = !fault;
  byId("no-start").hidden = on_shelf && Boolean(fault?.line);
  redraw(byId("fault-body"), fault, () => (fault ? mending(fault) : []));
  redraw(byId("doubts"), doubts, () =>
    doubts.map((each) => element("p", { class: "note" }, withLocalTimes(each))),
  );
}

/** @param {State} state */
export function showRestart(state) {
  if (state.run !== run) {
    for (const output of document.querySelectorAll("output")) tell(output);
    [run, restartedFrom] = [state.run, ""];
  }
  const isRestarting = restartedFrom === run;
  byId("waiting").hidden = !(isRestarting || state.restart.length);
  byId("restart").setAttribute("aria-disabled", String(isRestarting));
  byId("restart-why").textContent =
    `Waiting for a restart: ${state.restart.join("; ").toLowerCase()}.`;
  if (isRestarting && Date.now() < patientUntil) byId("lost").hidden = true;
}

byId("restart").onclick = async () => {
  if (restartedFrom) return;
  const reply = await post("restart");
  if (!reply?.ok) return tell(byId("restarting"), await textOf(reply), true);
  [restartedFrom, patientUntil] = [run, Date.now() + RESTART_MS];
  tell(byId("restarting"), "Restarting. Any game in play is saved.");
  const next = new URL(location.href);
  next.port = (await reply.json()).port;
  if (next.port !== location.port) setTimeout(() => location.assign(next), NEW_PORT_MS);
};
