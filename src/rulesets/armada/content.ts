import type { Catalogue, CompiledCard } from '../../abilities/ability.ts';
import { publishCard } from '../../abilities/reading/catalogue.ts';
import { cardWorth } from '../../abilities/worth/score.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import type { ArmadaCard } from './card.ts';
import { STATS } from './dialect.ts';
import type { Fleet } from './fleet/fleet.ts';
import type { Conventions, Listing } from './reading/cards.ts';
import type { Starter } from './reading/starters.ts';
import type { ArmadaTerms } from './terms.ts';

/** What an Armada game's sheets say of its duel. */
export interface Content extends Conventions {
  readonly terms: ArmadaTerms;
  readonly catalogue: Catalogue;
  readonly cards: readonly ArmadaCard[];
  readonly starters: readonly Starter[];
  readonly fleet: Fleet;
}

/** An environment's "you" is each player in turn, so its timed abilities speak of "them". */
const forEveryone = (text: string): string =>
  text.replace(/(At the \w+ of) your turn([^.]*)/g, (_, when: string, rest: string) => {
    const theirs = rest
      .replace(/\byour\b/g, 'their')
      .replace(/\byou\b/g, 'they')
      .replace(/(?<=: |then )(?=(gain|lose|draw|summon|discard) )/g, 'they ');
    return `${when} each player's turn${theirs}`;
  });

export function publish(card: CompiledCard, listing: Listing, base: CardIndex | null, mercenary = false): ArmadaCard {
  const { kind, factions, price, numbers, type } = listing;
  const stats = STATS.flatMap((stat, place) => (type === 'monster' || stat === 'cost' ? [[stat, numbers[place]]] : []));
  return {
    ...publishCard(card, Object.fromEntries(stats), cardWorth(card)),
    text: kind === 'environment' ? forEveryone(card.text) : card.text,
    kind,
    factions: factions.map(({ id }) => id),
    look: {
      kind: kind === 'flagship' ? 'ship' : kind,
      family: factions.map(({ name }) => name).join(' / '),
      colors: factions.map(({ color }) => color),
      price,
    },
    base,
    mercenary,
  };
}
