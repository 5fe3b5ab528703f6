import { onTestFinished } from 'vitest';
import { SqliteLog } from '../../src/server/online/sqlite-log.ts';
import { scratch } from '../run-command.ts';
import { testLog } from './log-contract.ts';

testLog(async () => {
  const folder = scratch();
  const [log, other] = [await SqliteLog.open(folder), await SqliteLog.open(folder)];
  onTestFinished(() => Promise.all([log.close(), other.close()]).then(() => {}));
  return [log, other];
});
