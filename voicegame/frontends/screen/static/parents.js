// The page for parents.
import { byId, element } from "./dom.js";

/**
 * @typedef {{key: string, value: string, meaning: string, group: string, counts: string, options: string[]}} Setting
 * @typedef {{name: string, little_one: boolean, blind: boolean}} Player
 */
/** @type {Record<string, string>} */
const DEVICES = {
  speaker: "where the narrator speaks",
  microphone: "off plays by tap, wand or switch alone",
  earpiece: "a second output, for the drawer's secret",
};
const LEVEL_MS = 100;
const [SILENT_DB, SPEECH_DB] = [-70, -35];
const NOT_RUNNING = "The game is not running. Start it again.";

/** @param {string} path @param {HTMLElement} output @param {Record<string, string>} [form] */
async function post(path, output, form) {
  const request = fetch(path, { method: "POST", body: new URLSearchParams(form) });
  const reply = await request.catch(() => null);
  output.textContent = reply ? await reply.text() : NOT_RUNNING;
  output.classList.toggle("refused", !reply?.ok);
  return Boolean(reply?.ok);
}

/** @param {string} value */
const option = (value) => element("option", { value }, value);

/** @param {Setting} setting @param {() => void} [onSaved] */
function field({ key, value, meaning, counts, options }, onSaved) {
  const name = key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");
  const id = `set-${key}`;
  const input = options.length
    ? element("select", { id }, ...options.map(option))
    : element("input", { id });
  input.value = value;
  const output = element("output");
  const when = element("em", { class: counts.includes("restart") ? "restart" : "" }, counts);
  const form = element(
    "form",
    {},
    element("label", { for: id }, element("b", {}, name), " ", when, element("small", {}, meaning)),
    input,
    element("button", { "aria-label": `Save ${name}` }, "Save"),
    output,
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await post("set", output, { key, value: input.value })) onSaved?.();
  });
  return { form, input, output };
}

/** A device's field, with a button to test the one that is picked. @param {Setting} setting */
function devicePicker(setting) {
  const { key, value } = setting;
  const options = [...new Set(["", value, ...(key === "microphone" ? ["off"] : [])])];
  const { form, input, output } = field({ ...setting, options, meaning: DEVICES[key] });
  input.children[0].textContent = key === "earpiece" ? "None" : "The usual one";
  const test = element("button", { type: "button", id: `test-${key}`, class: "test" }, "Test");
  if (key !== "earpiece") input.after(test);
  if (key === "microphone") output.before(levelMeter(input, test, output));
  else test.onclick = () => post("chime", output, { name: input.value });
  test.ariaLabel = `Test the ${key}`;
  return form;
}

/** @param {{value: string}} picked @param {HTMLElement} test @param {HTMLElement} output */
function levelMeter(picked, test, output) {
  const scale = { min: SILENT_DB, max: 0, low: SPEECH_DB, optimum: -15, value: SILENT_DB };
  const meter = element("meter", { id: "level", "aria-label": "The microphone's level", ...scale });
  let run = 0; // counts starts and stops, so that an old loop ends
  /** @param {string} text */
  const tell = (text, isRefused = false) => {
    if (output.textContent !== text) output.textContent = text;
    output.classList.toggle("refused", isRefused);
  };
  const stop = (text = "", isRefused = false) => {
    [run, meter.value] = [run + 1, SILENT_DB];
    [test.textContent, test.ariaLabel] = ["Test", "Test the microphone"];
    tell(text, isRefused);
  };
  test.onclick = async () => {
    if (test.textContent === "Stop") return stop();
    [test.textContent, test.ariaLabel] = ["Stop", "Stop the test"];
    const mine = ++run;
    for (let name = null; mine === run; await new Promise((go) => setTimeout(go, LEVEL_MS))) {
      if (name !== picked.value) tell("Say something, and the level should jump.");
      name = picked.value;
      const request = fetch("level", { method: "POST", body: new URLSearchParams({ name }) });
      const reply = await request.catch(() => null);
      const text = reply ? await reply.text() : NOT_RUNNING;
      if (mine !== run) return;
      if (!reply?.ok) return stop(text, true);
      meter.value = Number(text);
      if (meter.value > SPEECH_DB) tell("This microphone hears you.");
    }
  };
  return meter;
}

/** @param {Player} player */
function helpFor(player) {
  const output = element("output");
  /** @param {"little_one" | "blind"} detail @param {string} text */
  const tickBox = (detail, text) => {
    const box = element("input", { type: "checkbox" });
    box.checked = player[detail];
    const key = `players.${player.name}.${detail}`;
    box.onchange = () => post("set", output, { key, value: box.checked ? "yes" : "no" });
    return element("label", {}, box, ` ${text}`);
  };
  return element(
    "fieldset",
    {},
    element("legend", {}, player.name),
    tickBox("little_one", "A little one, who gets a second try"),
    tickBox("blind", "Plays without sight"),
    output,
  );
}

/** @param {{address: string, code: string} | null} join @param {string} table */
function joining(join, table) {
  const link = element("p", {}, element("a", { href: table }, "Open the table"));
  if (!join) {
    return [
      link,
      element("p", {}, "To use a tablet or a phone, set Screen to network below, and restart."),
    ];
  }
  return [
    link,
    element(
      "p",
      {},
      `On another device, open ${join.address} and type ${join.code}, or scan this.`,
    ),
    element("img", { src: "join.svg", alt: "A QR code for the table" }),
  ];
}

/** @returns {Promise<{players: Player[], settings: Setting[], join: any, table: string}>} */
async function fetchState() {
  const reply = await fetch("state");
  if (!reply.ok) byId("join").textContent = await reply.clone().text();
  return reply.json();
}

const state = await fetchState();
const helps = element("div", {}, ...state.players.map(helpFor));
const names = {
  key: "players",
  value: state.players.map((player) => player.name).join(", "),
  meaning: "names in seat order, with commas between them",
  group: "",
  counts: "from the next game",
  options: [],
};
const showHelps = async () => helps.replaceChildren(...(await fetchState()).players.map(helpFor));
byId("join").append(...joining(state.join, state.table));
byId("players").append(field(names, showHelps).form, helps);
/** @type {Record<string, HTMLElement>} */
const groups = {};
for (const setting of state.settings) {
  if (setting.key === "player_count") byId("players").append(field(setting).form);
  else if (!Object.hasOwn(DEVICES, setting.key)) {
    const heading = element("h2", {}, setting.group);
    groups[setting.group] ??= byId("settings").appendChild(element("section", {}, heading));
    groups[setting.group].append(field(setting).form);
  }
}
for (const role of Object.keys(DEVICES)) {
  byId("devices").append(...state.settings.filter(({ key }) => key === role).map(devicePicker));
}
byId("forget").onclick = () => confirm("Forget the family?") && post("forget", byId("forgot"));

const listed = await fetch("devices");
/** @type {Record<string, string[]>} */
const found = listed.ok ? await listed.json() : {};
for (const role of Object.keys(DEVICES)) {
  const picker = /** @type {HTMLSelectElement} */ (byId(`set-${role}`));
  const others = (found[role] ?? []).filter((name) => name !== picker.value);
  picker.append(...others.map(option));
}
