import { InputError } from './errors.ts';
import type { Game } from './game.ts';
import type { Ruleset, Setup } from './ruleset.ts';
import { counted } from './words.ts';

function requirePlain({ seats }: Ruleset, { teams, loadouts = [] }: Setup): void {
  if (loadouts.some((loadout) => loadout !== null)) throw new InputError('Players bring no loadouts to this game.');
  if (teams === undefined || (teams.length === seats && new Set(teams).size === seats)) return;
  const alone = Array.from({ length: seats }, (_, seat) => seat + 1).join();
  throw new InputError(
    `This game has ${counted(seats, 'seat')}, each playing alone. Leave out the teams, or give ${alone}.`,
  );
}

/** The rules that a match with this setup is played by. Throws an `InputError` if there can be no such match. */
export function rulesetFor(ruleset: Ruleset, setup: Setup): Ruleset {
  if (ruleset.tailor === undefined) requirePlain(ruleset, setup);
  const tailored = ruleset.tailor?.(setup) ?? ruleset;
  checkSetup(tailored, setup);
  return tailored;
}

/** Throws an `InputError` unless the ruleset can start from this setup. */
function checkSetup(ruleset: Ruleset, { decks = [], presets = [], trial }: Setup): void {
  if (Math.max(decks.length, presets.length) > ruleset.seats)
    throw new InputError(`This game has only ${counted(ruleset.seats, 'seat')}.`);
  const pool = new Set(ruleset.pool);
  if (presets.some((preset) => preset !== null && ruleset.presets?.[preset] === undefined))
    throw new InputError('This game has no such ready-made deck.');
  if (trial !== undefined && !(pool.has(trial.card) && trial.seat >= 0 && trial.seat < ruleset.seats))
    throw new InputError('The card on trial is not one that this mode deals.');
  for (const deck of decks) {
    if (deck === null) continue;
    if (ruleset.deckSize === 0) throw new InputError('Players do not bring their own decks to this game.');
    if (deck.length !== ruleset.deckSize || new Set(deck).size !== deck.length) {
      throw new InputError(`A deck needs exactly ${counted(ruleset.deckSize, 'different card')}.`);
    }
    if (!deck.every((card) => pool.has(card))) throw new InputError('A deck holds a card that this mode does not use.');
  }
}

/** The game with every mode tailored to a setup, for `simulate`, `balance` and `survey` to play with those teams and decks. */
export function seated<Given extends Game>(game: Given, seating: Setup): Given {
  const modes = game.modes.map((mode) => ({ ...mode, ruleset: rulesetFor(mode.ruleset, seating) }));
  return { ...game, modes, seating };
}

export const withTeams = <Given extends Game>(game: Given, teams: readonly number[] | undefined): Given =>
  teams === undefined ? game : seated(game, { ...game.seating, teams });
