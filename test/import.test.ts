import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cardwright, scratch } from './run-command.ts';

test('an imported table says what was decided, and plays as Trumps in the terminal', () => {
  const folder = scratch();
  const [table, game] = ['cars.csv', 'cars'].map((name) => join(folder, name));
  writeFileSync(table, 'car;price;time\nArrow;1.234.567 €;3,5\nSlug;1.234.567 €;12\nGhost;?;4');
  const made = cardwright(['import', table, '--out', game, '--lower', 'time']);
  expect(made.stdout).toContain('Stats:  Price (€), Time (lower wins)');
  expect(made.stdout).toContain('Row 4, "Ghost": it has no number for "price".');
  expect(cardwright(['import', table, '--out', game])).toMatchObject({ status: 1 });

  const { stdout } = cardwright(['play', game, '--seed', '2'], 'ti\n');
  expect(stdout).toMatch(/1 +Price \(€\) +1,234,567\n2 +Time +[\d.]+ +↓ lower wins/);
  expect(stdout).toMatch(/Time: \w+ Arrow \(3\.5\) beats \w+ Slug \(12\)\./);
  expect(stdout).toContain('the match, 2 cards to 0.');
});
