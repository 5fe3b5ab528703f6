import type { ReactNode } from 'react';
import { ACTIVATED } from '../../../abilities/triggers.ts';
import { counted } from '../../../core/words.ts';
import { type SkirmishTerms, UNLIMITED } from '../../../rulesets/skirmish/terms.ts';
import { LabelledCard } from '../../rules/LabelledCard.tsx';
import { type Step, Steps } from '../../rules/Steps.tsx';
import type { RulesProps } from '../board.ts';
import { Glossary, termsIn } from '../table/pieces/traits.tsx';
import { rulesOf } from './spots.ts';
import { ASLEEP } from './traits.ts';

function stepsOf(terms: SkirmishTerms, hasSpells: boolean, hasActivated: boolean): Step[] {
  const { startingHealth, drawsPerTurn, playsPerTurn, maxMana, deckSize, handLimit, boardLimit } = terms;
  const plays = playsPerTurn === 1 ? 'one card' : playsPerTurn === UNLIMITED ? 'cards' : `${playsPerTurn} cards`;
  const decks = {
    list: 'You each have a shuffled deck of all the cards.',
    sheet: 'You each play a ready-made deck.',
    random: `You each get a random deck of ${counted(deckSize, 'card')}.`,
    draft: `First you build a deck of ${counted(deckSize, 'card')}, picking one at a time.`,
  };
  const emptyDeck = {
    nothing: 'If both decks run out, the match is a draw.',
    fatigue: 'Drawing from an empty deck costs 1 health, then 2, and so on.',
    loss: 'If you must draw from an empty deck, you lose.',
  };
  return [
    [`Bring your opponent from ${startingHealth} health to 0.`, decks[terms.decks], emptyDeck[terms.emptyDeck]],
    [
      drawsPerTurn === 0 ? 'Your hand must last.' : `Each turn, you draw ${counted(drawsPerTurn, 'card')}.`,
      `The first player starts with ${counted(terms.startingHand, 'card')}.`,
      terms.secondPlayerCards > 0 && `The second gets ${terms.secondPlayerCards} more.`,
      handLimit !== UNLIMITED && `A hand holds ${handLimit}; any more are discarded.`,
    ],
    [
      `${terms.optionalPlays ? 'You may play' : 'Play'} ${plays} from your hand.`,
      maxMana > 0 && 'A card costs the mana in its top corner.',
      maxMana > 0 && `Your mana refills each turn: ${Math.min(terms.startingMana, maxMana)} at first`,
      maxMana > 0 &&
        (terms.manaPerTurn > 0 ? `and ${terms.manaPerTurn} more each time, up to ${maxMana}.` : 'and always.'),
      'A monster joins your side, and sleeps until your next turn.',
      boardLimit !== UNLIMITED && `There is room for ${boardLimit}.`,
      hasSpells && 'A spell acts once.',
    ],
    [
      terms.optionalAttacks ? 'Each monster that is awake may attack.' : 'Each monster that is awake must attack.',
      'Press it, then a lit target.',
      terms.attackPastMonsters
        ? 'It can attack a monster or your opponent.'
        : 'It can reach your opponent only when they have no monsters.',
      hasActivated && 'Press a monster to use its ability, too.',
    ],
    [
      'Attack, on the left, takes away defense, on the right.',
      'A monster with no defense left is destroyed.',
      terms.strikeBack
        ? 'A monster that is attacked strikes back.'
        : 'A monster that is attacked does not strike back.',
      terms.damageStays ? 'Damage stays.' : 'Damage heals when the turn ends.',
    ],
  ];
}

const LABELS = {
  cost: ['Cost', 'The mana that you pay to play it.'],
  name: ['Name', 'A monster keeps it on the table.'],
  text: ['Ability', 'What it does, and when. "When played" acts once, as it arrives.'],
  attack: ['Attack', 'The damage that it deals.'],
  defense: ['Defense', 'The damage that destroys it.'],
} as const;

export function Rules({ game, pictures, mode }: RulesProps): ReactNode {
  const { terms, catalogue } = rulesOf(game);
  const hasSpells = catalogue.cards.some(({ type }) => type === 'spell');
  const hasActivated = catalogue.abilities.some(({ moment }) => moment === ACTIVATED);
  return (
    <>
      <Steps steps={stepsOf(terms, hasSpells, hasActivated)} />
      <h2>Reading a card</h2>
      <LabelledCard game={game} pictures={pictures} pool={mode.ruleset.pool} labels={LABELS} />
      <h2>Words and badges</h2>
      <Glossary traits={[ASLEEP, ...termsIn({ text: game.cards.map(({ text }) => text).join(' ') })]} />
      <p>
        To read a card, point at it or hold a finger on it. With a keyboard, the arrow keys move among the lit cards and
        Enter uses one.
      </p>
    </>
  );
}
