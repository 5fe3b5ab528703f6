/** Writes endless music: verses of sixteen bars in the form question, answer, bridge, answer. */
import { makeRng, pick, type Rng, type Seed } from '../../core/rng.ts';
import type { Mood } from './moods.ts';
import type { Instrument, Note } from './notes.ts';

export interface Bar {
  readonly notes: readonly Note[];
  readonly seconds: number;
}

/** One bar of melody: each note's degree, and its length in half beats. */
type Figure = readonly { readonly degree: number; readonly beats: number }[];

const OCTAVE = 7;
const TRIAD = [0, 2, 4];
/** The degrees that the melody keeps to. */
const RANGE = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

function chordToneNear(degree: number, root: number): number {
  const tones = RANGE.filter((tone) => TRIAD.includes((tone - root + OCTAVE) % OCTAVE));
  return tones.reduce((best, tone) => (Math.abs(tone - degree) < Math.abs(best - degree) ? tone : best));
}

/** The first note and the long ones belong to the chord; short ones pass between them by step. */
function figure(rhythm: readonly number[], root: number, from: number, direction: number): Figure {
  let degree = from;
  return rhythm.map((beats, place) => {
    const way = RANGE.includes(degree + 2 * direction) ? direction : -direction;
    degree = place === 0 || beats > 1 ? chordToneNear(degree + 1.6 * way, root) : degree + way;
    return { degree, beats };
  });
}

/** Four bars: the motif, a reply, the motif on another chord, and a long note to rest on. */
function phrase(mood: Mood, chords: readonly number[], motif: Rng, variation: Rng): Figure[] {
  const [rhythm, from, direction] = [pick(motif, mood.rhythms), pick(motif, [4, 5, 6, 7, 8]), pick(motif, [1, -1])];
  const last = (bar: Figure): number => bar[bar.length - 1].degree;
  const opening = figure(rhythm, chords[0], from, direction);
  const reply = figure(pick(variation, mood.rhythms), chords[1], last(opening), -direction);
  const echo = figure(rhythm, chords[2], last(reply), pick(variation, [1, -1]));
  const rest = chords[3] === 0 ? OCTAVE : chordToneNear(last(echo), chords[3]);
  return [opening, reply, echo, [{ degree: rest, beats: mood.harp.length - 1 }]];
}

function arrange(mood: Mood, root: number, melody: Figure, lead: Instrument): Bar {
  const halfBeat = 30 / mood.beatsAMinute;
  const whole = mood.harp.length;
  const note = (instrument: Instrument, degree: number, at: number, beats: number, level: number): Note => {
    const octave = Math.floor(degree / OCTAVE);
    const pitch = mood.key + 12 * octave + mood.scale[degree - OCTAVE * octave];
    return { instrument, pitch, at: at * halfBeat, length: beats * halfBeat, level };
  };
  const low = root > 3 ? root - OCTAVE : root;
  const notes = [
    note('bass', low - OCTAVE, 0, whole + 1, 0.075),
    // Every chord is folded into one octave, so that its voices move by small steps.
    ...TRIAD.map((step) => note('pad', ((root + step + 3) % OCTAVE) - 3, 0, whole + 3, 0.022)),
    ...mood.harp.flatMap((step, at) => (step === null ? [] : note('harp', low + step, at, 5, at === 0 ? 0.07 : 0.05))),
    ...mood.drum.map((at) => ({ ...note('drum', -OCTAVE, at, 1, at === 0 ? 0.12 : 0.07), slide: -9 })),
  ];
  const rings = lead === 'bell' || lead === 'harp';
  let at = 0;
  for (const { degree, beats } of melody) {
    notes.push(note(lead, degree, at, rings ? beats + 4 : beats * 1.5, rings ? 0.15 : 0.08));
    at += beats;
  }
  return { notes, seconds: whole * halfBeat };
}

/** The seed fixes the tune. Each verse varies it, every second one gives it to the harp, and every third rests it. */
export function* compose(mood: Mood, seed: Seed): Generator<Bar, never> {
  const variation = makeRng(`${seed} variation`);
  for (let verse = 0; ; verse++) {
    for (const part of ['question', 'answer', 'bridge', 'answer'] as const) {
      const motif = makeRng(part === 'bridge' ? `${seed} bridge ${verse}` : seed);
      const resting = verse % 3 === 2 && part !== 'bridge';
      for (const [bar, melody] of phrase(mood, mood[part], motif, variation).entries()) {
        yield arrange(mood, mood[part][bar], resting ? [] : melody, verse % 2 === 0 ? mood.lead : 'harp');
      }
    }
  }
}
