import type { Command } from 'commander';
import { counted } from '../../core/words.ts';
import { startWorker, type WorkerOptions } from '../../lab/pool/worker.ts';
import { example, type JsonFlag, redisOption, workersOption } from '../options.ts';
import { printJson, say, warn } from '../output.ts';
import { closeOnSignal } from '../signals.ts';

async function run({ json, ...options }: WorkerOptions & JsonFlag): Promise<void> {
  const { close, ...worker } = await startWorker({ ...options, report: warn });
  closeOnSignal(close);
  if (json) printJson(worker);
  else {
    say([
      `Cardwright ${worker.version} is taking batches from ${worker.redis} on ${counted(worker.threads, 'thread')}.`,
      'Give the same --redis to simulate, balance or tune. Press Ctrl-C here to stop.',
    ]);
  }
}

export function define(command: Command): void {
  command
    .description('play batches of matches for simulate, balance and tune on other machines')
    .addOption(redisOption('the Redis that holds the queue').makeOptionMandatory())
    .addOption(workersOption())
    .addHelpText('after', example('worker --redis redis://queue.example:6379'))
    .action(run);
}
