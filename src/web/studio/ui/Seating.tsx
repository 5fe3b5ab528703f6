import type { ReactNode } from 'react';
import { type Game, isSolo, modeOf } from '../../../core/game.ts';
import { Select } from '../../ui/Select.tsx';

/** Which of a game's ways to play is meant. Either part may name something that the game no longer has. */
export interface Way {
  readonly mode?: string;
  /** Each seat's team, as in `1,2,1,2`. Empty for the mode's usual seats. */
  readonly teams?: string;
}

const TEAMS = [
  ['', '1 v 1'],
  ['1,2,1,2', '2 v 2'],
  ['1,2,2', '1 v 2'],
  ['1,2,3', 'Three, each alone'],
  ['1,2,3,4', 'Four, each alone'],
] as const;

export function wayIn(game: Game, { mode, teams = '' }: Way): Required<Way> {
  const { id, ruleset } = game.modes.find((one) => one.id === mode) ?? game.modes[0];
  return { mode: id, teams: ruleset.tailor === undefined ? '' : teams };
}

export const teamsOf = ({ teams }: Way): number[] | undefined => (teams ? teams.split(',').map(Number) : undefined);

interface SeatingProps {
  readonly game: Game;
  readonly way: Required<Way>;
  onChange(way: Required<Way>): void;
}

/** The choice of mode, and of teams where the ruleset has them. */
export function Seating({ game, way, onChange }: SeatingProps): ReactNode {
  return (
    <>
      <Select
        label={isSolo(game) ? 'Level' : 'Mode'}
        choices={game.modes.map(({ id, name }) => [id, name])}
        value={way.mode}
        onChange={(mode) => onChange({ ...way, mode })}
      />
      {modeOf(game, way.mode).ruleset.tailor && (
        <Select label="Players" choices={TEAMS} value={way.teams} onChange={(teams) => onChange({ ...way, teams })} />
      )}
    </>
  );
}
