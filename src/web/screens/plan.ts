import type { Game, Mode } from '../../core/game.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { decksOn } from '../../profile/decks.ts';
import type { OpenGame } from '../open-game.ts';
import { currentProfile } from '../profile/store.ts';
import { gameLink } from '../router.ts';

/** What has been chosen on the way to a match. It lives in the address, so Back and reload keep it. */
export interface Plan {
  readonly mode: Mode;
  /** Different cards of the mode's pool, but perhaps too few or too many. */
  readonly deck: readonly CardIndex[];
  /** A place in the ruleset's `presets`. Without one, the deal picks. */
  readonly preset?: number;
}

/** Leaves out whatever the game no longer has. */
export function planOf(
  game: Game,
  modeId: string | null,
  cardIds: readonly string[],
  presetName?: string | null,
): Plan {
  const mode = game.modes.find(({ id }) => id === modeId) ?? game.modes[0];
  const wanted = new Set(mode.ruleset.deckSize === 0 ? [] : cardIds);
  const preset = mode.ruleset.presets?.findIndex(({ name }) => name === presetName) ?? -1;
  const deck = mode.ruleset.pool.filter((card) => wanted.has(game.cards[card].id));
  return preset < 0 ? { mode, deck } : { mode, deck, preset };
}

export function readPlan(game: Game, query: URLSearchParams): Plan {
  return planOf(game, query.get('mode'), query.getAll('card'), query.get('preset'));
}

export function isComplete({ mode, deck }: Plan): boolean {
  return deck.length === mode.ruleset.deckSize;
}

export function planLink(
  { id, game }: OpenGame,
  screen: 'deck' | 'preset' | 'opponent',
  { mode, deck, preset }: Plan,
): string {
  const cards = deck.map((card) => ['card', game.cards[card].id]);
  const named = preset === undefined ? [] : [['preset', mode.ruleset.presets?.[preset].name ?? '']];
  return gameLink(id, screen, new URLSearchParams([['mode', mode.id], ...cards, ...named]));
}

/** The screen on which the mode's players choose a deck, if they do. */
export function deckScreenOf({ ruleset }: Mode): 'deck' | 'preset' | undefined {
  if (ruleset.deckSize > 0) return 'deck';
  return (ruleset.presets?.length ?? 0) > 1 ? 'preset' : undefined;
}

/** The deck screen with a kept deck. It says so if any of the cards has left the game. */
export function deckLink({ id }: OpenGame, mode: Mode, cardIds: readonly string[]): string {
  return gameLink(id, 'deck', new URLSearchParams([['mode', mode.id], ...cardIds.map((card) => ['card', card])]));
}

/** The first thing to choose once the mode is known. */
export function linkAfterMode(open: OpenGame, mode: Mode): string {
  if (open.kit.Start !== undefined) return gameLink(open.id, 'start', new URLSearchParams({ mode: mode.id }));
  const screen = deckScreenOf(mode) ?? 'opponent';
  if (screen !== 'deck') return planLink(open, screen, { mode, deck: [] });
  return deckLink(open, mode, decksOn(currentProfile(), { key: open.key, mode: mode.id }).last);
}

/** The screen before that: the modes, or the menu of a game with only one. */
export function linkToModes({ id, game }: OpenGame): string {
  return game.modes.length > 1 ? gameLink(id, 'mode') : gameLink(id);
}

/** Where Play leads. */
export function playLink(open: OpenGame): string {
  if (open.kit.Start !== undefined) return gameLink(open.id, 'start');
  return open.game.modes.length > 1 ? linkToModes(open) : linkAfterMode(open, open.game.modes[0]);
}
