// This page as the speaker and the microphone. All speech work is done by the game.
import { send } from "./link.js";

const SPEAKING_RATE = 22050;
const HEARING_RATE = 16000;
const LEAD_S = 0.12; // rides out uneven delivery

/** @type {AudioContext | undefined} */
let speaker;
let nextFrame = 0;

/** @type {AudioContext | undefined} */
let hearing;
let isAsking = false;

export const hasStarted = () => Boolean(speaker);
/** What another tap might mend: sound that the browser has stopped, or a refused microphone. */
export function soundTrouble() {
  if (!speaker || isAsking) return null;
  return speaker.state !== "running" ? "sound" : hearing?.state !== "running" ? "listening" : null;
}

/** Browsers allow this only after a tap. Without a microphone, taps still play the game. @param {() => void} onChange */
export async function startSound(onChange) {
  send({ type: "sound" });
  speaker ??= new AudioContext({ sampleRate: SPEAKING_RATE });
  speaker.onstatechange = onChange;
  for (const context of [speaker, hearing]) context?.resume();
  if (hearing || isAsking) return;
  isAsking = true;
  await listen(onChange).catch(console.warn);
  isAsking = false;
  onChange();
}

/** @param {() => void} onChange */
async function listen(onChange) {
  const audio = { echoCancellation: true, noiseSuppression: false, autoGainControl: false };
  const stream = await navigator.mediaDevices.getUserMedia({ audio });
  const context = new AudioContext({ sampleRate: HEARING_RATE });
  await context.audioWorklet.addModule("/static/microphone.js");
  const blocks = new AudioWorkletNode(context, "blocks", {
    channelCount: 1,
    numberOfOutputs: 0,
    channelCountMode: "explicit",
  });
  blocks.port.onmessage = ({ data }) => send(data);
  context.createMediaStreamSource(stream).connect(blocks);
  hearing = context;
  context.onstatechange = onChange;
  stream.getTracks()[0].onended = () => {
    hearing = undefined;
    context.close();
  };
}

/** @param {ArrayBuffer} pcm 16-bit stereo */
export function play(pcm) {
  if (speaker?.state !== "running") return;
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
