import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { earlierSite, replaceSite } from './folder.ts';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'cardwright-site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const publish = async (folder, files) => replaceSite(folder, new Map(Object.entries(files)), await earlierSite(folder));

test("a new version removes the old one's files, and none of the designer's", async () => {
  const site = scratch();
  mkdirSync(join(site, '.git'));
  await publish(site, { 'index.html': 'old', 'assets/-old.js': '' });
  writeFileSync(join(site, 'CNAME'), '');
  await publish(site, { 'index.html': 'new', 'assets/new.js': '' });
  const kept = ['.git', 'CNAME', 'assets', join('assets', 'new.js'), 'cardwright-site.txt', 'index.html'];
  expect(readdirSync(site, { recursive: true }).sort()).toEqual(kept);
  expect(readFileSync(join(site, 'index.html'), 'utf8')).toBe('new');
});

test('a folder of other things is refused, and so is a file', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'index.html'), 'mine');
  await expect(earlierSite(folder)).rejects.toThrow('holds other files');
  await expect(earlierSite(join(folder, 'index.html'))).rejects.toThrow('already exists');
});

test('an edited list removes nothing outside the folder', async () => {
  const site = join(scratch(), 'site');
  mkdirSync(site);
  writeFileSync(join(site, 'cardwright-site.txt'), '../mine\r\n/mine\r\nassets/../../mine\r\n.git/HEAD\r\nold.js\r\n');
  expect(await earlierSite(site)).toEqual(['old.js']);
});
