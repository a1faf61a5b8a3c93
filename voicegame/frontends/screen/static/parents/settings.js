// Each setting's control, in its part of the page or under a heading of "More".
import { byId, element } from "../dom.js";
import { deviceOptions, testOf } from "./devices.js";
import { button, field, hours, offer, plainly, slider, toggle } from "./fields.js";
import { say, withLocalTimes } from "./link.js";

/** @typedef {import("./link.js").Setting} Setting */
/** @type {Map<string, ReturnType<typeof field>>} */
const fields = new Map();
/** @type {Map<string, Element>} */
const places = new Map();
for (const place of document.querySelectorAll("[data-under]")) {
  places.set(place.getAttribute("data-under") ?? "", place);
}

const fetchVoice = button("Fetch the warm voice…", () => byId("fetch").focus(), { id: "to-fetch" });

/** @param {string} id @param {Setting} setting */
function controlFor(id, setting) {
  switch (setting.control) {
    case "switch":
      return toggle(id);
    case "slider":
      return slider(id, setting.slider ?? []);
    case "hours":
      return hours(id);
    case "choice":
      return plainly(element("select", { id }));
    case "device": {
      const select = element("select", { id });
      const [test, ...below] = testOf(setting.key, select);
      const control = plainly(select, test);
      return { ...control, nodes: [...control.nodes, ...below] };
    }
    default: {
      const inputmode = setting.control === "number" ? "numeric" : "text";
      return plainly(element("input", { id, inputmode, autocapitalize: "off" }));
    }
  }
}

/** @param {Setting} setting */
function added(setting) {
  const { key, label, help, under } = setting;
  const form = (/** @type {string} */ value) => ({ key, value });
  const id = `set-${key}`;
  const made = field(id, controlFor(id, setting), { label, help, path: "set", form });
  if (!places.has(under)) {
    const group = element("details", {}, element("summary", {}, under));
    places.set(under, byId("more").appendChild(group));
  }
  if (key === "voice") made.node.append(fetchVoice);
  places.get(under)?.append(made.node);
  fields.set(key, made);
  return made;
}

/** @param {import("./link.js").State} state */
export function showSettings({ settings, clock, voice }) {
  for (const setting of settings) {
    const { node, show } = fields.get(setting.key) ?? added(setting);
    const select = node.querySelector("select");
    const options = setting.control === "device" ? deviceOptions(setting) : setting.options;
    if (select) offer(select, options);
    show(setting.value, setting.note);
  }
  fetchVoice.hidden = voice.is_here;
  byId("clock").textContent = withLocalTimes(`By the game’s clock, it is now ${clock}.`);
}

byId("sample").onclick = () => say(byId("sampled"), () => "Hello! This is how loud I am.");
