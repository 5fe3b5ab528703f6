import '../ui/lab.css';
import './balance.css';
import { type ReactNode, useId } from 'react';
import { isSolo } from '../../../core/game.ts';
import { counted } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import type { GoodGame } from '../project/checker.ts';
import type { TabProps } from '../tabs.tsx';
import { WhenSound } from '../ui/WhenSound.tsx';
import { reveal } from './desk.ts';
import { type Job, useLab } from './lab.ts';
import { Results } from './Results.tsx';
import { sayTime } from './request.ts';
import { Setup } from './Setup.tsx';
import { Suggestions } from './Suggestions.tsx';

const DOING = { measure: 'Measuring', tune: 'Trying small changes', report: 'Studying whole matches for the report' };
/** Before this, the engine is still warming up, and any forecast is too gloomy. */
const SETTLED_SECONDS = 2;

function Progress({
  id,
  job,
  noun,
  onStop,
}: {
  readonly id: string;
  readonly job: Job;
  readonly noun: readonly [string, string];
  onStop(): void;
}): ReactNode {
  const { kind, done, total, seconds } = job;
  // A search does not know how many steps it will take.
  const foreseen = kind !== 'tune' && total > 0 && done > 0;
  return (
    <div ref={reveal} className="panel lab-head balance-progress">
      <div>
        <p id={id} role="status">
          <b>{DOING[kind]}…</b>
        </p>
        <progress aria-label="Progress" max={1} value={foreseen ? done / total : undefined} />
        <p className="studio-hint">
          {counted(done, ...noun)} played
          {foreseen && seconds > SETTLED_SECONDS && `; ${sayTime((seconds * (total - done)) / done)} to go`}. You can go
          on designing meanwhile.
        </p>
      </div>
      <Button icon="cross" onClick={onStop}>
        Stop
      </Button>
    </div>
  );
}

function Welcome({ noun }: { readonly noun: string }): ReactNode {
  return (
    <div className="panel studio-form balance-welcome">
      <h2>Is every card fair?</h2>
      <ol>
        <li>
          <b>Measure.</b> Bots play thousands of {noun} twice over: once with a card, and once with a random card in its
          place.
        </li>
        <li>
          <b>Read the verdicts.</b> A card is too strong or too weak if it surely changes more than 3 results in 100.
        </li>
        <li>
          <b>Take the fixes that you like.</b> The Studio suggests small changes to the numbers. Nothing changes until
          you accept one.
        </li>
      </ol>
    </div>
  );
}

function Balance({ good, ...tab }: Omit<TabProps, 'good'> & { readonly good: GoodGame }): ReactNode {
  const lab = useLab(tab.project);
  const { job, measured, advice, fault } = lab.state;
  const busy = useId();
  const noun = isSolo(good.game) ? (['run', 'runs'] as const) : (['match', 'matches'] as const);
  const desk = { ...tab, good, lab, noun, blockedBy: job && busy };
  return (
    <div className="lab">
      <Setup {...desk} />
      <div className="lab-column">
        {job && <Progress id={busy} job={job} noun={noun} onStop={lab.stop} />}
        {fault && (
          <p className="studio-fault" role="alert">
            {fault}
          </p>
        )}
        {advice && <Suggestions {...desk} advice={advice} />}
        {measured ? <Results {...desk} measured={measured} /> : <Welcome noun={noun[1]} />}
      </div>
    </div>
  );
}

export function BalanceTab(props: TabProps): ReactNode {
  return (
    <WhenSound {...props} verb="measure" lasting>
      {(good) => <Balance {...props} good={good} />}
    </WhenSound>
  );
}
