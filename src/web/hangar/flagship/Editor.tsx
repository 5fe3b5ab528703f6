import './flagship.css';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../core/words.ts';
import { saveFlagship } from '../../../profile/fleet/progress.ts';
import { editFlagship } from '../../../rulesets/armada/fleet/editor.ts';
import { priceFlagship } from '../../../rulesets/armada/fleet/flagship.ts';
import { playCue } from '../../sound/sound.ts';
import { Card, describeFace } from '../../ui/Card.tsx';
import type { RoomProps } from '../berth.ts';
import { useFlagshipFace } from '../faces.ts';
import { Room, tabsOf } from '../parts/Room.tsx';
import { BudgetMeter, Score } from '../parts/Score.tsx';
import { useUndo } from '../parts/use-undo.tsx';
import { Abilities } from './Abilities.tsx';
import type { BenchProps } from './bench.ts';
import { Cost } from './Cost.tsx';
import { Hull } from './Hull.tsx';
import { Looks } from './Looks.tsx';
import { Medals } from './Medals.tsx';
import { Share } from './Share.tsx';

const TABS = { build: 'Build', cost: 'Cost', looks: 'Looks', medals: 'Medals', share: 'Share' };

/** The design on the screen always keeps the rules, and is always the saved one. */
export function FlagshipEditor({ berth, query }: RoomProps): ReactNode {
  const { fleet, standing, flagship, change } = berth;
  const [refusal, setRefusal] = useState<string>();
  const { commit, undoButton } = useUndo(flagship, (design) => {
    setRefusal(undefined);
    change(saveFlagship, design);
  });
  const { tab, tabs } = tabsOf({ berth, query }, TABS, () => setRefusal(undefined));
  const face = useFlagshipFace(berth);
  const price = priceFlagship(fleet, flagship, standing.level);
  const bench: BenchProps = {
    berth,
    price,
    tryEdit: (edit) => editFlagship(fleet, flagship, standing, edit),
    take({ design, refusal: reason }, stroke) {
      if (design === undefined) return setRefusal(reason);
      if (design.modules.length > flagship.modules.length) playCue('ability');
      commit(design, stroke);
    },
  };
  return (
    <Room
      berth={berth}
      query={query}
      title="Flagship"
      lead="Build any ship that fits your budget. Each change is saved."
    >
      <div className="bay-yard">
        <span className="bay-yard-card" role="img" aria-label={describeFace(face)}>
          <Card face={face} />
        </span>
        <div className="panel bay-stack bay-yard-bench">
          {tabs}
          {tab === 'build' && (
            <>
              <Hull {...bench} />
              <Abilities {...bench} />
            </>
          )}
          {tab === 'cost' && <Cost {...bench} />}
          {tab === 'looks' && <Looks {...bench} />}
          {tab === 'medals' && <Medals berth={berth} />}
          {tab === 'share' && <Share {...bench} />}
        </div>
        <div className="panel bay-yard-score">
          <Score price={price} />
        </div>
      </div>
      <div className="panel deck-bar bay-budget">
        <div role="status">
          <p>
            <b>
              Score {price.finalScore} of {price.budget}
            </b>{' '}
            <span>{counted(price.budget - price.finalScore, 'point')} left</span>
          </p>
          <BudgetMeter price={price} />
          {refusal && <p className="bay-fault">Not changed. {refusal}</p>}
        </div>
        {undoButton}
      </div>
    </Room>
  );
}
