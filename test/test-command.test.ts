import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cardwright, scratch } from './run-command.ts';

test('test passes a copied workbook, says how to begin, and shows failures and mistakes', () => {
  const dir = join(scratch(), 'mine');
  cardwright(['new', dir, '--from', 'skirmish', '--xlsx']);
  const workbook = join(dir, 'game.xlsx');
  const copied = cardwright(['test', workbook, '--json']);
  expect([copied.status, JSON.parse(copied.stdout)]).toMatchObject([0, { ok: true, failed: 0 }]);

  rmSync(join(dir, 'scenarios'), { recursive: true });
  const none = cardwright(['test', workbook]);
  expect(none.status).toBe(1);
  const sample = none.stderr.match(/^ {2}.*/gm).join('\r\n');
  writeFileSync(join(dir, 'scenarios.txt'), `\ufeff${sample}`, 'utf16le');
  expect(cardwright(['test', workbook])).toMatchObject({ status: 0, stdout: '1 scenario passed, 0 failed.\n' });

  mkdirSync(join(dir, 'scenarios'));
  const text = 'scenario: Zap\nmy hand: damager\nplay damager\nexpect enemy health: 16\nscenario: Idle\n';
  writeFileSync(join(dir, 'scenarios', 'zap.txt'), text);
  const { status, stdout } = cardwright(['test', dir]);
  expect(status).toBe(1);
  expect(stdout).toContain('zap.txt line 4: expect enemy health: 16\n  but found: 17\n  log:\n    You play Fire Imp.');
  expect(stdout).toContain('error: scenarios/zap.txt line 5: this scenario checks nothing');
  expect(stdout).toContain('1 scenario passed, 1 failed, 1 error to fix.');
});
