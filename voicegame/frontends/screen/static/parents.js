// The page for parents. It draws the game's state, and never what it only hopes was saved.
import { drawn } from "./art.js";
import { ICONS } from "./icons.js";
import { showCheck, showVoice } from "./parents/check.js";
import { follow } from "./parents/link.js";
import { showFault, showRestart } from "./parents/notices.js";
import { showPlayers } from "./parents/players.js";
import { showProgress } from "./parents/progress.js";
import { showSettings } from "./parents/settings.js";
import { showSheets, showTablet } from "./parents/sharing.js";

for (const heading of document.querySelectorAll("h2")) {
  const icon = /** @type {Record<string, any>} */ (ICONS)[heading.dataset.icon ?? ""];
  if (icon) heading.prepend(drawn(icon));
}
follow([
  showFault,
  showPlayers,
  showSettings,
  showTablet,
  showCheck,
  showVoice,
  showSheets,
  showProgress,
  showRestart,
]);
