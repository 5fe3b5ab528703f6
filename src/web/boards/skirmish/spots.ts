import type { Game } from '../../../core/game.ts';
import type { Skirmish } from '../../../rulesets/skirmish/skirmish.ts';
import type { SkirmishEvent, SkirmishView } from '../../../rulesets/skirmish/view.ts';
import type { BoardProps } from '../board.ts';

export type SkirmishProps = BoardProps<SkirmishView, SkirmishEvent>;

export const rulesOf = (game: Game): Skirmish => game.modes[0].ruleset as Skirmish;
