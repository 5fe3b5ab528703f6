import { warn } from './output.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Ctrl-C or SIGTERM ends the process once `close` is done. A second signal ends it at once. */
export function closeOnSignal(close: () => Promise<void>): void {
  async function stop(): Promise<void> {
    for (const signal of SIGNALS) process.off(signal, stop);
    await close().catch((error: Error) => warn(error.message));
    process.exit();
  }
  for (const signal of SIGNALS) process.on(signal, stop);
}
