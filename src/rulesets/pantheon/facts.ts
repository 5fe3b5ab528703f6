import type { Content } from './content.ts';
import type { PantheonEvent } from './view.ts';

/** What a run's player did, for deeds. The army is the one that went into the last fight. */
export function countRunFacts(
  { listings, mythologies }: Content,
  events: readonly PantheonEvent[],
): Record<string, number> {
  const count = (type: PantheonEvent['type']): number => events.filter((event) => event.type === type).length;
  const fights = events.filter((event) => event.type === 'fought');
  const won = fights.filter(({ result }) => result === 'won');
  const army = fights.at(-1)?.army ?? [];
  const byMythology = mythologies.map((_, at) => army.filter((card) => (listings[card].mythologies >> at) & 1).length);
  return {
    ...Object.fromEntries(mythologies.map(({ id }, at) => [`${id} in army`, byMythology[at]])),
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
