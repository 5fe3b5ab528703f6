import { type ReactNode, useId, useMemo, useState } from 'react';
import { coverOf } from '../../../server/cover.ts';
import { download } from '../../download.ts';
import { Button } from '../../ui/Button.tsx';
import { Fan } from '../../ui/Card.tsx';
import { useAttempt } from '../../ui/use-attempt.tsx';
import type { GoodGame } from '../project/checker.ts';
import type { TabProps } from '../tabs.tsx';
import { WhenSound } from '../ui/WhenSound.tsx';
import { type SharedProject, shareProject } from './share-project.ts';

function Share({ id, good }: { readonly id: string; readonly good: GoodGame }): ReactNode {
  const cover = useMemo(() => coverOf(good.game, good.pictures), [good]);
  const [packing, setPacking] = useState(false);
  const [shared, setShared] = useState<SharedProject>();
  const { attempt, refusal } = useAttempt('The game could not be shared');
  const status = useId();
  async function save(): Promise<void> {
    setPacking(true);
    setShared(undefined);
    const made = await shareProject(id, good).finally(() => setPacking(false));
    download(made.name, made.page, 'text/html');
    setShared(made);
  }
  return (
    <div className="panel studio-form handout-card">
      <h2>Send {good.game.title} to a friend</h2>
      <Fan faces={cover} />
      <ul>
        <li>
          It is one file. Your friend saves it, double-clicks it and plays, with no internet and nothing to install.
        </li>
        <li>It has every mode and opponent, the rules, your pictures, the sound and the trophies.</li>
        <li>Your own sheets and columns of notes stay out of it.</li>
      </ul>
      <Button kind="primary" icon="download" blockedBy={packing ? status : undefined} onClick={() => attempt(save)}>
        Download the game
      </Button>
      <div id={status} role="status" className="studio-form">
        {packing && <p>Packing the game…</p>}
        {shared && (
          <p className="handout-done">
            Downloaded {shared.name} ({(shared.page.length / 1e6).toFixed(1)} MB).
          </p>
        )}
        {shared?.warnings.map((warning) => (
          <p key={warning} className="studio-fault" data-problem="warning">
            {warning}
          </p>
        ))}
      </div>
      {refusal}
    </div>
  );
}

export function ShareTab(props: TabProps): ReactNode {
  return (
    <WhenSound {...props} verb="share">
      {(good) => <Share id={props.state.id} good={good} />}
    </WhenSound>
  );
}
