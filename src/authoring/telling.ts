/** Turns a ruleset's sentences into events. */
import { address, type Company } from '../core/address.ts';
import type { CardIndex, GameEvent, Log, Seat, Viewer } from '../core/ruleset.ts';
import { capitalise, series } from '../core/words.ts';
import type { Tell } from './rules.ts';

/** It holds its sentence for a spectator and then for each seat. Once redacted, it holds one, and nothing else. */
export interface Told extends GameEvent {
  readonly sentences: readonly string[];
  readonly card?: CardIndex;
}

/** Logs an event with its sentence. */
export type Recorder = (event: Omit<Told, 'sentences'>, sentence: Parameters<Tell>[0]) => void;

const SILENT: Tell = () => {};
const recorders = new WeakMap<Tell, Recorder>();

/** Undefined if nobody is listening. */
export const recorderOf = (tell: Tell | undefined): Recorder | undefined =>
  tell === undefined || tell === SILENT ? undefined : recorders.get(tell);

export function tellTo(log: Log<Told> | undefined, seats: number): Tell {
  if (log === undefined) return SILENT;
  const viewers: Viewer[] = ['spectator', ...Array(seats).keys()];
  const record: Recorder = (event, sentence) => {
    const sentences = viewers.map((viewer) => String(typeof sentence === 'function' ? sentence(viewer) : sentence));
    log.push({ ...event, sentences });
  };
  const tell: Tell = (sentence, card) =>
    record(card === undefined ? { type: 'told' } : { type: 'played', card }, sentence);
  recorders.set(tell, record);
  return tell;
}

export function sayEnding(winners: readonly Seat[] | 'draw', viewer: Viewer, company: Company): string {
  if (winners === 'draw') return 'The match is a draw.';
  if (winners.length === 0) return viewer === 'spectator' ? 'Nobody wins.' : 'You lose.';
  const won = winners.map((seat) => address(seat, viewer, company));
  return `${capitalise(won.length === 1 ? won[0].does('win') : `${series(won.map(({ name }) => name))} win`)}.`;
}

export function redactTold({ sentences }: Told, viewer: Viewer): Told | undefined {
  const sentence = sentences[viewer === 'spectator' ? 0 : viewer + 1];
  return sentence === '' ? undefined : { type: 'told', sentences: [sentence] };
}
