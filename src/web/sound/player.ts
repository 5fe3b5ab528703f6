import { type Bar, compose } from './compose.ts';
import { CUES, type Cue, isFanfare } from './cues.ts';
import { Band } from './instruments.ts';
import { gainFor, glide, type Mixer, makeMixer } from './mixer.ts';
import { moodOf } from './moods.ts';
import { lengthOf } from './notes.ts';
import { restraint } from './restraint.ts';

export interface Theme {
  /** Sets the mood. */
  readonly ruleset: string;
  /** Sets the tune. */
  readonly id: string;
}

/** What ought to be heard. Volumes are from 0 to 1. */
export interface Wanted {
  readonly effects: number;
  readonly music: number;
  readonly theme: Theme;
}

interface Piece {
  readonly id: string;
  readonly bars: Iterator<Bar, never>;
  readonly fader: GainNode;
  /** When its next bar starts. */
  due: number;
}

// All in seconds.
const VOLUME_GLIDE = 0.08;
const CROSS_FADE = 2;
const LOOK_AHEAD = 1;
const TICK = 0.4;
/** A note that starts in the past loses its attack, and clicks. */
const LEAD_IN = 0.03;

/** Plays cues and music as they are wanted. While nothing is, the audio clock is stopped. */
export class Player {
  readonly #context = new AudioContext();
  readonly #band = new Band(this.#context);
  readonly #mixer: Mixer = makeMixer(this.#context);
  /** Lowers the music under a fanfare. */
  readonly #dip = new GainNode(this.#context);
  readonly #mayClick = restraint();
  readonly #mayCue = restraint();
  #effects = 0;
  #piece?: Piece;
  #fanfare?: { readonly cue: Cue; readonly until: number };
  #ticking?: ReturnType<typeof setInterval>;
  #stopping?: ReturnType<typeof setTimeout>;

  constructor() {
    this.#dip.connect(this.#mixer.music);
  }

  follow({ effects, music, theme }: Wanted): void {
    this.#effects = effects;
    glide(this.#mixer.effects, gainFor(effects), VOLUME_GLIDE);
    glide(this.#mixer.music, gainFor(music), VOLUME_GLIDE);
    clearTimeout(this.#stopping);
    clearInterval(this.#ticking);
    if (effects + music > 0) this.#context.resume().catch(() => undefined);
    else this.#stopping = setTimeout(() => void this.#context.suspend(), 2000 * VOLUME_GLIDE);
    if (music === 0) return;
    const piece = this.#piece?.id === theme.id ? this.#piece : this.#crossFade(theme);
    this.#ticking = setInterval(() => this.#schedule(piece), 1000 * TICK);
    this.#schedule(piece);
  }

  play(cue: Cue): void {
    if (this.#effects === 0) return;
    const now = this.#context.currentTime + LEAD_IN;
    if (isFanfare(cue)) this.#flourish(cue, now);
    else if ((cue === 'click' ? this.#mayClick : this.#mayCue)(now))
      this.#band.play(CUES[cue], now, this.#mixer.effects);
  }

  /** One fanfare waits for another to die down, and is not repeated while it sounds. */
  #flourish(cue: Cue, now: number): void {
    const start = Math.max(now, this.#fanfare?.until ?? 0);
    if (start > now && cue === this.#fanfare?.cue) return;
    const until = start + 0.7 * lengthOf(CUES[cue]);
    this.#fanfare = { cue, until };
    this.#band.play(CUES[cue], start, this.#mixer.effects);
    glide(this.#dip, 0.1, 0.2);
    this.#dip.gain.setTargetAtTime(1, until + 0.5, CROSS_FADE / 2);
  }

  #crossFade({ ruleset, id }: Theme): Piece {
    const old = this.#piece?.fader;
    if (old !== undefined) {
      glide(old, 0, CROSS_FADE);
      setTimeout(() => old.disconnect(), 2000 * CROSS_FADE);
    }
    const fader = new GainNode(this.#context, { gain: 0 });
    fader.connect(this.#dip);
    glide(fader, 1, CROSS_FADE);
    this.#piece = { id, bars: compose(moodOf(ruleset), id), fader, due: 0 };
    return this.#piece;
  }

  #schedule(piece: Piece): void {
    const now = this.#context.currentTime;
    piece.due = Math.max(piece.due, now + LEAD_IN);
    while (piece.due < now + LOOK_AHEAD) {
      const { notes, seconds } = piece.bars.next().value;
      this.#band.play(notes, piece.due, piece.fader);
      piece.due += seconds;
    }
  }
}
