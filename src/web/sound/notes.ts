/** Music and cues are both written as lists of notes. */

export type Instrument = 'harp' | 'bell' | 'flute' | 'horn' | 'pad' | 'bass' | 'drum' | 'breath';

export interface Note {
  readonly instrument: Instrument;
  /** A MIDI number: 60 is middle C. */
  readonly pitch: number;
  /** Seconds from the start of the passage. */
  readonly at: number;
  /** Seconds until it is silent. */
  readonly length: number;
  /** Its peak, where 1 is the most that a speaker takes. */
  readonly level: number;
  /** Semitones that it slides by as it sounds. */
  readonly slide?: number;
}

export function lengthOf(notes: readonly Note[]): number {
  return Math.max(...notes.map(({ at, length }) => at + length));
}
