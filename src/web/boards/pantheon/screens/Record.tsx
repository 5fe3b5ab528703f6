import type { ReactNode } from 'react';
import { type CardRecord, gameRecord, type PlayerRecord, type Tally } from '../../../../profile/profile.ts';
import { cardRecord, matchesIn, totalOf } from '../../../../profile/statistics.ts';
import { Bars, namedRows } from '../../../profile/Charts.tsx';
import { Figures } from '../../../profile/Figures.tsx';
import { useProfile } from '../../../profile/store.ts';
import type { OpenGame } from '../../board.ts';
import { rulesOf } from '../spots.ts';

const FAVOURITES = 5;

type Rows = readonly (readonly [name: string, tally: Tally])[];

/** The Gallery's account of a player's runs. */
export function Record({ open, player }: { readonly open: OpenGame; readonly player: PlayerRecord }): ReactNode {
  const { game, key } = open;
  const { mythologies, listings } = rulesOf(open).content;
  const { cards } = gameRecord(useProfile(), key);
  const { level = {}, depth = {}, mythology = {} } = player.byGroup ?? {};
  const total = totalOf(player);
  const depths = Object.entries(depth).map(([fight, tally]) => ({ fight: Number(fight), tally }));
  const counted = depths.reduce((sum, { tally }) => sum + matchesIn(tally), 0);
  const mean = depths.reduce((sum, { fight, tally }) => sum + fight * matchesIn(tally), 0) / Math.max(1, counted);

  const tallyOf = ({ matchesWon, matchesLost }: CardRecord): Tally => ({
    won: matchesWon,
    drawn: 0,
    lost: matchesLost,
  });
  const favourites = (relic: boolean): Rows =>
    game.cards
      .filter((_, card) => listings[card].relic === relic)
      .map(({ id, title }) => [title, tallyOf(cardRecord(cards, id))] as const)
      .filter(([, tally]) => matchesIn(tally) > 0)
      .sort(([, a], [, b]) => b.won - a.won || b.lost - a.lost)
      .slice(0, FAVOURITES);
  const charts: [string, Rows][] = [
    ['Runs by level', namedRows(level, game.modes)],
    ['Where runs ended', depths.map(({ fight, tally }) => [`Fight ${fight}`, tally])],
    ['By the final army’s main mythology', namedRows(mythology, mythologies)],
    ['Cards with the most wins', favourites(false)],
    ['Relics with the most wins', favourites(true)],
  ];
  return (
    <>
      <Figures
        className="totals"
        figures={[
          ['Runs played', matchesIn(total)],
          ['Won', total.won],
          ['Lost', total.lost],
          ['Deepest fight', Math.max(0, ...depths.map(({ fight }) => fight))],
          ['Average depth', mean.toFixed(1)],
          ['Cards played', player.cardsPlayed],
        ]}
      />
      <div className="charts">
        {charts.map(([title, rows]) => rows.length > 0 && <Bars key={title} title={title} rows={rows} counting />)}
      </div>
    </>
  );
}
