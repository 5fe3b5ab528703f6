import type { ReactNode } from 'react';
import { counted, series } from '../../../core/words.ts';
import type { FantasyGame } from '../../../rulesets/fantasy/content.ts';
import type { Duel } from '../../../rulesets/fantasy/duel/duel.ts';
import { LabelledCard } from '../../rules/LabelledCard.tsx';
import { type Step, Steps } from '../../rules/Steps.tsx';
import { Words } from '../../rules/Words.tsx';
import type { RulesProps } from '../board.ts';

const LABELS = {
  name: ['Name', 'A deck holds each card only once.'],
  stats: ['Stats', 'You name one of these. In a match, an arrow marks a number that has gone up or down.'],
  text: ['Ability', 'It works by itself, at the moment that it names.'],
} as const;

/** Each is explained if a card of the mode uses it. */
const PHRASES = [
  ['When played', 'As the card is turned up, before the numbers are compared.'],
  ['When this wins', 'After the numbers are compared, if this card scored.'],
  ['When this loses', 'After the numbers are compared, if the other card scored.'],
  ['If', 'It is checked once both cards are turned up, when both named stats are known.'],
  ['This round', 'The change ends with the round. A change by any other "When" ability lasts for the match.'],
] as const;

export function Rules({ game, pictures, mode }: RulesProps): ReactNode {
  const { stats, environments, cards } = game as FantasyGame;
  const { terms } = mode.ruleset as Duel;
  const { pool, deckSize, handSize, rounds, crossed, environmentLasts } = terms;
  const lower = stats.filter(({ lowerIsBetter }) => lowerIsBetter).map(({ name }) => name);
  const places = terms.environments.map((at) => environments[at]).filter(({ text }) => text !== '');
  const [yours, theirs] = [stats[0].name, stats[stats.length - 1].name];
  const queued = deckSize - handSize;
  const texts = pool.map((card) => cards[card].text).join(' ');
  const steps: (Step | false)[] = [
    [
      `Choose a deck of ${counted(deckSize, 'card')}.`,
      queued > 0 ? `Your hand holds ${handSize}, and your queue the other ${queued}.` : 'You hold them all.',
    ],
    [
      'Each round, choose a card and one of its stats.',
      `A stat is a number on the card, such as ${yours}. Your opponent chooses in secret, and may name a different stat.`,
    ],
    crossed && [
      'Each card adds up both named stats.',
      stats.length > 1 && `If you name ${yours} and they name ${theirs}, each brings ${yours} plus ${theirs}.`,
      'If you both name one stat, it counts twice. Name the stat in which you expect the biggest lead.',
    ],
    [
      `The higher ${crossed ? 'total' : 'number'} scores a point.`,
      'Equal numbers score nothing.',
      lower.length > 0 && `For ${series(lower)}, lower is better.`,
    ],
    places.length > 0 && [
      'The environment changes stats for both players.',
      'The cards show the changed numbers.',
      environmentLasts < rounds
        ? `A new one comes after every ${counted(environmentLasts, 'round')}, and you see it coming.`
        : 'It stays for the whole match.',
    ],
    queued > 0 && [
      'Your card goes to the back of your queue,',
      'and the next one joins your hand. When you cannot win a round, spend a weak card and save a strong one.',
    ],
    [
      `Most points after ${counted(rounds, 'round')} wins the match.`,
      'Equal points is a draw.',
      terms.endsEarly && 'It ends sooner if one player can no longer be caught.',
    ],
  ];
  return (
    <>
      <Steps steps={steps} />
      <h2>Reading a card</h2>
      <LabelledCard game={game} pictures={pictures} pool={pool} labels={LABELS} />
      <Words
        title="Words on the cards"
        entries={PHRASES.filter(([words]) => new RegExp(`\\b${words}\\b`, 'i').test(texts))}
      />
      <Words title="Environments" entries={places.map(({ name, text }) => [name, text])} />
      <p>With a keyboard, press a card's number and then a stat's, or use the arrow keys and Enter.</p>
    </>
  );
}
