import { expect, test } from 'vitest';
import { balance } from '../lab/balance/balance.ts';
import { survey } from '../lab/survey/survey.ts';
import { compileGame } from '../sheets/compile.ts';
import { share } from './figures.ts';
import { reportHtml } from './report.ts';

async function reportOn(cards: string[], games: number) {
  const sheet = (name, lines) => ({ name, file: name, rows: lines.map((line) => line.split(',')) });
  const game = compileGame({
    sheets: [sheet('settings', ['setting,value', 'ruleset,fantasy']), sheet('cards', ['name,speed,mana', ...cards])],
  });
  const options = { seed: 1, workers: 1 };
  const page = reportHtml({
    game,
    pictures: {
      cards: game.cards.map(() => ({ kind: 'icon', name: 'dot', body: '<path d="M0 0h9v9z"/>' })),
      images: {},
    },
    balance: await balance(game, { ...options, games }),
    survey: await survey(game, { ...options, games: 2000 }),
  });
  expect(page).not.toMatch(/NaN|undefined|Infinity|\[object/);
  return { page, findings: Array.from(page.matchAll(/<h3><a [^>]*>(.*?)</g), ([, title]) => title) };
}

const equals = (count) => Array.from({ length: count }, (_, at) => `Twin ${at},5,5`);

test('equal cards are accused of nothing, and each section still answers', async () => {
  const { page, findings } = await reportOn(equals(8), 20_000);
  expect(findings).toEqual(['Many matches are drawn', 'Skill makes little difference']);
  expect(page.match(/class="answer">[A-Z\d]/g)).toHaveLength(14);
});

test('a planted strong card leads the summary', async () => {
  const { page, findings } = await reportOn([...equals(40), 'Titan,9,9'], 40_000);
  expect(findings[0]).toBe('1 card is too strong');
  expect(page).toContain('With Titan, you win about');
  expect(findings).toContain('40 cards are strictly worse than another');
});

test('5,000 cards are all listed, and few are drawn', async () => {
  const cards = Array.from({ length: 5000 }, (_, at) => `Card ${at},${at % 97},${at % 89}`);
  const { page, findings } = await reportOn(cards, 20_000);
  expect(new Set(page.match(/(?<=<th scope="row">)Card \d+/g)).size).toBe(5000);
  expect(findings).toContain('5,000 cards could not be judged');
  expect(page.length).toBeLessThan(3_000_000);
});

test.each([
  [0, '0%'],
  [0.0001, '<0.1%'],
  [0.004, '0.4%'],
  [0.614, '61%'],
  [0.9999, '>99.9%'],
])('a share of %d reads %s', (fraction, text) => {
  expect(share(fraction)).toBe(text);
});
