import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FILES = readdirSync('src/web', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.css'));

// A style sheet stays in the page once its screen has been shown, so a name used twice would spoil the other screen.
test('no class is defined by two parts of the app', () => {
  const owners = new Map<string, Set<string>>();
  for (const file of FILES) {
    const part = /^(boards.)?[\w-]+/.exec(file)?.[0] ?? file;
    for (const [, name] of readFileSync(`src/web/${file}`, 'utf8').matchAll(/^\.([\w-]+)(?:,| \{)/gm))
      owners.set(name, (owners.get(name) ?? new Set<string>()).add(part));
  }
  expect(owners.size).toBeGreaterThan(100);
  expect([...owners].filter(([, parts]) => parts.size > 1)).toEqual([]);
});

// Chromium pools what all such rules act on, so one that names nothing restyles every card on a table at each press.
test('what follows a :has() has a class or a tag', () => {
  const nameless = /:has\(.*\) (?:[>+~] )?(?:\*|:(?!is|where)[\w-]+(?:\(.*\))?)(?:,| \{)/;
  expect('&:has(canvas) > :first-child {').toMatch(nameless);
  expect(FILES.filter((file) => nameless.test(readFileSync(`src/web/${file}`, 'utf8')))).toEqual([]);
});
