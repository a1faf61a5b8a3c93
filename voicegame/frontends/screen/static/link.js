// The connection to the game, which comes back by itself.

const RETRY_MS = 700;
const PROBE_MS = 2000;
/** @type {WebSocket | undefined} */
let socket;

/** @param {object | ArrayBuffer} message */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
}

// A tablet that slept through the end of its connection learns of that only by sending.
setInterval(send, PROBE_MS, {});

/**
 * @param {{
 *   before: () => Promise<void>, frame: (frame: import("./types.js").Frame) => void,
 *   sound: (pcm: ArrayBuffer) => void, lost: () => void
 * }} on
 */
export async function connect(on) {
  const retry = () => {
    on.lost();
    setTimeout(connect, RETRY_MS, on);
  };
  try {
    await on.before();
  } catch {
    return retry();
  }
  socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  socket.binaryType = "arraybuffer";
  socket.onclose = retry;
  socket.onmessage = ({ data }) =>
    typeof data === "string" ? on.frame(JSON.parse(data)) : on.sound(data);
}
