import type { Game, Mode } from '../../core/game.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import type { OpenGame } from '../open-game.ts';
import { gameLink } from '../router.ts';

/** What has been chosen on the way to a match. It lives in the address, so Back and reload keep it. */
export interface Plan {
  readonly mode: Mode;
  /** Different cards of the mode's pool, but perhaps too few or too many. */
  readonly deck: readonly CardIndex[];
}

/** Leaves out whatever the game no longer has. */
export function planOf(game: Game, modeId: string | null, cardIds: readonly string[]): Plan {
  const mode = game.modes.find(({ id }) => id === modeId) ?? game.modes[0];
  const wanted = new Set(mode.ruleset.deckSize === 0 ? [] : cardIds);
  return { mode, deck: mode.ruleset.pool.filter((card) => wanted.has(game.cards[card].id)) };
}

export function readPlan(game: Game, query: URLSearchParams): Plan {
  return planOf(game, query.get('mode'), query.getAll('card'));
}

export function isComplete({ mode, deck }: Plan): boolean {
  return deck.length === mode.ruleset.deckSize;
}

export function planLink({ id, game }: OpenGame, screen: 'deck' | 'opponent', { mode, deck }: Plan): string {
  const cards = deck.map((card) => ['card', game.cards[card].id]);
  return gameLink(id, screen, new URLSearchParams([['mode', mode.id], ...cards]));
}

/** The first thing to choose once the mode is known. */
export function linkAfterMode(open: OpenGame, mode: Mode): string {
  return planLink(open, mode.ruleset.deckSize === 0 ? 'opponent' : 'deck', { mode, deck: [] });
}

/** The screen before that: the modes, or the menu of a game with only one. */
export function linkToModes({ id, game }: OpenGame): string {
  return game.modes.length > 1 ? gameLink(id, 'mode') : gameLink(id);
}

/** Where Play leads. */
export function playLink(open: OpenGame): string {
  return open.game.modes.length > 1 ? linkToModes(open) : linkAfterMode(open, open.game.modes[0]);
}
