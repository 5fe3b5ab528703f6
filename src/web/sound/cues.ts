import type { Instrument, Note } from './notes.ts';

/** Pitches `gap` seconds apart: a chord if that is 0. */
function run(instrument: Instrument, pitches: number[], gap: number, length: number, level: number, at = 0): Note[] {
  return pitches.map((pitch, place) => ({ instrument, pitch, at: at + place * gap, length, level }));
}

function sweep(instrument: Instrument, pitch: number, slide: number, length: number, level: number, at = 0): Note {
  return { instrument, pitch, slide, at, length, level };
}

/** Good news rises and bad news falls. */
const EFFECTS = {
  click: [sweep('drum', 81, -7, 0.06, 0.26)],
  card: [sweep('breath', 100, -14, 0.16, 0.7), sweep('drum', 58, -6, 0.14, 0.36, 0.06)],
  reveal: [sweep('breath', 84, 22, 0.34, 0.8), ...run('harp', [69, 76], 0, 0.4, 0.17, 0.12)],
  pointWon: run('bell', [79, 84], 0.1, 0.6, 0.32),
  pointLost: run('harp', [58, 53], 0.14, 0.55, 0.36),
  tie: run('harp', [67, 67], 0.13, 0.25, 0.34),
  hit: [sweep('drum', 55, -17, 0.24, 0.52), sweep('breath', 88, -12, 0.13, 0.8)],
  death: [sweep('horn', 55, -19, 0.6, 0.22), sweep('breath', 78, -26, 0.6, 0.8)],
  ability: run('bell', [81, 86, 88, 93], 0.045, 0.35, 0.19),
  coin: run('bell', [91, 96], 0.06, 0.25, 0.22),
  frost: [sweep('breath', 104, 6, 0.25, 0.6), ...run('bell', [98, 93], 0.04, 0.3, 0.16)],
  merge: [...run('harp', [64, 68, 71], 0.16, 0.4, 0.28), ...run('bell', [76, 83, 88], 0, 1, 0.14, 0.62)],
  battle: [sweep('drum', 50, -10, 0.3, 0.45), ...run('horn', [52, 59], 0.18, 0.45, 0.22)],
  beam: [sweep('flute', 96, -26, 0.2, 0.2), sweep('breath', 102, -16, 0.16, 0.5)],
  explosion: [
    sweep('drum', 48, -20, 0.9, 0.5),
    sweep('breath', 84, -40, 1.5, 0.9),
    sweep('drum', 44, -16, 0.8, 0.4, 0.35),
  ],
  yourTurn: run('flute', [67, 74], 0.16, 0.45, 0.22),
} satisfies Record<string, Note[]>;

/** Never left out, and the music makes way for them. */
const FANFARES = {
  won: [
    ...run('horn', [60, 64, 67], 0.14, 0.24, 0.28),
    ...run('horn', [72, 67], 0.26, 0.3, 0.28, 0.42),
    ...run('horn', [60, 67, 72, 76], 0, 1.5, 0.12, 0.84),
    ...run('bell', [84, 88, 91], 0.09, 1.1, 0.09, 0.84),
  ],
  lost: [...run('flute', [67, 65, 63], 0.36, 0.55, 0.24), ...run('horn', [48, 51, 55, 60], 0, 1.6, 0.1, 1.1)],
  drawn: [...run('harp', [67, 72, 67], 0.24, 0.6, 0.32), ...run('flute', [60, 67, 74], 0, 1.2, 0.12, 0.75)],
  trophy: [
    ...run('harp', [72, 74, 76, 79, 81, 84, 86, 88], 0.06, 0.5, 0.18),
    ...run('bell', [84, 91, 96, 91, 96], 0.13, 1.2, 0.18, 0.55),
  ],
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof EFFECTS | keyof typeof FANFARES;

export const CUES: Readonly<Record<Cue, readonly Note[]>> = { ...EFFECTS, ...FANFARES };

export function isFanfare(cue: Cue): boolean {
  return cue in FANFARES;
}
