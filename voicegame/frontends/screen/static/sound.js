// This page as the speaker and the microphone. All speech work is done by the game.
import { send } from "./link.js";

const SPEAKING_RATE = 22050;
const HEARING_RATE = 16000;
const LEAD_S = 0.12; // rides out uneven delivery

/** @type {AudioContext | undefined} */
let speaker;
let nextFrame = 0;

export const hasStarted = () => Boolean(speaker);

/** Browsers allow this only after a tap. Without a microphone, taps still play the game. */
export async function startSound() {
  send({ type: "sound" });
  if (speaker) return;
  speaker = new AudioContext({ sampleRate: SPEAKING_RATE });
  const audio = { echoCancellation: true, noiseSuppression: false, autoGainControl: false };
  const stream = await navigator.mediaDevices?.getUserMedia({ audio }).catch(() => null);
  if (!stream) return;
  const hearing = new AudioContext({ sampleRate: HEARING_RATE });
  await hearing.audioWorklet.addModule("/static/microphone.js");
  const options = { channelCount: 1, numberOfOutputs: 0 };
  const blocks = new AudioWorkletNode(hearing, "blocks", {
    ...options,
    channelCountMode: "explicit",
  });
  blocks.port.onmessage = ({ data }) => send(data);
  hearing.createMediaStreamSource(stream).connect(blocks);
}

/** @param {ArrayBuffer} pcm 16-bit stereo */
export function play(pcm) {
  if (!speaker) return;
  const samples = new Int16Array(pcm);
  const buffer = speaker.createBuffer(2, samples.length / 2, SPEAKING_RATE);
  const channels = [buffer.getChannelData(0), buffer.getChannelData(1)];
  for (const [at, sample] of samples.entries()) channels[at % 2][at >> 1] = sample / 32768;
  if (nextFrame < speaker.currentTime * SPEAKING_RATE) {
    nextFrame = Math.round((speaker.currentTime + LEAD_S) * SPEAKING_RATE);
  }
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start(nextFrame / SPEAKING_RATE);
  nextFrame += buffer.length;
}
