// The players' badges, and the signs that stay beside them.
import { art, avatar, drawn, picture } from "./art.js";
import { byId, element, redraw } from "./dom.js";
import { COLOURS } from "./icons.js";

/** @typedef {import("./types.js").Frame} Frame */

/** @param {string} name @param {Frame} frame @param {string[]} acting */
function badge(name, frame, acting) {
  const score = frame.board?.scores?.[name];
  const called = art.animals.has(name) || !/^(robot|speaker)$/.test(name) ? name : frame.robot;
  const made = element("li", { "data-player": name }, avatar(name), element("bdi", {}, called));
  if (score !== undefined) {
    const { icon, unit } = art.page?.score ?? { icon: [COLOURS.yellow], unit: "points" };
    const said = element("span", { class: "unseen" }, ` ${unit}`);
    made.append(element("b", {}, drawn(icon), String(score), said));
  }
  const isJoining = frame.joining.includes(name);
  if (isJoining || frame.away.includes(name)) {
    const label = { role: "img", "aria-label": isJoining ? "joining" : "away" };
    made.append(element("i", label, picture(isJoining ? "hourglass" : "door")));
    made.className = "absent";
  } else if (!frame.winners && acting.includes(name)) made.setAttribute("aria-current", "true");
  return made;
}

/** @param {Frame} frame */
export function drawPlayers(frame) {
  const names = [...new Set([...frame.players, ...frame.joining])];
  const acting = art.page?.acting?.(frame) ?? (frame.player ? [frame.player] : []);
  const { board, winners, animals, game, away, joining } = frame;
  redraw(
    byId("players"),
    [names, acting, board?.scores, winners, animals, game, away, joining],
    () => names.map((name) => badge(name, frame, acting)),
  );
  byId("players").classList.toggle("many", names.length > 4);
  byId("players").classList.toggle("few", names.length < 3);
  byId("players").classList.toggle("unscored", !board?.scores);
  const isLast = frame.is_last_round && !winners;
  redraw(byId("signs"), isLast, () =>
    isLast
      ? [element("i", { role: "img", "aria-label": "Last round" }, picture("last round"))]
      : [],
  );
}
