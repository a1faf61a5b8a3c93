// An audio worklet that cuts the microphone into 16-bit pieces, each of three 20 ms blocks.
const FRAMES = 960;
// TypeScript has no types for a worklet's globals.
const worklet = /** @type {any} */ (globalThis);

class Blocks extends worklet.AudioWorkletProcessor {
  piece = new Int16Array(FRAMES);
  filled = 0;

  /** @param {Float32Array[][]} inputs */
  process(inputs) {
    for (const sample of inputs[0][0] ?? []) {
      this.piece[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled === FRAMES) {
        this.port.postMessage(this.piece.buffer);
        this.filled = 0;
      }
    }
    return true;
  }
}

worklet.registerProcessor("blocks", Blocks);
