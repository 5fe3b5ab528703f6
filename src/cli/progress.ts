import { percent, warn } from './output.ts';

const BAR_WIDTH = 30;
const REDRAW_MILLISECONDS = 100;
/** What shells report for a program ended by Ctrl-C. */
const INTERRUPTED = 130;

export interface Watching {
  readonly signal: AbortSignal;
  readonly onProgress: (done: number, total: number) => void;
}

/** Runs long work under a progress bar, when standard error is a terminal. Ctrl-C stops it and ends the process. */
export async function withProgress<Result>(work: (watching: Watching) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  let drawnAt = performance.now();

  function draw(text: string): void {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  }

  function onProgress(done: number, total: number): void {
    if (performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
    drawnAt = performance.now();
    const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
    draw(`${bar} ${percent(done / total, 0)}  ${done.toLocaleString('en-US')} of ${total.toLocaleString('en-US')}`);
  }

  process.once('SIGINT', stop);
  try {
    return await work({ signal: controller.signal, onProgress }).finally(() => draw(''));
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    warn('Stopped before the end, so there is no result.');
    return process.exit(INTERRUPTED);
  } finally {
    process.off('SIGINT', stop);
  }
}
