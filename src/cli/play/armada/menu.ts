/** The legal moves as a short numbered menu. A ship is one entry, whatever its slot. */

import type { Move } from '../../../core/ruleset.ts';
import type { Armada } from '../../../rulesets/armada/armada.ts';
import { actionOf } from '../../../rulesets/armada/moves.ts';
import { whyGrounded, whyUnplayable } from '../../../rulesets/armada/play/obstacles.ts';
import { type ArmadaView, cardAt, type PieceView } from '../../../rulesets/armada/view.ts';
import { END_WORDS } from '../choice.ts';
import { seatOf, showCard } from './show.ts';

export interface Entry {
  readonly label: string;
  /** What may be typed for it besides its number. */
  readonly names: readonly string[];
  /** For a ship, one for each empty slot. */
  readonly moves: Move[];
  /** Whether it needs a slot. */
  readonly ship: boolean;
}

/** A card of the hand, or the flagship, that cannot be played now. */
export interface Held {
  readonly label: string;
  readonly names: readonly string[];
  readonly reason: string;
}

export function namesOf(game: Armada, view: ArmadaView, card: number): string[] {
  const { title, id } = cardAt(game.content, view, card);
  return [title, id];
}

function entryFor(game: Armada, view: ArmadaView, move: Move): Entry {
  const { hand, flagship, ships, structures } = view.bases[seatOf(view)];
  const action = actionOf(move);
  const entry = (label: string, names: readonly string[], ship = false): Entry => ({
    label,
    names,
    moves: [move],
    ship,
  });
  const label = game.label(view, move);
  switch (action.kind) {
    case 'play': {
      const held = (hand ?? [])[action.hand];
      return entry(
        `Play ${showCard(game, view, held.card, held)}`,
        namesOf(game, view, held.card),
        cardAt(game.content, view, held.card).look.kind === 'ship',
      );
    }
    case 'launch':
      return entry(
        `Launch ${showCard(game, view, flagship?.card ?? 0)}`,
        [...namesOf(game, view, flagship?.card ?? 0), 'flagship', 'launch'],
        true,
      );
    case 'activate': {
      const { card } = { ship: ships[action.slot], structure: structures[action.slot], environment: view.environment }[
        action.where
      ] as PieceView;
      const { charge } = game.catalogue.cards[card].bindings[action.ability].ability.modifiers;
      const where = action.where === 'ship' ? ` (slot ${action.slot + 1})` : '';
      return entry(`${label}${where}${charge === undefined ? '' : ` [${charge.text}]`}`, namesOf(game, view, card));
    }
    case 'face':
      return entry(label, [label, `face ${action.seat + 1}`]);
    case 'choose': {
      const option = view.choice?.options[action.option];
      if (option === undefined || option.zone === 'player') return entry(label, [label.replace('Choose ', ''), 'base']);
      const shown =
        option.zone === 'board' || option.zone === 'aside' ? label : `Choose ${showCard(game, view, option.card)}`;
      return entry(shown, namesOf(game, view, option.card));
    }
    case 'end':
      return entry(label, [...END_WORDS, 'attack', 'a']);
  }
}

/** Like cards are one entry. Changes of facing come last, so that move 1 always brings the end nearer. */
export function menuOf(game: Armada, view: ArmadaView, moves: readonly Move[]): Entry[] {
  const entries = new Map<string, Entry>();
  const turns = (move: Move): number => +(actionOf(move).kind === 'face');
  for (const move of moves.toSorted((a, b) => turns(a) - turns(b))) {
    const entry = entryFor(game, view, move);
    const alike = entries.get(entry.label);
    if (alike === undefined) entries.set(entry.label, entry);
    else if (alike.ship && !alike.moves.some((other) => slotIn(other) === slotIn(move))) alike.moves.push(move);
  }
  return [...entries.values()];
}

/** Counted from 1. */
export function slotIn(move: Move): number {
  const action = actionOf(move);
  return 'slot' in action ? action.slot + 1 : 0;
}

export function heldBack(game: Armada, view: ArmadaView, moves: readonly Move[]): Held[] {
  const seat = seatOf(view);
  const { hand, flagship } = view.bases[seat];
  const actions = moves.map(actionOf);
  const held = (hand ?? []).flatMap((piece, place): Held[] =>
    actions.some((action) => action.kind === 'play' && action.hand === place)
      ? []
      : [
          {
            label: showCard(game, view, piece.card, piece),
            names: namesOf(game, view, piece.card),
            reason: whyUnplayable(game, view, seat, place),
          },
        ],
  );
  if (flagship?.state !== 'hand' || actions.some(({ kind }) => kind === 'launch')) return held;
  const names = [...namesOf(game, view, flagship.card), 'flagship', 'launch'];
  return [...held, { label: showCard(game, view, flagship.card), names, reason: whyGrounded(game, view, seat) }];
}
