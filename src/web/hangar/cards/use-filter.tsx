import { type ReactNode, useState } from 'react';
import { RARITIES } from '../../../core/cards.ts';
import { capitalise, fold } from '../../../core/words.ts';
import { CARD_KINDS } from '../../../rulesets/armada/card.ts';
import { ARTIFACT } from '../../../rulesets/armada/dialect.ts';
import type { Blueprint } from '../../../rulesets/armada/fleet/fleet.ts';
import { usePages } from '../../ui/use-pages.tsx';
import type { Berth } from '../berth.ts';
import { Emblem } from '../parts/Art.tsx';
import { Chips } from '../parts/Chips.tsx';
import { costOf } from './catalogue.tsx';

interface Filtered {
  /** One page of those that pass. */
  readonly shown: readonly Blueprint[];
  readonly filters: ReactNode;
  /** Render it straight after the list. */
  readonly pager: ReactNode;
}

const factionsOf = ({ card }: Blueprint): readonly string[] => (card.factions.length > 0 ? card.factions : [ARTIFACT]);

/** By what it is called: the values that a card may have of it, in order, and the one that it has. */
const FACETS: Readonly<Record<string, { readonly order: readonly string[]; of(card: Blueprint): string }>> = {
  type: { order: CARD_KINDS, of: ({ card }) => card.kind },
  rarity: { order: RARITIES, of: ({ card }) => card.rarity },
  cost: {
    order: ['cost 0', 'cost 1', 'cost 2', 'cost 3', 'cost 4', 'cost 5', 'cost 6+'],
    of: (card) => (costOf(card) < 6 ? `cost ${costOf(card)}` : 'cost 6+'),
  },
};

/** Finds among some cards by faction, words, type, rarity and cost. Only choices that some card has are offered. */
export function useCardFilter({ fleet }: Berth, cards: readonly Blueprint[], things: string, faction = ''): Filtered {
  const [chosen, setChosen] = useState<Readonly<Record<string, string>>>({ faction, words: '' });
  const set = (facet: string, value: string): void => setChosen({ ...chosen, [facet]: value });
  const sought = fold(chosen.words);
  const found = cards.filter(
    (one) =>
      (chosen.faction === '' || factionsOf(one).includes(chosen.faction)) &&
      Object.entries(FACETS).every(([facet, { of }]) => !chosen[facet] || of(one) === chosen[facet]) &&
      fold(`${one.card.title} ${one.card.text}`).includes(sought),
  );
  const { shown, pager } = usePages(found, things, JSON.stringify(chosen));
  const factions = [...fleet.factions, { id: ARTIFACT, name: 'Artifacts', color: 'any' } as const]
    .filter(({ id }) => id === chosen.faction || cards.some((one) => factionsOf(one).includes(id)))
    .map(({ id, name, color }) => ({ value: id, label: name, art: <Emblem color={color} /> }));
  const filters = (
    <div className="bay-filters">
      {factions.length > 1 && (
        <Chips
          legend="Faction"
          look="bare"
          choices={[{ value: '', label: 'All' }, ...factions]}
          value={chosen.faction}
          onChange={(id) => set('faction', id)}
        />
      )}
      <input
        type="search"
        aria-label="Find by name or words"
        placeholder="Find a card"
        value={chosen.words}
        onChange={({ target }) => set('words', target.value)}
      />
      {Object.entries(FACETS).map(([facet, { order, of }]) => (
        <select
          key={facet}
          aria-label={capitalise(facet)}
          value={chosen[facet] ?? ''}
          onChange={({ target }) => set(facet, target.value)}
        >
          <option value="">Any {facet}</option>
          {order
            .filter((value) => value === chosen[facet] || cards.some((one) => of(one) === value))
            .map((value) => (
              <option key={value} value={value}>
                {capitalise(value)}
              </option>
            ))}
        </select>
      ))}
      <span role="status">{found.length === 0 ? 'None found. Try fewer filters.' : `${found.length} found`}</span>
    </div>
  );
  return { shown, filters, pager };
}
