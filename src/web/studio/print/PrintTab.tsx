import './print.css';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { counted } from '../../../core/words.ts';
import { addressOf } from '../../../print/address.ts';
import { decksOf, type Job, jobOf } from '../../../print/job.ts';
import { layoutOf } from '../../../print/layout.ts';
import { pagesOf } from '../../../print/page.ts';
import { Button } from '../../ui/Button.tsx';
import { explain } from '../../ui/Failure.tsx';
import type { GoodGame } from '../project/checker.ts';
import type { TabProps } from '../tabs.tsx';
import { WhenSound } from '../ui/WhenSound.tsx';
import { Preview } from './Preview.tsx';
import { type Chosen, Settings } from './Settings.tsx';
import { type Printing, usePrinter } from './use-printer.ts';

const MOST_WARNINGS_SHOWN = 20;
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/;

/** The choices outlast a visit to another tab. */
let lastChosen: Chosen = {
  format: 'pdf',
  paper: LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4',
  bleed: false,
  backs: false,
  sets: 1,
  tokens: 2,
  folder: '',
};

function tried<Value>(make: () => Value): { value?: Value; fault?: string } {
  try {
    return { value: make() };
  } catch (error) {
    return { fault: explain(error) };
  }
}

function summary(job: Job, chosen: Chosen): string {
  if (chosen.format === 'png') return `${counted(job.pieces.length, 'different card')}, and the back.`;
  const cards = counted(job.total, 'card');
  if (chosen.format === 'tts')
    return `${cards}. Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder.`;
  const pages = counted(pagesOf(job, layoutOf(chosen), chosen.backs).length, 'page');
  return `${cards} on ${pages}. Print at 100% (“Actual size”)${chosen.backs ? ', flipping on the long edge' : ''}.`;
}

function Outcome({ printing }: { readonly printing: Printing }): ReactNode {
  if (printing.stage === 'failed') return <p className="studio-fault">{printing.message}</p>;
  if (printing.stage !== 'saved') return null;
  const { name, warnings } = printing;
  const untold = warnings.length - MOST_WARNINGS_SHOWN;
  return (
    <div className="print-warnings">
      <p className="handout-done">
        Downloaded {name}
        {warnings.length > 0 && `, with ${counted(warnings.length, 'warning')}`}.
      </p>
      {warnings.slice(0, MOST_WARNINGS_SHOWN).map((warning) => (
        <p key={warning} className="studio-fault" data-problem="warning">
          {warning}
        </p>
      ))}
      {untold > 0 && <p>And {untold} more.</p>}
    </div>
  );
}

function Print({ game, pictures }: Pick<GoodGame, 'game' | 'pictures'>): ReactNode {
  const [all, setChosen] = useState(lastChosen);
  const deck = decksOf(game.modes).find(({ name }) => name === all.deck)?.name;
  const chosen = { ...all, deck, mode: game.modes.find(({ id }) => id === all.mode)?.id };
  const { mode, sets, tokens } = chosen.format === 'png' ? { ...chosen, sets: 1, tokens: 1 } : chosen;
  const planned = useMemo(
    () => tried(() => jobOf(game, pictures, { mode, deck, sets, tokens })),
    [game, pictures, mode, deck, sets, tokens],
  );
  const job = planned.value;
  const folderFault =
    chosen.folder === '' ? 'Say where you will put the images.' : tried(() => addressOf(chosen.folder)).fault;
  const fault = planned.fault ?? (chosen.format === 'tts' ? folderFault : undefined);
  const { printing, start, stop } = usePrinter();
  const hint = useId();
  function change(changed: Partial<Chosen>): void {
    lastChosen = { ...chosen, ...changed };
    setChosen(lastChosen);
  }
  return (
    <div className="print-tab">
      <div className="studio-form">
        <Settings game={game} chosen={chosen} change={change} />
        <p id={hint} className={planned.fault ? 'studio-fault' : 'studio-hint'}>
          {fault ?? (job && summary(job, chosen))}
        </p>
        <div className="actions">
          {printing.stage === 'working' && (
            <progress aria-label="Drawing the cards" value={printing.done} max={printing.total} />
          )}
          {printing.stage === 'working' ? (
            <Button onClick={stop}>Stop</Button>
          ) : (
            <Button kind="primary" icon="download" blockedBy={fault && hint} onClick={() => job && start(job, chosen)}>
              Download {chosen.format === 'pdf' ? 'PDF' : 'zip'}
            </Button>
          )}
        </div>
        <div role="status">
          <Outcome printing={printing} />
        </div>
      </div>
      {job && <Preview job={job} {...(chosen.format === 'pdf' ? chosen : {})} />}
    </div>
  );
}

export function PrintTab(props: TabProps): ReactNode {
  return (
    <WhenSound {...props} verb="print">
      {({ game, pictures }) => <Print game={game} pictures={pictures} />}
    </WhenSound>
  );
}
