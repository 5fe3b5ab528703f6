import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { say } from '../../src/cli/output.ts';
import type { Odds } from '../../src/lab/odds/odds.ts';
import type { WrittenFight } from '../../src/lab/odds/read.ts';
import { crowdedFights, lastFights } from '../late-fights.ts';
import { commandResult, installPeers, type Measure, medians, report, yardstick } from '../measure.ts';

function ours(file: string, runs: number): Measure {
  return async () => {
    const found = await commandResult<Odds[]>('odds', file, `--runs=${runs}`, '--workers=1');
    return (runs * found.length) / found.reduce((sum, { seconds }) => sum + seconds, 0);
  };
}

export default async function combat(): Promise<void> {
  installPeers();
  const folder = mkdtempSync(join(tmpdir(), 'cardwright-'));
  const saved = (name: string, fights: readonly WrittenFight[]): string => {
    writeFileSync(join(folder, name), JSON.stringify(fights));
    return join(folder, name);
  };
  const all: WrittenFight[] = JSON.parse(readFileSync(new URL('../../test/odds/fights.json', import.meta.url), 'utf8'));
  const keywords = saved(
    'keywords.json',
    all.filter(({ a, b }) => a.length + b.length === 14),
  );
  const last = saved('last.json', await lastFights(20));
  const crowded = saved('crowded.json', await crowdedFights(20));
  const rates = await medians({
    'Hand-specialised ceiling, keywords': yardstick('combat-ceiling', keywords),
    'Cardwright, keywords': ours(keywords, 1_000_000),
    'Cardwright, the last boss of real runs': ours(last, 25_000),
    'Cardwright, crowded with abilities': ours(crowded, 25_000),
    'Firestone, keywords': yardstick('combat-firestone', keywords),
  }).finally(() => rmSync(folder, { recursive: true }));
  const [ceiling, peer] = [rates['Hand-specialised ceiling, keywords'], rates['Firestone, keywords']];
  report([
    ['Pantheon combat, one thread', 'Combats a second', '× ceiling', '× Firestone'],
    ...Object.entries(rates).map(([name, rate]) => [name, rate, rate / ceiling, rate / peer]),
  ]);
  say("The last column flatters Cardwright: Firestone's simulator carries hooks for a whole commercial card pool.");
}
