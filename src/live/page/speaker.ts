/** Every sound is made on the spot from a few notes, so the page loads no recordings. */
import type { Note, Sound } from '../../sdk/page.ts';

const LOUDNESS = 0.25;
const ATTACK_SECONDS = 0.01;

export class Speaker implements Sound {
  /** Null while muted. */
  #context: AudioContext | null = null;
  readonly #loops = new Set<{ start(): void; stop(): void }>();

  /** A browser lets sound start only in answer to a touch or a key. */
  switch(isOn: boolean): void {
    void this.#context?.close();
    this.#context = isOn ? new AudioContext() : null;
    for (const loop of this.#loops) loop.start();
  }

  play(notes: readonly Note[]): void {
    const context = this.#context;
    if (context) for (const note of notes) sound(context, note, context.destination);
  }

  loop(notes: readonly Note[], seconds: number): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let output: GainNode | undefined;
    const stop = () => {
      clearTimeout(timer);
      output?.disconnect();
    };
    const start = () => {
      stop();
      const context = this.#context;
      if (!context) return;
      output = new GainNode(context);
      output.connect(context.destination);
      for (const note of notes) sound(context, note, output);
      timer = setTimeout(start, seconds * 1000);
    };
    const loop = { start, stop };
    this.#loops.add(loop);
    start();
    return () => {
      this.#loops.delete(loop);
      stop();
    };
  }
}

function sound(context: AudioContext, note: Note, output: AudioNode): void {
  const { pitch, to = pitch, seconds, after = 0, wave = 'triangle', volume = 1 } = note;
  const [from, until] = [context.currentTime + after, context.currentTime + after + seconds];
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(volume * LOUDNESS, from + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(0.001, until);
  envelope.connect(output);

  const source = wave === 'noise' ? noise(context, seconds) : new OscillatorNode(context, { type: wave });
  // Noise has no pitch, so a filter gives it one.
  const pitched = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context));
  (pitched as OscillatorNode | BiquadFilterNode).frequency
    .setValueAtTime(pitch, from)
    .exponentialRampToValueAtTime(to, until);
  pitched.connect(envelope);
  source.start(from);
  source.stop(until);
}

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  return new AudioBufferSourceNode(context, { buffer });
}
