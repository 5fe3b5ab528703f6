import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from './patch.ts';

const sent = (value: unknown) => JSON.parse(JSON.stringify([value]))[0];
const { view } = fc.letrec((tie) => ({
  view: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, '', 'a', null, false),
    fc.array(tie('view'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length'), fc.option(tie('view'), { nil: undefined })),
  ),
}));

test('a patch that has been through JSON turns one view into the other, and leaves the first alone', () => {
  const works = fc.property(view, view, (before, after) => {
    const held = sent(before);
    expect(patched(held, sent(diff(before, after)))).toStrictEqual(sent(after));
    expect(held).toStrictEqual(sent(before));
    expect(diff(after, structuredClone(after))).toBeUndefined();
  });
  fc.assert(works, { seed: 1, numRuns: 1000 });
});

test('a patch holds only what has changed', () => {
  const patch = diff({ a: [1, 2, 3], b: { c: 1 }, d: 1 }, { a: [1, 5], b: { c: 1 } });
  expect(patch).toEqual(['a', ['length', [2], 1, [5]], 'd', []]);
});

test('an item that has only moved along its list is not sent again', () => {
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((name) => ({ name }));
  const patch = diff([a, b, c], [b, c, d]);
  expect(patch).toEqual([0, 1, 1, 2, 2, [d]]);
  expect(patched([a, b, c], patch)).toEqual([b, c, d]);
  expect(patched([a, b, c], diff([a, b, c], [c, a]))).toEqual([c, a]);
});
