#!/usr/bin/env node
import { InputError } from '../core/errors.ts';
import { withoutPasswords } from '../lab/redis/address.ts';
import { printJson, warn } from './output.ts';
import { run } from './program.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

const args = process.argv.slice(2);
try {
  await run(args);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  process.exitCode = 1;
  // A refusal may quote a word that was typed in the wrong place.
  const message = withoutPasswords(error.message, args);
  warn(message.split('\n'));
  if (args.includes('--json')) printJson({ ok: false, error: message });
}
