/** Writes a sandbox, and what was played in it, as a scenario. */
import { dequal } from 'dequal';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Replay } from '../core/replay.ts';
import type { Seat } from '../core/ruleset.ts';
import type { NamedMove, StandingPosition } from '../core/staging.ts';
import { bare } from '../core/staging.ts';
import { counted } from '../core/words.ts';
import { sayOutcome } from './expectations.ts';
import { sayMove } from './moves.ts';
import { type Names, ownerName } from './names.ts';
import type { Run } from './run.ts';
import type { Sandbox } from './sandbox.ts';
import { runScenarios } from './scenarios.ts';

/** A longer pile is checked by its size. */
const MOST_CARDS_LISTED = 10;
/** The pile whose cards are checked with their attack and defense. */
const IN_PLAY = 'board';

function moveLines(names: Names, run: Run, moves: Replay['moves']): string[] {
  const lines: string[] = [];
  function make(seat: Seat, move: NamedMove): void {
    lines.push(sayMove(names, seat, move));
    run.make(seat, move);
  }
  for (const [seat, move] of moves) {
    // A scenario spells out the ends of turns that the rules passed by themselves.
    while (run.paused) make(run.position.active, run.moves(run.position.active)[0]);
    make(seat, run.moves(seat).find((named) => named.move === move) as NamedMove);
  }
  return lines;
}

/** All that has changed; or, with nothing to compare, the size of each pile. */
function expectations(names: Names, now: StandingPosition, before: StandingPosition | undefined): string[] {
  return now.sides.flatMap(({ amounts, piles }, seat) => {
    const was = before?.sides[seat];
    const numbers = Object.entries(amounts).filter(([name, value]) => was && was.amounts[name] !== value);
    const lists = Object.entries(piles).flatMap(([pile, cards]) => {
      if (was === undefined ? cards.length === 0 : dequal(was.piles[pile], cards)) return [];
      if (was === undefined || cards.length > MOST_CARDS_LISTED) return [[pile, counted(cards.length, 'card')]];
      const written = cards.map(({ card, numbers: { attack, defense } }) => {
        const fights = pile === IN_PLAY && attack >= 0 && defense >= 0;
        return `${names.write(bare(card))}${fights ? ` ${attack}/${defense}` : ''}`;
      });
      return [[pile, written.join(', ') || 'empty']];
    });
    return [...numbers, ...lists].map(([fact, value]) => `expect ${ownerName(seat)} ${fact}: ${value}`);
  });
}

/** The text of a file that expects the moves to do what they did. Throws an `InputError` unless it passes in `game`. */
export function recordScenario(game: Game, sandbox: Sandbox, name: string, moves: Replay['moves']): string {
  const { names, ruleset } = sandbox.start;
  const run = sandbox.run(Infinity);
  const played = moveLines(names, run, moves);
  const outcome = sayOutcome(ruleset.outcome(run.state), names.seats).replace(/ wins?, .*/, ' wins');
  const text = [
    'format: 1',
    `scenario: ${name}`,
    ...sandbox.lines,
    ...played,
    ...expectations(names, run.position, moves.length > 0 ? sandbox.standing : undefined),
    `expect result: ${outcome}`,
    '',
  ].join('\n');
  const { problems, scenarios } = runScenarios(game, [{ name, text }]);
  const fault = problems[0]?.message ?? scenarios[0].failure?.expected;
  if (fault !== undefined) throw new InputError(`A scenario cannot say this yet (${fault}). Save the position alone.`);
  return text;
}
