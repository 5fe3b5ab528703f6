import type { CardIndex } from '../../core/ruleset.ts';
import type { Content, Level } from './content.ts';
import type { PantheonEvent, PantheonView } from './view.ts';

/** By mythology: how many of the cards belong to it. */
const sizesIn = ({ listings, mythologies }: Content, cards: readonly CardIndex[]): number[] =>
  mythologies.map((_, at) => cards.filter((card) => (listings[card].mythologies >> at) & 1).length);

/** What a run's player did, for deeds. The army is the one that went into the last fight. */
export function countRunFacts(content: Content, events: readonly PantheonEvent[]): Record<string, number> {
  const count = (type: PantheonEvent['type']): number => events.filter((event) => event.type === type).length;
  const fights = events.filter((event) => event.type === 'fought');
  const won = fights.filter(({ result }) => result === 'won');
  const army = fights.at(-1)?.army ?? [];
  const byMythology = sizesIn(content, army);
  return {
    ...Object.fromEntries(content.mythologies.map(({ id }, at) => [`${id} in army`, byMythology[at]])),
    'army size': army.length,
    'mythologies in army': byMythology.filter((cards) => cards > 0).length,
    'largest mythology': Math.max(0, ...byMythology),
    depth: count('travelled'),
    tier: 1 + count('raised'),
    'fights won': won.length,
    'fights lost': fights.filter(({ result }) => result === 'lost').length,
    'elites beaten': won.filter(({ kind }) => kind === 'elite').length,
    'bosses beaten': won.filter(({ kind }) => kind === 'boss').length,
    merges: count('merged'),
    relics: events.filter((event) => event.type === 'taken' && event.kind === 'relic').length,
    rerolls: count('rerolled'),
    'cards bought': count('bought'),
    'cards sold': count('sold'),
  };
}

/** For a player's statistics: a run's level, the depth that it reached, and the mythology with most cards in its army. */
export function groupsOfRun(content: Content, level: Level, { army, path }: PantheonView): Record<string, string[]> {
  const sizes = sizesIn(
    content,
    army.map(({ card }) => card),
  );
  const most = Math.max(1, ...sizes);
  return {
    level: [level.id],
    depth: [String(path.length)],
    mythology: content.mythologies.filter((_, at) => sizes[at] === most).map(({ id }) => id),
  };
}
