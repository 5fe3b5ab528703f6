// Preloaded with --import: prints the process's peak memory in kilobytes, threads included, to standard error.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));
