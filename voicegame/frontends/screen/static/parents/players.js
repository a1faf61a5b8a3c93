// A card for each player.
import { avatar } from "../art.js";
import { byId, element, redraw } from "../dom.js";
import { button, field, offer, plainly, toggle } from "./fields.js";
import { change, say, tell } from "./link.js";

/** @typedef {import("./link.js").Player} Player */
const NEEDS = /** @type {const} */ ([
  ["little_one", "Little one", "Gets a second try, and hints."],
  ["blind", "Cannot see", "Everything is told, or can be felt."],
  ["deaf", "Cannot hear", "Gets secrets on the tablet, and is never hurried."],
]);
/** @type {ReturnType<typeof card>[]} */
let cards = [];
let made = 0;

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string} name */
function card(name) {
  const prefix = `player-${++made}`;
  /**
   * @param {string} detail @param {(id: string) => import("./fields.js").Control} control
   * @param {string} label @param {string} [help] @param {(value: string) => void} [saved]
   */
  const part = (detail, control, label, help, saved) => {
    const form = (/** @type {string} */ value) => ({ name, detail, value });
    const id = `${prefix}-${detail}`;
    return field(id, control(id), { label, help, path: "player", form, saved });
  };
  /** @param {string} id */
  const text = (id) => element("input", { id, autocomplete: "off", spellcheck: "false" });
  const renamed = (/** @type {string} */ typed) => {
    name = typed.normalize().trim().split(/\s+/).join(" ");
  };
  const [animals, sounds] = [element("select"), text(`${prefix}-spoken`)];
  const hear = button("Hear it", () => say(spoken.output, () => `Hello, ${sounds.value || name}!`));
  const naming = part("name", (id) => plainly(text(id)), "Name", "", renamed);
  const animal = part("animal", (id) => plainly(Object.assign(animals, { id })), "Animal");
  const spoken = part(
    "spoken",
    () => plainly(sounds, hear),
    "How the name is said",
    "If it comes out wrong, spell it as it sounds.",
  );
  const plays = part("plays", toggle, "Playing next time");
  const needs = NEEDS.map(([need, label, help]) => part(need, toggle, label, help));
  const remove = button("", async () => {
    const lost = `${name}’s help and learnt words go too, and so do the games that ${name} played in. The jar stays.`;
    if (!confirm(`Remove ${name}? ${lost}`)) return;
    await change("player", byId("added"), () => ({ name, detail: "remove" }));
    byId("who-title").focus();
  });
  remove.classList.add("danger");
  const summary = element("summary");
  const sides = [
    [naming, spoken, animal],
    [...needs, plays],
  ].map((side) => element("div", {}, ...side.map(({ node }) => node)));
  const body = element("div", { class: "columns" }, ...sides);
  const node = element("details", { class: "player" }, summary, body, remove);

  /** @param {Player} player @param {string[]} free */
  const show = (player, free) => {
    redraw(summary, player, () => heading(player));
    redraw(remove, name, () => [`Remove ${name}`]);
    offer(
      animals,
      [player.animal, ...free].sort().map((each) => [each, capital(each)]),
    );
    const answer = `The game cannot make out this name when it is said, so answer “${player.animal}” when it asks who.`;
    naming.show(player.name, player.is_named ? "" : "Type a real name here, if you like.");
    animal.show(player.animal, player.goes_by_animal ? answer : "");
    spoken.show(player.spoken);
    plays.show(player.plays ? "yes" : "no");
    for (const [at, [need]] of NEEDS.entries()) needs[at].show(player[need] ? "yes" : "no");
    [animal.node.hidden, plays.node.hidden] = [!player.is_named, player.plays === null];
    sounds.placeholder = player.name;
  };
  return { node, show, name: () => name };
}

/** @param {Player} player */
function heading(player) {
  /** @type {string[]} */
  const tags = NEEDS.filter(([need]) => player[need]).map(([, label]) => label);
  if (player.plays === false) tags.push("Sitting out");
  const about = tags.length
    ? tags.map((tag) => element("span", { class: "tag" }, tag))
    : [player.is_named ? `The ${player.animal}` : "No name yet"];
  const words = [element("b", {}, player.name), element("small", {}, ...about)];
  return [avatar(player.animal), element("span", {}, ...words)];
}

/** @param {import("./link.js").State} state */
export function showPlayers({ players, animals }) {
  const before = cards;
  const free = animals.filter((animal) => players.every((player) => player.animal !== animal));
  cards = players.map(({ name }) => before.find((each) => each.name() === name) ?? card(name));
  for (const gone of before) if (!cards.includes(gone)) gone.node.remove();
  const list = byId("players");
  for (const [at, { node, show }] of cards.entries()) {
    show(players[at], free);
    // One that is in its place is left alone, or it would lose the focus.
    if (list.children[at] !== node) list.insertBefore(node, list.children[at] ?? null);
  }
  byId("nobody").hidden = players.length > 0;
  byId("will-ask").hidden = players.every(({ plays }) => plays !== null);
  if (cards.length !== before.length) tell(byId("added")); // it was about other players
}

const newName = /** @type {HTMLInputElement} */ (byId("new-name"));
byId("who-title").tabIndex = -1;
newName.oninput = () => tell(byId("added"));
byId("add").onsubmit = (event) => {
  event.preventDefault();
  const { value } = newName;
  const then = (/** @type {boolean} */ isTaken) => {
    if (isTaken && newName.value === value) newName.value = "";
  };
  change("player", byId("added"), () => ({ detail: "add", value }), then);
};
