import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { faceOf } from '../../art/face.ts';
import { type Game, isSolo } from '../../core/game.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { counted, fold } from '../../core/words.ts';
import { type CardRecord, gameRecord } from '../../profile/profile.ts';
import { cardRecord, resetCards } from '../../profile/statistics.ts';
import type { OpenGame } from '../open-game.ts';
import { Card, describeFace } from '../ui/Card.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Select } from '../ui/Select.tsx';
import { ITEMS_ON_A_PAGE, usePages } from '../ui/use-pages.tsx';
import { Figures } from './Figures.tsx';
import { updateProfile, useProfile } from './store.ts';

type Figure = keyof CardRecord;

const FIGURE_NAMES: Readonly<Record<Figure, string>> = {
  decks: 'In a deck',
  plays: 'Played',
  roundsWon: 'Rounds won',
  roundsLost: 'Rounds lost',
  matchesWon: 'Matches won',
  matchesLost: 'Matches lost',
};

/** Those that mean something in this game. */
function figuresOf({ modes }: Game): Figure[] {
  const hasDecks = modes.some(({ ruleset }) => ruleset.deckSize > 0 || ruleset.presets?.length);
  const hasRounds = modes.some(({ ruleset }) => ruleset.roundResult !== undefined);
  const results: Figure[] = hasRounds ? ['roundsWon', 'roundsLost'] : ['matchesWon', 'matchesLost'];
  return hasDecks ? ['decks', 'plays', ...results] : ['plays', ...results];
}

/** The modes that deal a card, or nothing when that is all of them or none. */
function modesOf({ modes }: Game, card: CardIndex): string {
  const names = modes.filter(({ ruleset }) => ruleset.pool.includes(card)).map(({ name }) => name);
  return names.length === modes.length ? '' : names.join(', ');
}

const NAMES = new Intl.Collator(undefined, { numeric: true });

/** Every card of a game, with how it has done for the player. */
export function CardGallery({ open: { key, game, pictures } }: { readonly open: OpenGame }): ReactNode {
  const records = gameRecord(useProfile(), key).cards;
  const [search, setSearch] = useState('');
  const [asked, setOrder] = useState<Figure | 'name'>('name');
  const order = useDeferredValue(asked);
  const figures = figuresOf(game);
  const names = isSolo(game) ? { ...FIGURE_NAMES, matchesWon: 'Runs won', matchesLost: 'Runs lost' } : FIGURE_NAMES;
  const byName = useMemo(
    () =>
      game.cards
        .map(({ id, title, text, look }, card) => ({
          id,
          title,
          card,
          words: fold([title, text, look?.family, look?.kind].join(' ')),
        }))
        .sort((a, b) => NAMES.compare(a.title, b.title)),
    [game],
  );
  const sought = fold(search);
  const found = byName.filter(({ words }) => words.includes(sought));
  if (order !== 'name') found.sort((a, b) => cardRecord(records, b.id)[order] - cardRecord(records, a.id)[order]);
  const { shown, pager } = usePages(found, 'cards', `${order} ${sought}`);
  return (
    <>
      <section className="panel spread" aria-label="Card statistics">
        <h2 aria-live="polite">{counted(found.length, 'card')}</h2>
        {game.cards.length > ITEMS_ON_A_PAGE && (
          <label>
            Find a card
            <input type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
          </label>
        )}
        <Select
          label="Sort by"
          choices={[['name', 'Name'], ...figures.map((figure) => [figure, names[figure]] as const)]}
          value={asked}
          onChange={(value) => setOrder(value as Figure | 'name')}
        />
        {Object.keys(records).length > 0 && (
          <Confirm
            label="Reset card statistics"
            question="Reset card statistics?"
            yes="Yes, reset"
            onConfirm={() => updateProfile((profile) => resetCards(profile, key))}
          >
            The numbers under every card in {game.title} go back to zero. Your record, decks, history and trophies stay.
          </Confirm>
        )}
      </section>
      <ul className="card-grid" aria-label="Cards" aria-busy={order !== asked}>
        {shown.map(({ id, card }) => {
          const face = faceOf(game, pictures, card);
          const record = cardRecord(records, id);
          const modes = modesOf(game, card);
          return (
            <li key={id}>
              <span role="img" aria-label={describeFace({ ...face, text: '' })}>
                <Card face={face} unhurried />
              </span>
              {modes !== '' && <p className="card-modes">{modes}</p>}
              {face.text !== '' && <p>{face.text}</p>}
              {face.look?.kind !== 'horror' && (
                <Figures className="card-record" figures={figures.map((one) => [names[one], record[one]])} />
              )}
            </li>
          );
        })}
      </ul>
      {pager}
    </>
  );
}
