/** Armada's own effects on cards, and its versions of shared ones that must know of structures and flagships. */
import { type EffectDefinition, FALLEN, HELD, ON_BOARD } from '../../../abilities/effects/effect.ts';
import { adapted } from '../../../abilities/effects/effects.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { nearestSlot, putInSlot, slotOf, takenSlots } from '../../../abilities/play/slots.ts';
import { opponentOf } from '../../../abilities/play/table.ts';
import { ASIDE, BOARD, DECK, GONE, HAND, TOKEN, type Unit } from '../../../abilities/play/unit.ts';
import { unitWorth } from '../../../abilities/worth/worth.ts';
import { below, pick } from '../../../core/rng.ts';
import { counted } from '../../../core/words.ts';
import { laneWorth } from '../bots/lanes.ts';
import { FLAGSHIP } from '../play/base.ts';
import { ASSEMBLE, gaugeOf, setGauge } from '../play/gauges.ts';
import { raiseLeaving, recall, scrap, withdraw } from '../play/leaving.ts';

const IN_PLAY = ON_BOARD | (1 << ASIDE);

const WAYS = {
  left: 'one slot to the left',
  right: 'one slot to the right',
  random: 'to a random empty slot',
  open: 'to the nearest empty slot that faces no ship',
} as const;
type Way = keyof typeof WAYS;

/** The slots that a ship could end in. */
function destinations({ table, catalogue }: Scope, ship: Unit, way: Way): number[] {
  const size = catalogue.dialect.boardLimit;
  const slot = slotOf(ship);
  let free = ~takenSlots(table.sides[ship.owner].board) & ((1 << size) - 1);
  if (way === 'open') {
    const opposed = takenSlots(table.sides[opponentOf(table, ship.owner)].board);
    free &= (opposed >> slot) & 1 ? ~opposed : 0;
    return free === 0 ? [] : [nearestSlot(free, slot)];
  }
  if (way !== 'random') free &= way === 'left' ? (1 << slot) >> 1 : 2 << slot;
  return Array.from({ length: size }, (_, at) => at).filter((at) => (free >> at) & 1);
}

const move: EffectDefinition = {
  word: 'move',
  summary: 'Moves ships to other slots of their own side. One with nowhere to go stays.',
  values: '`left`, `right`, `random`, or `open` for the nearest slot that faces no ship',
  reach: ON_BOARD,
  build(values) {
    const way = values.word(Object.keys(WAYS) as Way[]);
    return {
      amounts: [],
      apply(scope, ship) {
        const slots = destinations(scope, ship, way);
        if (slots.length === 0) return;
        putInSlot(scope.table.sides[ship.owner].board, ship, pick(scope.table.rng, slots));
        scope.tell('moved', ship);
      },
      say: (words) => `move ${words.targets} ${WAYS[way]}`,
      worth(scope, ship) {
        const slots = destinations(scope, ship, way);
        const here = laneWorth(scope, ship, slotOf(ship), false);
        return slots.reduce((sum, slot) => sum + (laneWorth(scope, ship, slot, false) - here) / slots.length, 0);
      },
      changes: (scope, ship) => destinations(scope, ship, way).length > 0,
    };
  },
};

function shuffleIn(scope: Scope, unit: Unit): void {
  const { table, catalogue } = scope;
  const from = unit.zone;
  if (!withdraw(scope, unit)) return;
  const { deck } = table.sides[unit.owner];
  if ((unit.flags & TOKEN) === 0) {
    const card = catalogue.reachesDecks ? scope.make(unit.card, unit.owner, DECK) : unit.card;
    deck.splice(below(table.rng, deck.length + 1), 0, card);
  }
  const ref = { ...scope.ref(unit), zone: from === HAND ? 'hand' : 'gone' } as const;
  scope.log?.push({ type: 'shuffled', unit: ref, cause: scope.why() });
  raiseLeaving(scope, unit, from);
}

const isFlying = ({ flags, zone }: Unit): boolean => (flags & FLAGSHIP) !== 0 && zone === BOARD;

/** `card` is what a card in hand is worth. */
export const shipEffects = (card: number): EffectDefinition[] => [
  move,
  {
    word: 'return to deck',
    summary: "Shuffles cards into their owner's deck, as printed. A token vanishes, and a flagship returns to hand.",
    values: '',
    reach: IN_PLAY | FALLEN | (1 << HAND),
    build: () => ({
      amounts: [],
      apply: (scope, target) => (isFlying(target) ? recall(scope, target) : shuffleIn(scope, target)),
      say: ({ taken, own, plural }) =>
        `shuffle ${taken} into ${own ? 'your deck' : plural ? "their owners' decks" : "its owner's deck"}`,
      sacrifice: true,
      worth: (scope, target) =>
        (IN_PLAY >> target.zone) & 1 ? -0.9 * unitWorth(scope, target) : target.zone === HAND ? -card : card / 10,
    }),
  },
  {
    word: 'change assemble',
    summary: 'Adds to the assemble count of cards in a hand or deck, or takes from it, down to 0.',
    values: 'a change, such as `+1`',
    reach: HELD,
    inPlace: true,
    build(values) {
      const amount = values.signedAmount();
      const made = (unit: Unit, change: number): number => Math.min(99, Math.max(change, 0 - gaugeOf(unit, ASSEMBLE)));
      const span = (size: string): string => `${size} ${size === '1' ? 'turn' : 'turns'}`;
      return {
        amounts: [amount],
        apply(scope, target, amounts) {
          const change = made(target, amounts[0]);
          if (change === 0) return;
          setGauge(target, ASSEMBLE, gaugeOf(target, ASSEMBLE) + change);
          const text = `needs ${counted(gaugeOf(target, ASSEMBLE), 'turn')} to assemble`;
          scope.log?.push({ type: 'changed', unit: scope.ref(target), text, cause: scope.why() });
        },
        say(words) {
          const signed = words.signed(amount);
          return `${words.doing('take', 'takes')} ${span(signed.slice(1))} ${signed.startsWith('−') ? 'less' : 'more'} to assemble`;
        },
        worth: (_scope, target, amounts) => (-card / 4) * Math.min(3, made(target, amounts[0])),
        changes: (_scope, target, amounts) => made(target, amounts[0]) !== 0,
      };
    },
  },
  adapted(
    'destroy',
    ({ apply }) => ({
      apply: (scope, target, ...rest) => (target.zone === ASIDE ? scrap(scope, target) : apply(scope, target, ...rest)),
    }),
    { reach: IN_PLAY, inPlace: false },
  ),
  adapted(
    'return to hand',
    ({ apply }) => ({
      apply(scope, target, ...rest) {
        const from = target.zone;
        if (isFlying(target)) return recall(scope, target);
        apply(scope, target, ...rest);
        if (target.zone === GONE) raiseLeaving(scope, target, from);
      },
      worth(scope, target) {
        const regained = card + scope.cardOf(target).arrivalWorth / 2;
        return (IN_PLAY >> target.zone) & 1 ? regained - unitWorth(scope, target) : regained;
      },
    }),
    { reach: IN_PLAY | FALLEN },
  ),
  adapted('take control', ({ apply, worth }) => ({
    apply: (scope, target, ...rest) => (isFlying(target) ? undefined : apply(scope, target, ...rest)),
    worth: (scope, target, amounts) => (isFlying(target) ? 0 : worth(scope, target, amounts)),
  })),
];
