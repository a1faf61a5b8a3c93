// The speakers and microphones that can be picked, and a test for each.
import { byId, element } from "../dom.js";
import { button } from "./fields.js";
import { get, post, refresh, tell, textOf } from "./link.js";

const LEVEL_MS = 100;
const [SILENT_DB, SPEECH_DB] = [-70, -35];
/** @type {Record<string, string[]>} */
let found = {};

// They are listed anew each time, so one that has just been plugged in is there.
byId("devices").addEventListener("toggle", async () => {
  if (byId("devices").hasAttribute("open")) found = (await get("devices")) ?? found;
  refresh();
});

/** @param {import("./link.js").Setting} setting @returns {[string, string][]} */
export function deviceOptions({ key, options }) {
  const others = (found[key] ?? []).filter((name) => name !== "default");
  return [
    ...new Map([...others.map((name) => /** @type {const} */ ([name, name])), ...options]),
  ].sort(([a], [b]) => a.localeCompare(b));
}

/** A button, and what goes under it. @param {string} role @param {HTMLSelectElement} picked */
export function testOf(role, picked) {
  const output = element("output", { id: `tested-${role}` });
  const chime = async () => {
    tell(output, "Playing…");
    const reply = await post("chime", { role, name: picked.value });
    tell(output, await textOf(reply), !reply?.ok);
  };
  const test = button("Test", chime, { id: `test-${role}`, "aria-label": `Test the ${role}` });
  return role === "microphone" ? [test, levelMeter(picked, test, output), output] : [test, output];
}

/** @param {HTMLSelectElement} picked @param {HTMLElement} test @param {HTMLElement} output */
function levelMeter(picked, test, output) {
  const scale = { min: SILENT_DB, max: 0, low: SPEECH_DB, optimum: -15, value: SILENT_DB };
  const about = { id: "level", "aria-label": "The microphone’s level", hidden: "" };
  const meter = element("meter", { ...about, ...scale });
  let run = 0; // counts starts and stops, so that an old loop ends
  /** @param {boolean} isOn */
  const turn = (isOn) => {
    [meter.hidden, meter.value, test.textContent] = [!isOn, SILENT_DB, isOn ? "Stop" : "Test"];
    test.setAttribute("aria-label", isOn ? "Stop the test" : "Test the microphone");
    tell(output);
    return ++run;
  };
  test.onclick = async () => {
    const mine = turn(meter.hidden);
    for (let name = null; !meter.hidden; await new Promise((go) => setTimeout(go, LEVEL_MS))) {
      if (name !== picked.value) tell(output, "Say something, and the level should jump.");
      name = picked.value;
      const reply = await post("level", { name });
      const text = await textOf(reply);
      if (mine !== run) return;
      if (!reply?.ok) return turn(false) && tell(output, text, true);
      meter.value = Number(text);
      if (meter.value > SPEECH_DB) tell(output, "This microphone hears you.");
    }
  };
  return meter;
}
