import type { ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import type { Armada } from '../../../rulesets/armada/armada.ts';
import { LabelledCard } from '../../rules/LabelledCard.tsx';
import { type Step, Steps } from '../../rules/Steps.tsx';
import type { RulesProps } from '../board.ts';
import { Glossary } from '../table/pieces/traits.tsx';
import { rulesOf } from './spots.ts';
import { BASE_STATS, glossaryOf, termOf } from './traits.ts';

const EMPTY_DECK = {
  nothing: false,
  fatigue: 'Drawing from an empty deck costs 1 hit point, then 2, and so on.',
  loss: 'A player who must draw from an empty deck is defeated too.',
} as const;

function stepsOf({ terms, flagships }: Armada): Step[] {
  const flagship: Step = [
    'Launch your flagship.',
    'It waits beside your hand until it is assembled: its number counts down each turn after your first.',
    'Then play it like any other ship.',
  ];
  return [
    [
      'Destroy every enemy base.',
      `Each starts with ${counted(terms.startingHealth, 'hit point')}.`,
      EMPTY_DECK[terms.emptyDeck],
    ],
    [
      'Each turn, you gain energy and draw a card.',
      `Your base makes ${terms.baseEnergy} energy in its colour, and structures make more, so build them early.`,
      'Energy that you do not spend is kept.',
      `A hand holds ${counted(terms.handLimit, 'card')}.`,
    ],
    [
      'Play the lit cards: press one, or drag it onto the table.',
      `A ship takes one of your ${counted(terms.shipSlots, 'slot')}, and stays there.`,
      `A structure stands on your base, which has room for ${terms.structureSlots}.`,
      'An action works once. An environment works for everyone, until the next one replaces it.',
      'A lit card in play has an ability to use.',
    ],
    [
      'End your turn, and your ships attack.',
      'Each hits the ship opposite, or the base if that slot is empty: an arrow there shows how hard.',
      'A ship does not attack on the turn it arrives. Damage stays, and a ship with no defense left goes to the scrapyard.',
    ],
    ...(flagships ? [flagship] : []),
    [
      'With several enemies, choose whom to face.',
      'Press an enemy’s name on your turn, and your ships line up against theirs. Press an ally’s to see their fleet.',
      'The last team standing wins. If your base falls first, you may leave, watch, or take over a computer ally.',
    ],
  ];
}

const LABELS = {
  cost: ['Cost', 'The energy that you pay: so much of each colour. Grey is any colour.'],
  name: ['Name', 'Its faction and its kind are at the foot of the card.'],
  text: ['Abilities', 'What it does, and when.'],
  attack: ['Attack', 'The damage that it deals each turn.'],
  defense: ['Defense', 'The damage that destroys it.'],
} as const;

export function Rules({ game, pictures, mode }: RulesProps): ReactNode {
  const base = BASE_STATS.map(termOf);
  const words = glossaryOf({ text: game.cards.map(({ text }) => text).join(' ') });
  return (
    <>
      <Steps steps={stepsOf(rulesOf(mode))} />
      <h2>Reading a card</h2>
      <LabelledCard game={game} pictures={pictures} pool={mode.ruleset.pool} labels={LABELS} />
      <h2>A base’s four stats</h2>
      <Glossary traits={base} />
      <h2>Words and badges</h2>
      <Glossary
        traits={[
          termOf('asleep'),
          termOf('ability'),
          ...words.filter((term) => !base.some(({ word }) => word === term.word)),
        ]}
      />
      <p>
        To read a card, point at it or hold a finger on it. With a keyboard, the arrow keys move among the cards and
        Enter uses one. A number picks a card from your hand, and then a slot. F picks the flagship, T turns to the next
        enemy, and E ends your turn.
      </p>
    </>
  );
}
