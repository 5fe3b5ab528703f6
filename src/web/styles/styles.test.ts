import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// A style sheet stays in the page once its screen has been shown, so a name used twice would spoil the other screen.
test('no class is defined by two parts of the app', () => {
  const owners = new Map<string, Set<string>>();
  for (const file of readdirSync('src/web', { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.css')) continue;
    const part = /^(boards.)?[\w-]+/.exec(file)?.[0] ?? file;
    for (const [, name] of readFileSync(`src/web/${file}`, 'utf8').matchAll(/^\.([\w-]+)(?:,| \{)/gm))
      owners.set(name, (owners.get(name) ?? new Set<string>()).add(part));
  }
  expect(owners.size).toBeGreaterThan(100);
  expect([...owners].filter(([, parts]) => parts.size > 1)).toEqual([]);
});
