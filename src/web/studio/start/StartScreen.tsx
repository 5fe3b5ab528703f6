import './start.css';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { go, HOME, studioLink } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { PickFiles } from '../../ui/PickFiles.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useAttempt } from '../../ui/use-attempt.tsx';
import type { Content } from '../project/content.ts';
import { type Arrival, type GivenFile, readArrival } from '../project/import.ts';
import { createProject } from '../project/shelf.ts';
import { droppedFiles, givenFile } from './given-files.ts';
import { Projects } from './Projects.tsx';
import { Starters } from './Starters.tsx';
import { TableDialog } from './TableDialog.tsx';

/** Takes files dropped anywhere on the page, and tells whether some are being dragged over it. */
function useDrop(onDrop: (transfer: DataTransfer) => void): boolean {
  const [over, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onDrop(event.dataTransfer);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return over;
}

export function StartScreen(): ReactNode {
  const [arrival, setArrival] = useState<Arrival>();
  const [reading, setReading] = useState(false);
  const starting = useRef(false);
  const { attempt, refusal } = useAttempt('That could not be opened');

  function start(make: () => Promise<Content>): void {
    // A double click makes one project.
    if (starting.current) return;
    starting.current = true;
    const made = make().then(createProject);
    attempt(() =>
      made
        .then(({ state }) => go(studioLink(state.id)))
        .finally(() => {
          starting.current = false;
        }),
    );
  }

  async function open(files: Promise<GivenFile[]> | GivenFile[]): Promise<void> {
    setReading(true);
    const read = await Promise.resolve(files)
      .then(readArrival)
      .finally(() => setReading(false));
    if ('content' in read && read.remarks.length === 0) start(async () => read.content);
    else setArrival(read);
  }

  const pick = (files: File[]): void => attempt(() => open(files.map((file) => givenFile(file))));
  const over = useDrop((transfer) => attempt(() => open(droppedFiles(transfer))));
  const close = (): void => setArrival(undefined);
  return (
    <Screen title="Studio" lead="Make a card game of your own." back={HOME} scene="cavern" className="studio-start">
      <Projects />
      <section className="panel">
        <h2>Start a new game</h2>
        <Starters start={start} />
        <div className="drop-zone" data-over={over}>
          <p role="status">
            <b>{reading ? 'Reading…' : 'Or drop your own files here.'}</b> An Excel workbook, CSV files with their
            images, a zip from Export, or any table of names and numbers.
          </p>
          <div className="actions">
            <PickFiles onFiles={pick}>Choose files</PickFiles>
            <PickFiles folder onFiles={pick}>
              Choose a folder
            </PickFiles>
          </div>
        </div>
      </section>
      {arrival && 'table' in arrival && <TableDialog lone={arrival} start={start} onClose={close} />}
      {arrival && 'content' in arrival && (
        <Dialog
          title="Some files were left out"
          dismiss="Cancel"
          onClose={close}
          actions={
            <Button kind="primary" onClick={() => start(async () => arrival.content)}>
              Open the rest
            </Button>
          }
        >
          {arrival.remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </Dialog>
      )}
      {refusal}
    </Screen>
  );
}
