import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { RULESETS } from '../../../rulesets/registry.ts';
import { compileGame } from '../../../sheets/compile.ts';
import { blankGame } from './blank.ts';
import { settingOf } from './content.ts';
import { withSetting } from './edits.ts';
import { Project } from './project.ts';
import { eraseProject, listProjects, newId, readProject, writeProject } from './storage.ts';

const set = (project, name, value) => project.changeSheets(name, (source) => withSetting(source, name, value));
const stored = async (id, name) => settingOf((await readProject(id)).source, name);

async function twoTabs() {
  const id = newId();
  await writeProject(id, { source: blankGame(RULESETS.get('skirmish'), 'Mine'), files: new Map() });
  const tab = async () => readProject(id).then((base) => new Project(id, base, base, () => {}));
  return [await tab(), await tab(), id];
}

/** Puts records in the browser's database as a release would have left them. */
async function plant({ entry, source, files }) {
  await listProjects();
  const database = await openDB('cardwright-studio');
  await database.put('projects', entry, entry.id);
  await database.put('sheets', source, entry.id);
  await database.put('files', new Map(files.map(([path, bytes]) => [path, new Uint8Array(bytes)])), entry.id);
  database.close();
}

const GOLDEN = JSON.parse(readFileSync('test/projects/format-1.json', 'utf8'));

test('a project in format 1 still opens, and one in a later format is refused', async () => {
  await plant(GOLDEN);
  expect((await listProjects()).map(({ title }) => title)).toContain('Łucja’s Game');
  const { source, files } = await readProject(GOLDEN.entry.id);
  expect(compileGame(source).cards).toMatchObject([
    { name: 'Imp', text: 'When played: deal 3 damage to your opponent.' },
  ]);
  expect(new TextDecoder().decode(files.get('scenarios.txt'))).toBe('scenario: A');
  await plant({ ...GOLDEN, entry: { ...GOLDEN.entry, format: 2 } });
  await expect(readProject(GOLDEN.entry.id)).rejects.toThrow('newer Cardwright');
});

test('undo and redo cover cells and files, and are saved', async () => {
  const [project, , id] = await twoTabs();
  project.edit('a cell', [{ sheet: 'cards', row: 2, column: 'name', value: 'Imp' }]);
  project.setFile('a file', 'scenarios.txt', 'text');
  const latest = project.state;
  await project.save();
  project.undo();
  project.undo();
  await project.save();
  expect(project.state).toMatchObject({ undoes: undefined, redoes: 'a cell', saving: 'saved' });
  expect(await readProject(id)).toMatchObject({
    files: { size: 0 },
    source: { sheets: { 0: { rows: { length: 1 } } } },
  });
  project.redo();
  project.redo();
  await project.save();
  expect(await readProject(id)).toMatchObject({ source: latest.source, files: latest.files });
});

test('a tab takes up what another saves', async () => {
  const [first, second, id] = await twoTabs();
  set(first, 'starting hand', '5');
  await first.save();
  await second.catchUp();
  set(second, 'starting health', '9');
  await second.save();
  expect([second.state.id, await stored(id, 'starting hand'), await stored(id, 'starting health')]).toEqual([
    id,
    '5',
    '9',
  ]);
});

test('changes made in two tabs at once are both kept', async () => {
  const [first, second, id] = await twoTabs();
  set(first, 'starting hand', '5');
  set(second, 'starting hand', '6');
  await Promise.all([first.save(), second.catchUp(), second.save()]);
  expect(second.state).toMatchObject({ forked: true, title: 'Mine (second tab)', saving: 'saved' });
  expect([await stored(id, 'starting hand'), await stored(second.state.id, 'starting hand')]).toEqual(['5', '6']);
});

test('a project deleted in another tab comes back whole when it is changed', async () => {
  const [project, , id] = await twoTabs();
  project.setFile('a file', 'a.txt', 'text');
  await project.save();
  await eraseProject(id);
  set(project, 'starting hand', '5');
  await project.save();
  expect([await stored(id, 'starting hand'), (await readProject(id)).files.size]).toEqual(['5', 1]);
});

test('a full disk leaves the last save whole, and the changes in hand', async () => {
  const [project, , id] = await twoTabs();
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...record) {
    if (this.name === 'projects') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, record);
  });
  set(project, 'starting hand', '5');
  await project.save();
  expect([project.state.saving, await stored(id, 'starting hand')]).toEqual(['failed', '']);
  full.mockRestore();
  await project.save();
  expect([project.state.saving, await stored(id, 'starting hand')]).toEqual(['saved', '5']);
});
