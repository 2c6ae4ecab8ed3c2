// Plays the app's sounds through WebAudio.

import type { Audio } from "./output";

const sampleRate = 44100;
/** A sound still plays if the output wakes within this long of its cue. */
const longestWakeMs = 150;

export class Speaker {
  private context?: AudioContext;
  private readonly sounds = new Map<number, AudioBuffer>();

  constructor() {
    // Browsers allow sound only from a gesture on, and Safari takes it away again after a call.
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => void this.wake(), { capture: true });
    }
  }

  play({ newSounds, cues }: Audio): void {
    if (!("AudioContext" in window)) return;
    for (const { id, samples } of newSounds) {
      const sound = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate });
      sound.copyToChannel(samples, 0);
      this.sounds.set(id, sound);
    }
    if (this.context) for (const { id, gain } of cues) void this.start(this.context, id, gain);
  }

  async wake(): Promise<void> {
    if (!("AudioContext" in window)) return;
    this.context ??= new AudioContext({ latencyHint: "interactive" });
    // With no output device the game is silent, which needs no message.
    if (this.context.state !== "running") await this.context.resume().catch(() => undefined);
  }

  private async start(context: AudioContext, id: number, gain: number): Promise<void> {
    if (context.state !== "running") {
      const cuedAt = performance.now();
      await this.wake();
      if (performance.now() - cuedAt > longestWakeMs) return;
    }
    const source = new AudioBufferSourceNode(context, { buffer: this.sounds.get(id) ?? null });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start();
  }
}
