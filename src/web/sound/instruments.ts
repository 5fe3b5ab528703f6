import { makeRng, next } from '../../core/rng.ts';
import type { Instrument, Note } from './notes.ts';

interface Timbre {
  /** The strength of each harmonic, lowest first. With none, it is noise around the note's pitch. */
  readonly harmonics?: readonly number[];
  /** The seconds it takes to reach its peak. */
  readonly attack: number;
  /** The share of its length for which it is held before dying away. */
  readonly held: number;
}

const TIMBRES: Readonly<Record<Instrument, Timbre>> = {
  harp: { harmonics: [1, 0.35, 0.14, 0.05, 0.02], attack: 0.008, held: 0 },
  bell: { harmonics: [1, 0, 0.12, 0.2, 0, 0, 0.04], attack: 0.006, held: 0 },
  flute: { harmonics: [1, 0.16, 0.07], attack: 0.07, held: 0.55 },
  horn: { harmonics: [1, 0.55, 0.3, 0.15, 0.06, 0.03], attack: 0.035, held: 0.5 },
  pad: { harmonics: [1, 0.25, 0.1], attack: 0.8, held: 0.6 },
  bass: { harmonics: [1, 0.45, 0.15], attack: 0.03, held: 0.2 },
  drum: { harmonics: [1, 0.3], attack: 0.005, held: 0 },
  breath: { attack: 0.025, held: 0.15 },
};

/** Time constants in a note's decay: after this many it is too faint for its end to click. */
const DECAY_STEPS = 6;

/** Stereo white noise, with `shape` giving its strength at each share of its length. */
export function noise(context: BaseAudioContext, seconds: number, shape: (share: number) => number): AudioBuffer {
  const buffer = context.createBuffer(2, seconds * context.sampleRate, context.sampleRate);
  const rng = makeRng('noise');
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    for (let at = 0; at < samples.length; at++) samples[at] = (next(rng) / 2 ** 31) * shape(at / samples.length);
  }
  return buffer;
}

/** Plays notes on one audio context. */
export class Band {
  readonly #waves = new Map<Instrument, PeriodicWave>();
  readonly #hiss: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    this.#hiss = noise(context, 0.4, () => 1);
  }

  /** `start` is on the context's clock. */
  play(notes: readonly Note[], start: number, output: AudioNode): void {
    for (const note of notes) {
      const { attack, held } = TIMBRES[note.instrument];
      const from = start + note.at;
      const fading = Math.max(attack, note.length * held);
      const envelope = new GainNode(this.context, { gain: 0 });
      envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(note.level, from + attack);
      envelope.gain.setTargetAtTime(0, from + fading, (note.length - fading) / DECAY_STEPS);
      envelope.connect(output);
      const { source, frequency } = this.#voice(note.instrument, envelope);
      frequency.value = hertz(note.pitch);
      if (note.slide !== undefined) {
        frequency.setValueAtTime(hertz(note.pitch), from);
        frequency.exponentialRampToValueAtTime(hertz(note.pitch + note.slide), from + note.length);
      }
      source.onended = () => envelope.disconnect();
      source.start(from);
      source.stop(from + note.length);
    }
  }

  #voice(instrument: Instrument, output: AudioNode): { source: AudioScheduledSourceNode; frequency: AudioParam } {
    const { context } = this;
    const { harmonics } = TIMBRES[instrument];
    if (harmonics === undefined) {
      const source = new AudioBufferSourceNode(context, { buffer: this.#hiss, loop: true });
      const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.6 });
      source.connect(filter).connect(output);
      return { source, frequency: filter.frequency };
    }
    const periodicWave = this.#waves.get(instrument) ?? new PeriodicWave(context, { imag: [0, ...harmonics] });
    this.#waves.set(instrument, periodicWave);
    const source = new OscillatorNode(context, { periodicWave });
    source.connect(output);
    return { source, frequency: source.frequency };
  }
}

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
