// The page for parents.
import { byId, element } from "./dom.js";

/**
 * @typedef {{key: string, value: string, meaning: string}} Setting
 * @typedef {{name: string, little_one: boolean, blind: boolean}} Player
 */
const DEVICES = ["speaker", "microphone", "earpiece"];
const LEVEL_MS = 150;

/** @param {string} path @param {HTMLElement} output @param {Record<string, string>} [form] */
async function post(path, output, form) {
  const request = fetch(path, { method: "POST", body: new URLSearchParams(form) });
  const reply = await request.catch(() => null);
  output.textContent = reply ? await reply.text() : "The game is not running. Start it again.";
  output.classList.toggle("refused", !reply?.ok);
  return Boolean(reply?.ok);
}

/** @param {Setting} setting @param {() => void} [onSaved] */
function field({ key, value, meaning }, onSaved) {
  const name = key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");
  const input = element("input", { id: `set-${key}`, value, list: `list-${key}` });
  const output = element("output");
  const form = element(
    "form",
    {},
    element("label", { for: input.id }, name, element("small", {}, meaning)),
    input,
    element("datalist", { id: `list-${key}` }),
    element("button", { "aria-label": `Save ${name}` }, "Save"),
    output,
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await post("set", output, { key, value: input.value })) onSaved?.();
  });
  return form;
}

/** @param {Player} player */
function helpFor(player) {
  const output = element("output");
  /** @param {"little_one" | "blind"} detail @param {string} text */
  const option = (detail, text) => {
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
    option("little_one", "A little one, who gets a second try"),
    option("blind", "Plays without sight"),
    output,
  );
}

/** @param {{address: string, code: string} | null} join @param {string} table */
function joining(join, table) {
  const link = element("p", {}, element("a", { href: table }, "Open the table"));
  if (!join) {
    return [link, element("p", {}, "To use a tablet or a phone, set Screen to network below.")];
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

async function showLevel() {
  const reply = await fetch("level").catch(() => null);
  if (reply?.ok) byId("level").setAttribute("value", (await reply.json()).decibels);
  setTimeout(showLevel, reply ? LEVEL_MS : 2000);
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
};
const showHelps = async () => helps.replaceChildren(...(await fetchState()).players.map(helpFor));
byId("join").append(...joining(state.join, state.table));
byId("players").append(field(names, showHelps), helps);
for (const setting of state.settings) {
  byId(DEVICES.includes(setting.key) ? "devices" : "settings").append(field(setting));
}
byId("chime").onclick = () => post("chime", byId("chimed"));
byId("forget").onclick = () => confirm("Forget the family?") && post("forget", byId("forgot"));
showLevel();

const listed = await fetch("devices");
/** @type {Record<string, string[]>} */
const found = listed.ok ? await listed.json() : {};
for (const role of DEVICES) {
  const options = found[role] ?? found.speaker ?? [];
  byId(`list-${role}`).append(...options.map((value) => element("option", { value })));
}
