/** What a person types in Armada. */

import { InputError } from '../../../core/errors.ts';
import type { Move } from '../../../core/ruleset.ts';
import { series } from '../../../core/words.ts';
import type { Armada } from '../../../rulesets/armada/armada.ts';
import type { ArmadaView } from '../../../rulesets/armada/view.ts';
import type { FollowUp } from '../board.ts';
import { chooseFrom } from '../choice.ts';
import { type Entry, type Held, heldBack, menuOf, slotIn } from './menu.ts';
import { seatOf, showShip } from './show.ts';

function inSlot({ moves }: Entry, typed: string): Move {
  const slots = moves.map((move) => String(slotIn(move)));
  const at = slots.indexOf(typed.replace(/^slot /, ''));
  if (at < 0) throw new InputError(`Choose an empty slot: ${series(slots, 'or')}.`);
  return moves[at];
}

/** Asks for a ship's slot. The answer is the slot's own number; if that is taken, 1 is the first that is empty. */
function slotQuestion(game: Armada, view: ArmadaView, entry: Entry): FollowUp {
  const { ships } = view.bases[view.bases[seatOf(view)].facing];
  const shown = entry.moves.map(slotIn).map((slot) => {
    const rival = ships[slot - 1];
    return `${slot} - facing ${rival === null ? 'the base' : showShip(game, view, rival)}`;
  });
  return {
    prompt: 'Slot',
    shown: ['Which slot?', ...shown],
    help: ['Type the number of an empty slot, or back.'],
    read: (typed) => (typed === '1' ? entry.moves[0] : inSlot(entry, typed)),
  };
}

export function readMove(game: Armada, typed: string, view: ArmadaView, moves: readonly Move[]): Move | FollowUp {
  const menu = menuOf(game, view, moves);
  const held = view.choice === null ? heldBack(game, view, moves) : [];
  const bare = typed.replace(/^(play|p|use|u|activate|choose|launch) (?=\S)/, '');
  const isName = menu.some(({ names }) => names.some((name) => name.toLowerCase() === bare));
  const [, what = bare, slot] =
    (!isName && !/^face\b/.test(bare) && /^(.+?)[ ,]+(?:(?:in|at|slot) )*(\d+)$/.exec(bare)) || [];
  const options = /^\d*$/.test(what) ? menu : [...menu, ...held];
  const found = chooseFrom<Entry | Held>('move', what, options, ({ names }) => names);
  if ('reason' in found) throw new InputError(`You cannot play ${found.names[0]} now. ${found.reason}`);
  if (!found.ship && slot !== undefined)
    throw new InputError('That move takes no slot. Type just its number or its name.');
  if (slot !== undefined) return inSlot(found, slot);
  return found.moves.length === 1 ? found.moves[0] : slotQuestion(game, view, found);
}
