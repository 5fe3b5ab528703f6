import type { ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import type { Pantheon } from '../../../rulesets/pantheon/pantheon.ts';
import { COPIES_TO_MERGE } from '../../../rulesets/pantheon/play/merging.ts';
import { topTier } from '../../../rulesets/pantheon/terms.ts';
import { LabelledCard } from '../../rules/LabelledCard.tsx';
import { type Step, Steps } from '../../rules/Steps.tsx';
import { Words } from '../../rules/Words.tsx';
import type { RulesProps } from '../board.ts';
import { Glossary, termsIn } from '../table/pieces/traits.tsx';
import { rulesOf } from './spots.ts';

function stepsOf({ content: { terms, listings, mythologies }, level }: Pantheon): Step[] {
  const { fights, bossEvery, startingGold, goldPerTurn, maxGold, tierDiscount, offerSize } = terms;
  const { enemyStats } = level;
  return [
    [
      `Get through ${counted(fights, 'fight')}, and beat the last boss.`,
      `You have ${counted(level.lives, 'life', 'lives')}, and each fight that you lose costs one.`,
      'The last boss must be beaten: anything else costs a life, and you try again.',
      enemyStats !== 0 &&
        `At this level, enemies are ${Math.abs(enemyStats)}% ${enemyStats > 0 ? 'stronger' : 'weaker'}.`,
    ],
    [
      'Shop before each fight.',
      `You get ${Math.min(startingGold, maxGold)} gold on the first turn`,
      goldPerTurn > 0 ? `and ${goldPerTurn} more each turn, up to ${maxGold}.` : 'and on every other.',
      `Gold that you do not spend is lost. A card costs ${terms.cardPrice} and sells for ${terms.salePrice}.`,
      `Reroll shows new cards for ${terms.rerollPrice}, and Freeze keeps these for the next turn.`,
      topTier(terms) > 1 && `Raise the shop's tier, up to ${topTier(terms)}, for stronger cards.`,
      topTier(terms) > 1 && tierDiscount > 0 && `That gets ${tierDiscount} cheaper each turn that you wait.`,
      mythologies.length > terms.mythologies &&
        `Each run sells ${terms.mythologies} of the ${mythologies.length} mythologies.`,
    ],
    [
      `Put up to ${terms.armyLimit} cards in your army, in order.`,
      'A card that you buy waits in your hand until you play it.',
      'The odds show your chance against the coming enemy, and change as you arrange.',
    ],
    [
      `${COPIES_TO_MERGE} copies of a card merge.`,
      'The merged card has twice the printed numbers and keeps every gain, and its abilities happen twice.',
      `You also take one of ${offerSize} cards from the next tier, free.`,
    ],
    [
      'The fight plays itself.',
      'The larger army strikes first, and then the sides take turns, each from left to right.',
      'A card strikes a random enemy, and the two damage each other. The side with cards left wins.',
      'Afterwards your army is whole again, and keeps only the changes that say "permanently".',
    ],
    [
      'Choose your road.',
      'The map shows every enemy ahead.',
      fights > bossEvery && `A boss waits every ${counted(bossEvery, 'fight')}.`,
      listings.some(({ relic }) => relic) &&
        `Beat an elite or a boss, and you take one of ${offerSize} relics, which works for the rest of the run.`,
    ],
  ];
}

const LABELS = {
  name: ['Name', 'Its tier is in the top corner, and its mythology at the foot.'],
  text: ['Ability', 'What it does, and when.'],
  attack: ['Attack', 'The damage that it deals.'],
  defense: ['Defense', 'The damage that destroys it, for one fight.'],
} as const;

const CONTROLS = [
  ['Read a card', 'Point at it, or hold a finger on it.'],
  ['Buy, play, move or sell', 'Drag the card. Or press it, then a button or a lit place.'],
  ['Arrow keys, Enter', 'Move among the cards and buttons, and press one.'],
  ['1 to 9, B, P, S', 'Pick that card of the shop, or that road on the map; buy, play, sell.'],
  ['R, F, T, M, E', 'Reroll, freeze, raise the tier, see the map, end the turn and fight.'],
  ['P, N, V, Escape', 'In a fight: pause, step, change the speed, skip.'],
] as const;

export function Rules({ game, pictures, mode }: RulesProps): ReactNode {
  const rules = rulesOf({ mode });
  return (
    <>
      <Steps steps={stepsOf(rules)} />
      <h2>Reading a card</h2>
      <LabelledCard game={game} pictures={pictures} pool={rules.pool} labels={LABELS} />
      <h2>Words and badges</h2>
      <Glossary traits={termsIn({ text: game.cards.map(({ text }) => text).join(' ') })} />
      <Words
        title="Mythologies"
        entries={rules.content.mythologies.flatMap(({ name, flavor }) => (flavor ? [[name, flavor] as const] : []))}
      />
      <Words title="Controls" entries={CONTROLS} />
    </>
  );
}
