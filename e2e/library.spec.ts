import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { build, createLogger } from 'vite';
import { loadGame, simulate } from '../dist/index.js';

const SPIRE = resolve('examples/spire');
const OPTIONS = { bots: ['easy'], games: 20, seed: 1 };

const PROGRAM = `
import { balance, Match, openReplay, readGame, simulate } from 'cardwright';
import ruleset from ${JSON.stringify(join(SPIRE, 'ruleset.mjs'))};

window.run = async (sheets, options) => {
  const game = await readGame(sheets, { ruleset });
  const match = new Match(game, { players: ['medium'] });
  while (match.outcome === undefined) match.play(0, match.botMove(0));
  const bytes = (name, text) => new File([Uint8Array.from(text, (letter) => letter.charCodeAt(0))], name);
  const bundled = await readGame([
    bytes('settings.csv', 'setting,value\\nruleset,skirmish'),
    bytes('cards.csv', 'name,attack,defense,copies\\nFée de la forêt,1,1,9\\nGéant déchaîné,5,5,9'),
  ]);
  return {
    simulated: await simulate(game, options),
    replayed: openReplay(JSON.stringify(match.replay()), { ruleset }).match.turns === match.turns,
    verdicts: (await balance(bundled, { games: 1000, seed: 1 })).cards.map(({ name, verdict }) => name + ' ' + verdict),
  };
};`;

test('the library bundles for a browser with no shims, and plays there as in Node', async ({ page }) => {
  const root = test.info().outputPath('project');
  mkdirSync(join(root, 'node_modules'), { recursive: true });
  symlinkSync(resolve('.'), join(root, 'node_modules/cardwright'), 'junction');
  writeFileSync(join(root, 'package.json'), '{"type":"module"}');
  writeFileSync(join(root, 'main.js'), PROGRAM);
  const warnings: string[] = [];
  const customLogger = { ...createLogger('silent'), warn: (text: string) => warnings.push(text) };
  const lib = { entry: 'main.js', formats: ['iife'], name: 'program' };
  const [{ output }] = await build({
    root,
    configFile: false,
    customLogger,
    build: { lib, write: false, minify: false },
  });
  expect(warnings.filter((text) => /externalized/.test(text))).toEqual([]);

  await page.addScriptTag({ content: output[0].code });
  const sheets = ['settings', 'cards', 'abilities'].map((name) => [
    name,
    readFileSync(join(SPIRE, `${name}.csv`), 'utf8'),
  ]);
  const result = await page.evaluate((given) => window.run(...given), [Object.fromEntries(sheets), OPTIONS]);
  const game = await loadGame(SPIRE, { ruleset: join(SPIRE, 'ruleset.mjs') });
  const { wins, meanTurns } = await simulate(game, { ...OPTIONS, workers: 1 });
  expect(result).toMatchObject({ simulated: { wins, meanTurns }, replayed: true });
  expect(result.verdicts.toSorted()).toEqual(['Fée de la forêt weak', 'Géant déchaîné strong']);
});
