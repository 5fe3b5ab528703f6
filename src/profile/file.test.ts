import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../test/run-command.ts';
import { ProfileFile } from './file.ts';

const learn = (id) => (profile) => ({ ...profile, tutorialsDone: [...profile.tutorialsDone, id] });

test('updates made at once are all kept', async () => {
  const folder = scratch();
  const open = () => new ProfileFile(folder, expect.unreachable);
  const ids = [...'abcdefghijkl'];
  await Promise.all(ids.map((id) => open().update(learn(id))));
  expect((await open().read()).tutorialsDone.toSorted()).toEqual(ids);
  expect(readdirSync(folder)).toEqual(['profile.json']);
});

test.each([
  ['{"format":1,"sett', 'cut short'],
  ['{"format":2}', 'newer Cardwright'],
])('%s is set aside unchanged, and reported', async (text, reason) => {
  const folder = scratch();
  writeFileSync(join(folder, 'profile.json'), text);
  const reports = [];
  const profile = await new ProfileFile(folder, (message) => reports.push(message)).update(learn('a'));
  expect([profile.tutorialsDone, reports]).toEqual([['a'], [expect.stringContaining(reason)]]);
  expect(readFileSync(/unchanged, at (.*)/.exec(reports[0])[1], 'utf8')).toBe(text);
});
