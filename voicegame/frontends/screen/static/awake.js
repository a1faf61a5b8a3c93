// Keeps a tablet's screen on during play, even if nobody touches it.
import { element } from "./dom.js";

// A page at a home address is not encrypted, so it has no wake lock. A playing video does the same.
const video = element("video", { class: "awake", playsinline: "", "aria-hidden": "true" });
let isWanted = false;
let hasBeenTouched = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function follow() {
  const isOn = isWanted && !document.hidden;
  if (!isOn) {
    lock?.then((held) => held?.release());
    lock = null;
    video.pause();
  } else if (navigator.wakeLock) {
    lock ??= navigator.wakeLock.request("screen").catch(() => {
      lock = null;
      return playVideo();
    });
  } else playVideo();
}

function playVideo() {
  if (!video.isConnected) {
    video.src = "/static/awake.mp4";
    document.body.append(video);
  }
  video.muted = !hasBeenTouched; // it is silent, but Safari sleeps through one that is muted
  video.play().catch(() => {}); // the next touch tries again
  return null;
}

// Safari also sleeps through one that loops.
video.ontimeupdate = () => {
  if (video.currentTime > 2) video.currentTime = 0;
};
document.addEventListener("visibilitychange", follow);
for (const kind of ["touchend", "click"]) {
  document.addEventListener(kind, () => {
    hasBeenTouched = true;
    follow();
  });
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  follow();
}
