import type { Instrument } from './notes.ts';

/** A style to compose in. A degree counts steps of the scale from the key note, which is 0. Time is in half beats. */
export interface Mood {
  /** The key note, near middle C. */
  readonly key: number;
  /** Semitones above the key note. */
  readonly scale: readonly number[];
  readonly beatsAMinute: number;
  /** Four chords each, by the degree of their root. The first pauses; the second answers it, and ends at home. */
  readonly question: readonly number[];
  readonly answer: readonly number[];
  readonly bridge: readonly number[];
  readonly lead: Instrument;
  /** The lengths of a bar's notes, for the melody to choose from. */
  readonly rhythms: readonly (readonly number[])[];
  /** For each half beat of a bar: the degree above the chord's root that the harp plays, if it does. */
  readonly harp: readonly (number | null)[];
  /** The half beats on which a drum is tapped. */
  readonly drum: readonly number[];
}

/** A music box in F major. */
const HOME: Mood = {
  key: 65,
  scale: [0, 2, 4, 5, 7, 9, 11],
  beatsAMinute: 68,
  question: [0, 5, 3, 4],
  answer: [0, 3, 4, 0],
  bridge: [5, 2, 3, 4],
  lead: 'bell',
  rhythms: [
    [2, 2, 4],
    [3, 1, 2, 2],
    [2, 1, 1, 4],
    [4, 2, 2],
  ],
  harp: [0, null, 4, null, 7, null, 4, null],
  drum: [],
};

const BY_RULESET: Readonly<Record<string, Mood | undefined>> = {
  // A slow drift of bells over a pulse, in B flat Lydian.
  armada: {
    key: 58,
    scale: [0, 2, 4, 6, 7, 9, 11],
    beatsAMinute: 88,
    question: [0, 1, 5, 4],
    answer: [0, 2, 1, 0],
    bridge: [5, 2, 4, 1],
    lead: 'bell',
    rhythms: [
      [6, 2],
      [3, 3, 2],
      [4, 2, 2],
      [2, 1, 1, 4],
    ],
    harp: [0, 4, 7, 4, 9, 4, 7, 4],
    drum: [0, 5],
  },
  // A slow waltz for flute and harp, in D Dorian.
  fantasy: {
    key: 62,
    scale: [0, 2, 3, 5, 7, 9, 10],
    beatsAMinute: 84,
    question: [0, 6, 2, 4],
    answer: [0, 3, 6, 0],
    bridge: [2, 6, 3, 4],
    lead: 'flute',
    rhythms: [
      [3, 1, 2],
      [2, 2, 2],
      [4, 1, 1],
      [2, 1, 1, 2],
    ],
    harp: [0, 4, 7, 9, 7, 4],
    drum: [],
  },
  // A temple procession in E Phrygian dominant.
  pantheon: {
    key: 64,
    scale: [0, 1, 4, 5, 7, 8, 10],
    beatsAMinute: 76,
    question: [0, 3, 6, 1],
    answer: [0, 6, 1, 0],
    bridge: [3, 6, 3, 1],
    lead: 'flute',
    rhythms: [
      [4, 1, 1, 2],
      [3, 1, 4],
      [2, 2, 3, 1],
      [1, 1, 2, 4],
    ],
    harp: [0, null, null, 4, 7, null, 4, null],
    drum: [0, 3, 6],
  },
  // A distant march in A minor.
  skirmish: {
    key: 57,
    scale: [0, 2, 3, 5, 7, 8, 10],
    beatsAMinute: 96,
    question: [0, 5, 2, 6],
    answer: [0, 5, 6, 0],
    bridge: [3, 0, 5, 4],
    lead: 'horn',
    rhythms: [
      [3, 1, 4],
      [3, 3, 2],
      [2, 1, 1, 4],
      [4, 3, 1],
    ],
    harp: [0, null, 4, 7, null, 4, 7, 4],
    drum: [0, 3, 4],
  },
};

/** The mood of a ruleset's games. Anything else has the home screen's. */
export function moodOf(ruleset: string): Mood {
  return BY_RULESET[ruleset] ?? HOME;
}
