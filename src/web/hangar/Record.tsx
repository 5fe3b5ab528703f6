import './parts/parts.css';
import './rewards.css';
import type { ReactNode } from 'react';
import { capitalise } from '../../core/words.ts';
import { LADDER_RUNGS } from '../../lab/generate/ladder.ts';
import { FORMATS } from '../../profile/fleet/plan.ts';
import { countOf } from '../../profile/fleet/progress.ts';
import type { PlayerRecord } from '../../profile/profile.ts';
import { matchesIn, totalOf } from '../../profile/statistics.ts';
import { FACTS } from '../../rulesets/armada/fleet/facts.ts';
import { formatOf } from '../../rulesets/armada/seating.ts';
import type { OpenGame } from '../boards/board.ts';
import { Bars, ByDay, ByOpponent, namedRows } from '../profile/Charts.tsx';
import { Figures } from '../profile/Figures.tsx';
import { useBerth } from './berth.ts';

/** The Gallery's account of a player's duels. */
export function Record({ open, player }: { readonly open: OpenGame; readonly player: PlayerRecord }): ReactNode {
  const { fleet, progress, standing } = useBerth(open);
  const { format = {}, faction = {} } = player.byGroup ?? {};
  const total = totalOf(player);
  const formats = [...FORMATS].map(([name, teams]) => ({ name, id: formatOf(teams, 0) }));
  const charts = Object.entries({
    'Results by teams': namedRows(format, formats),
    'Results by your faction': namedRows(faction, fleet.factions),
  });
  return (
    <>
      <Figures
        className="totals"
        figures={[
          ['Duels played', matchesIn(total)],
          ['Won', total.won],
          ['Lost', total.lost],
          ['Drawn', total.drawn],
          ['Level', standing.level],
          ['Ladder', `${progress.rung}/${LADDER_RUNGS}`],
        ]}
      />
      <div className="charts">
        <ByDay tallies={player.byDay} />
        <ByOpponent tallies={player.byOpponent} />
        {charts.map(([title, rows]) => rows.length > 0 && <Bars key={title} title={title} rows={rows} counting />)}
      </div>
      <section className="bay-service" aria-label="Service record">
        <h3>Service record</h3>
        <p>Medals go by these, so a reset leaves them, with your level and your place on the ladder.</p>
        <Figures
          className="bay-figures"
          figures={Object.entries(FACTS).map(([fact, name]) => [capitalise(name), countOf(progress.totals, fact)])}
        />
      </section>
    </>
  );
}
