import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitText, textWidth } from './text.ts';

const box = { x: 0, y: 0, width: 260, height: 70 };
const style = { font: 'plain', size: 20, fill: '#000000' } as const;

test('short text keeps its size', () => {
  expect(fitText('Draw a card.', box, style)).toEqual({ size: 20, lines: ['Draw a card.'] });
});

test('a long word shrinks before it is split', () => {
  const word = 'Donaudampfschifffahrtsgesellschaft';
  expect(fitText(word, box, style).lines).toEqual([word]);
});

test('an accent adds no width', () => {
  expect(textWidth('Éowyn', 'title')).toBe(textWidth('Eowyn', 'title'));
});

test('any text of a card’s length stays whole and inside its box', () => {
  const fits = fc.property(fc.string({ maxLength: 250, size: 'max' }), (text) => {
    const { size, lines } = fitText(text, box, style);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    expect(lines.length * size).toBeLessThanOrEqual(box.height);
    for (const line of lines) expect(textWidth(line, 'plain') * size).toBeLessThanOrEqual(box.width + 1e-6);
  });
  fc.assert(fits, { seed: 1 });
});

test('text that cannot fit ends in an ellipsis', () => {
  const { size, lines } = fitText('many words '.repeat(100_000), box, style);
  expect(lines.at(-1)).toMatch(/…$/);
  expect(lines.length * size).toBeLessThanOrEqual(box.height);
});
