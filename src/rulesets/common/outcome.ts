import type { Table } from '../../abilities/play/table.ts';
import type { Outcome } from '../../core/ruleset.ts';

/** For a view, which is JSON. The abilities that looped are in its table. */
export const viewOutcome = (outcome: Outcome | undefined): Outcome | null =>
  outcome === undefined ? null : { winners: outcome.winners, drawn: outcome.drawn };

export const sampleOutcome = (seen: Outcome | null, { aborted }: Table): Outcome | undefined =>
  seen === null ? undefined : { winners: seen.winners, drawn: seen.drawn, aborted };
