import { proxy } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { fileStem } from '../../../print/file-names.ts';
import type { Job } from '../../../print/job.ts';
import { download } from '../../download.ts';
import { type Thread, threadOf } from '../../thread.ts';
import { explain } from '../../ui/Failure.tsx';
import { browserMachine } from './browser-machine.ts';
import type { Order, Printer } from './print-worker.ts';

const FILES = {
  pdf: ['.pdf', 'application/pdf'],
  png: ['-cards.zip', 'application/zip'],
  tts: ['-tabletop.zip', 'application/zip'],
};

export type Printing =
  | { readonly stage: 'idle' }
  | { readonly stage: 'working'; readonly done: number; readonly total: number }
  | { readonly stage: 'saved'; readonly name: string; readonly warnings: readonly string[] }
  | { readonly stage: 'failed'; readonly message: string };

/** Prints in a Web Worker, and hands the file to the browser. Leaving the tab stops it. */
export function usePrinter(): { printing: Printing; start(job: Job, order: Order): void; stop(): void } {
  const [printing, setPrinting] = useState<Printing>({ stage: 'idle' });
  const running = useRef<Thread<Printer>>(undefined);
  function end(next: Printing): void {
    running.current?.close();
    running.current = undefined;
    setPrinting(next);
  }
  useEffect(() => () => running.current?.close(), []);

  function start(job: Job, order: Order): void {
    const worker = new Worker(new URL('./print-worker.ts', import.meta.url), { type: 'module' });
    const thread = threadOf<Printer>(worker, 'Printing');
    running.current = thread;
    const onProgress = (done: number, total: number): void => {
      if (running.current === thread) setPrinting({ stage: 'working', done, total });
    };
    onProgress(0, job.pieces.length);
    thread
      .ask((printer) => printer.print(job, order, proxy(browserMachine), proxy(onProgress)))
      .then(({ bytes, warnings }) => {
        const [ending, type] = FILES[order.format];
        const name = fileStem(job.title, 'game') + ending;
        download(name, bytes, type);
        end({ stage: 'saved', name, warnings });
      })
      .catch((error) => end({ stage: 'failed', message: explain(error) }));
  }
  return { printing, start, stop: () => end({ stage: 'idle' }) };
}
