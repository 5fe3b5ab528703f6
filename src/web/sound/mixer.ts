import { noise } from './instruments.ts';

const REVERB_SECONDS = 1.5;

export interface Mixer {
  /** The two volume controls. Sound goes in here. */
  readonly effects: GainNode;
  readonly music: GainNode;
}

/** The gain for a volume from 0 to 1. Squared, so that equal steps of a slider sound about equal. */
export function gainFor(volume: number): number {
  return volume ** 2;
}

/** Moves a gain to `level` in about `seconds`, from wherever it is, without a click. */
export function glide({ gain, context }: GainNode, level: number, seconds: number): void {
  gain.cancelScheduledValues(context.currentTime).setTargetAtTime(level, context.currentTime, seconds / 4);
}

/** Both volumes start at nothing. The music is set further back in the same small hall. */
export function makeMixer(context: BaseAudioContext): Mixer {
  const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 2, ratio: 20, attack: 0.002 });
  limiter.connect(context.destination);
  const hall = new ConvolverNode(context, { buffer: noise(context, REVERB_SECONDS, (share) => (1 - share) ** 4) });
  hall.connect(new BiquadFilterNode(context, { frequency: 3000 })).connect(limiter);
  const channel = (echo: number): GainNode => {
    const volume = new GainNode(context, { gain: 0 });
    volume.connect(limiter);
    volume.connect(new GainNode(context, { gain: echo })).connect(hall);
    return volume;
  };
  return { effects: channel(0.3), music: channel(0.9) };
}
