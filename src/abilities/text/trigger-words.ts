/** How rules text says when an ability acts. */
import type { Dialect } from '../dialect.ts';
import type { Expression } from '../expressions/expression.ts';
import { AHEAD, ALLIES, BEHIND, ENEMIES, FRIENDS, MOMENTS, SELF, type Trigger } from '../triggers.ts';
import { sayKind, withArticle } from './wording.ts';

/** By moment: the verb of a player who makes it happen. */
const DEEDS: Readonly<Record<string, string>> = { played: 'play', bought: 'buy', sold: 'sell', merged: 'merge' };

function sayNeighbour(hears: number, { noun }: Dialect, kind: Expression | undefined): string {
  if (hears === (AHEAD | BEHIND)) return withArticle(sayKind(noun, kind, false, 'adjacent'));
  const named = sayKind(noun, kind, false, '', `to its ${hears === AHEAD ? 'left' : 'right'}`);
  return kind === undefined ? `the ${named}` : withArticle(named);
}

function sayDeed(
  word: string,
  hears: number,
  { teams, fleetingTypes = ['spell', 'action'] }: Dialect,
  kind: Expression | undefined,
): string {
  const card = sayKind('card', kind, false);
  // The listener is on the board, so it is never itself a spell, nor for sale.
  const isOther =
    word === 'bought' || word === 'merged' || kind?.traits?.some(({ noun = '' }) => fleetingTypes.includes(noun));
  if (hears === SELF) return `When ${word}`;
  if (hears === FRIENDS) return `When you ${DEEDS[word]} ${isOther ? withArticle(card) : `another ${card}`}`;
  if (hears === (FRIENDS | ALLIES)) return `When your team ${DEEDS[word]}s another ${card}`;
  return hears === ENEMIES
    ? `When ${teams ? 'an enemy' : 'your opponent'} ${DEEDS[word]}s ${withArticle(card)}`
    : `When any ${card} is ${word}`;
}

function saySubject(hears: number, dialect: Dialect, kind: Expression | undefined): string {
  const monster = (side: string): string => sayKind(dialect.noun, kind, false, side);
  if (hears === SELF) return 'this';
  if (hears === FRIENDS) return `another ${monster('friendly')}`;
  if (hears === (FRIENDS | ALLIES)) return `another ${monster('allied')}`;
  if (hears >= AHEAD) return sayNeighbour(hears, dialect, kind);
  return hears === ENEMIES ? withArticle(monster('enemy')) : `any ${monster('')}`;
}

/** `When played`, `When an enemy Beast dies`; empty for a passive. `kind` describes the card that sets it off. */
export function sayTrigger({ moment, hears }: Trigger, dialect: Dialect, kind?: Expression): string {
  const { word, phrase, hasSubject } = MOMENTS[moment];
  if (!hasSubject) return dialect.turnNoun === 'round' ? phrase.replace('your turn', 'the round') : phrase;
  if (Object.hasOwn(DEEDS, word) && hears < AHEAD) return sayDeed(word, hears, dialect, kind);
  const subject = saySubject(hears, dialect, kind);
  if (word === 'has attacked') return `After ${subject} attacks`;
  return `When ${subject} ${(dialect.phrases?.[word] ?? phrase).replace('a monster', withArticle(dialect.noun))}`;
}
