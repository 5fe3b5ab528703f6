/** The legal moves as a short numbered menu, in which every number is one that can be played. */
import { NOTHING_TO_CHOOSE } from '../../../abilities/perspective/view.ts';
import type { Move } from '../../../core/ruleset.ts';
import { type Action, actionOf } from '../../../rulesets/skirmish/moves.ts';
import type { Skirmish } from '../../../rulesets/skirmish/skirmish.ts';
import type { SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { ENEMY, ME, showCard, showInHand, showInPlay, showOption, showUnit } from './show.ts';

export interface Entry {
  readonly kind: Action['kind'];
  /** Its card's place in the hand or on the board, or the option's place. */
  readonly place: number;
  readonly label: string;
  /** What may be typed for it besides its number. */
  readonly names: readonly string[];
  /** For an attacker, one for each target. */
  readonly moves: Move[];
}

export function namesOf({ catalogue }: Skirmish, card: number): string[] {
  const { name, title, id } = catalogue.cards[card];
  return [name, title, id, name.replace(/^\W*\w\./, '')];
}

export const ENEMY_NAMES = ['the enemy', 'enemy', 'opponent', 'face', 'player'];

export function showTarget(game: Skirmish, view: SkirmishView, move: Move): string {
  const action = actionOf(move);
  return action.kind === 'attack' && action.target !== null
    ? showInPlay(game, view, ENEMY, action.target)
    : 'the enemy';
}

function entryFor(game: Skirmish, view: SkirmishView, move: Move): Entry {
  const action = actionOf(move);
  const { hand, board } = view.sides[ME];
  const entry = (place: number, label: string, names: readonly string[]): Entry => ({
    kind: action.kind,
    place,
    label,
    names,
    moves: [move],
  });
  switch (action.kind) {
    case 'play': {
      const unit = (hand ?? [])[action.hand];
      const label = `play ${showInHand(game, unit)} ${game.catalogue.cards[unit.card].text}`;
      return entry(action.hand, label.trim(), namesOf(game, unit.card));
    }
    case 'attack': {
      const unit = board[action.attacker];
      return entry(action.attacker, `attack with ${showUnit(game, unit, true)}`, namesOf(game, unit.card));
    }
    case 'activate': {
      const unit = board[action.unit];
      const { clause, modifiers } = game.catalogue.cards[unit.card].bindings[action.ability].ability;
      const price = modifiers.cost > 0 ? ` ${modifiers.cost} mana` : '';
      return entry(action.unit, `use ${showUnit(game, unit)}${price}: ${clause}`, namesOf(game, unit.card));
    }
    case 'choose': {
      if (view.choice?.options.length === 0) return entry(0, NOTHING_TO_CHOOSE.toLowerCase(), ['go on']);
      const option = view.choice?.options[action.option];
      if (option === undefined) {
        const card = view.draft?.offer[action.option] ?? 0;
        return entry(action.option, showCard(game, card), namesOf(game, card));
      }
      const players = option.seat === ME ? ['yourself', 'me', 'myself'] : ENEMY_NAMES;
      const names = option.zone === 'player' ? players : namesOf(game, option.card);
      return entry(action.option, showOption(game, view, option), names);
    }
    case 'end':
      return entry(0, 'end your turn', ['end turn']);
  }
}

export function menuOf(game: Skirmish, view: SkirmishView, moves: readonly Move[]): Entry[] {
  const entries: Entry[] = [];
  for (const move of moves) {
    const entry = entryFor(game, view, move);
    const attacker = entries.find(
      ({ kind, place }) => kind === 'attack' && entry.kind === kind && place === entry.place,
    );
    if (attacker === undefined) entries.push(entry);
    else attacker.moves.push(move);
  }
  // The player goes last, so that a monster's number as a target is most often its number on the board.
  const isPlayer = (move: Move): number => +(showTarget(game, view, move) === 'the enemy');
  for (const entry of entries) entry.moves.sort((a, b) => isPlayer(a) - isPlayer(b));
  return entries;
}
