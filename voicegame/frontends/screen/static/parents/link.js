// Asking the game for its state, and sending it changes one at a time.
import { byId } from "../dom.js";

/**
 * @typedef {{
 *   key: string, under: string, label: string, help: string, note: string, control: string,
 *   options: [string, string][], slider: string[] | null, value: string
 * }} Setting
 * @typedef {{
 *   name: string, animal: string, is_named: boolean, goes_by_animal: boolean, spoken: string,
 *   plays: boolean | null, little_one: boolean, blind: boolean, deaf: boolean
 * }} Player
 * @typedef {{running: boolean, step?: string, error?: string}} Job
 * @typedef {{
 *   players: Player[], animals: string[], settings: Setting[], clock: string, doubts: string[],
 *   fault: {line: number | null, text: string, meant: string, cause: string} | null,
 *   restart: string[], run: string, on_shelf: boolean, on_network: boolean, table: string,
 *   join: {address: string, code: string} | null,
 *   sheets: Record<string, {label: string, help: string}>,
 *   progress: {
 *     jar: {count: number, named: {name: string, colour: string, about: string}[]},
 *     games: {game: string, scores: Record<string, number>, winners: string[]}[],
 *     words: [string, {key: string, said: string, means: string}[]][]
 *   },
 *   check: Job & {findings?: [string, string][], colour?: string, listening?: boolean},
 *   voice: Job & {is_here: boolean, share?: number | null}
 * }} State
 * @typedef {Record<string, string>} Form
 */
const [POLL_MS, BUSY_POLL_MS, TIMEOUT_MS, SLOW_TIMEOUT_MS] = [1500, 400, 6000, 60_000];
const LONGEST_PRESS_MS = 600;
const READING_MS = 4000; // a message stays at least this long
const NOT_RUNNING = "The game is not answering, so nothing was changed.";

/** @type {((state: State) => void)[]} */
let parts = [];
/** @type {State | undefined} */
let state;
let [asked, outdated, unsent] = [0, 0, 0]; // the first two count requests for the state
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

// A reply that moved the page between a press and its release would make the click miss.
/** @type {Promise<unknown>} */
let released = Promise.resolve();
addEventListener("pointerdown", () => {
  released = new Promise((go) => {
    addEventListener("pointerup", () => setTimeout(go), { once: true });
    setTimeout(go, LONGEST_PRESS_MS);
  });
});

/** @param {string} path @param {RequestInit} options @param {number} ms */
function request(path, options, ms) {
  const stop = new AbortController(); // older iPads have no AbortSignal.timeout
  setTimeout(() => stop.abort(), ms);
  return fetch(path, { ...options, signal: stop.signal }).catch(() => null);
}

/** @type {Map<HTMLElement, {at: number}>} */
const told = new Map();

/** Once something else has worked, older messages may no longer be true, so they go. */
function retireMessages() {
  for (const [output, message] of told) {
    const retire = () => told.get(output) === message && tell(output);
    setTimeout(() => released.then(retire), message.at + READING_MS - Date.now());
  }
}

/** @param {string} path @param {Form} [form] */
export async function post(path, form) {
  const body = new URLSearchParams(form);
  const reply = await request(path, { method: "POST", body }, SLOW_TIMEOUT_MS);
  if (reply?.ok && path !== "level") retireMessages();
  return reply;
}

/** `text` with each time as this device's time boxes show it, unless it is quoted. @param {string} text */
export const withLocalTimes = (text) =>
  text.replace(/“[^”]*”|\b(\d\d):(\d\d)\b/g, (all, hour, minute) =>
    hour ? new Date(2000, 0, 1, hour, minute).toLocaleTimeString([], { timeStyle: "short" }) : all,
  );

/** @param {string} path */
export async function get(path, ms = SLOW_TIMEOUT_MS) {
  const reply = await request(path, {}, ms);
  return reply?.ok ? reply.json().catch(() => null) : null;
}

/** @param {Response | null} reply */
export async function textOf(reply) {
  if (reply?.status === 413) return "That is too long. Shorten it.";
  return (await reply?.text().catch(() => null)) ?? NOT_RUNNING;
}

/** @param {HTMLElement} output */
export function tell(output, text = "", isRefused = false) {
  const shown = withLocalTimes(text);
  if (output.textContent !== shown) output.textContent = shown;
  // A live one is drawn from the state, so it is never out of date.
  if (text && !output.classList.contains("live")) told.set(output, { at: Date.now() });
  else told.delete(output);
  output.classList.toggle("refused", isRefused);
}

export async function refresh() {
  const mine = ++asked;
  const fresh = await get("state", TIMEOUT_MS);
  if (mine <= outdated || unsent) return; // it may be from before a change
  outdated = mine;
  byId("lost").hidden = Boolean(fresh);
  state = fresh ?? state;
  for (const show of parts) if (state) show(state);
  document.body.classList.toggle("ready", Boolean(state));
}

/**
 * Sends a change after those before it, and then draws what is in force, whether it was taken or not.
 * @param {string} path @param {HTMLElement} output @param {() => Form} [form] read at its turn
 * @param {(isTaken: boolean) => void} [then] called before the page is drawn again
 */
export function change(path, output, form, then) {
  unsent += 1;
  const sent = queue.then(async () => {
    const reply = await post(path, form?.());
    const text = await textOf(reply);
    then?.(Boolean(reply?.ok));
    await released;
    [unsent, outdated] = [unsent - 1, asked];
    if (!unsent) await refresh();
    tell(output, text, !reply?.ok);
    return Boolean(reply?.ok);
  });
  queue = sent.catch(console.error);
  return sent;
}

/** @param {typeof parts} shown each is called with every new state */
export async function follow(shown) {
  parts = shown;
  document.addEventListener("visibilitychange", refresh);
  for (;;) {
    if (!(document.hidden && state) && !unsent) await refresh();
    const isBusy = state?.check.running || state?.voice.running;
    await new Promise((go) => setTimeout(go, isBusy ? BUSY_POLL_MS : POLL_MS));
  }
}

/** @type {AudioContext | undefined} */
let speaker;

/** Has the game say `text`. With no speaker of its own, it sends the sound here. @param {HTMLElement} output @param {() => string} text */
export async function say(output, text) {
  speaker ??= new AudioContext(); // browsers allow this only during a tap
  await queue;
  const reply = await post("say", { text: text() });
  if (reply?.headers.get("Content-Type") !== "audio/wav") {
    return tell(output, await textOf(reply), !reply?.ok);
  }
  const buffer = await speaker.decodeAudioData(await reply.arrayBuffer());
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
  tell(output, "Playing here, as the game has no speaker just now.");
}
