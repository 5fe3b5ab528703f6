import { expect, test } from 'vitest';
import { isError } from '../../../core/source.ts';
import { RULESETS } from '../../../rulesets/registry.ts';
import { checkSource } from '../../../sheets/compile.ts';
import { loadIcons } from '../../../sheets/icons.ts';
import { loadGame } from '../../../sheets/load.ts';
import { blankGame } from '../project/blank.ts';
import { adopt } from '../project/content.ts';
import { putFields, withSetting } from '../project/edits.ts';
import { withNewCard } from '../project/rows.ts';
import { abilityWords } from '../words/ability-words.ts';
import { complete, vocabularyOf } from '../words/completion.ts';
import { newAbilityId, withAbility } from './attach.ts';
import { firstAbility, withWord } from './sentence.ts';

const CARD = { sheet: 'cards', at: 1 };
const plainGame = (id) => withNewCard(blankGame(RULESETS.get(id), 'Mine'));
/** Costs give Skirmish its mana, and the words for it. */
const gameOf = (id) => putFields(plainGame(id), 'cards', 1, id === 'skirmish' ? { cost: '1' } : {});
const wordsFor = (...asked) => abilityWords(...asked).map(({ word }) => word);

test.each([...RULESETS.keys()])('in %s, each effect and trigger on offer makes an ability without errors', (id) => {
  const source = gameOf(id);
  const first = firstAbility(source, CARD);
  const effects = wordsFor(source, first, 'effect');
  const triggers = wordsFor(source, first, 'trigger').filter(
    (word) => !/^(friend|any|adjacent|enemy) /.test(word) || word === 'friend dies',
  );
  expect(Math.min(effects.length, triggers.length)).toBeGreaterThan(2);
  for (const [column, words] of [
    ['effect', effects],
    ['trigger', triggers],
  ]) {
    for (const word of words) {
      const built = withAbility(source, CARD, 'mine', withWord(source, CARD, first, column, word));
      expect
        .soft(
          checkSource(built).problems.filter((problem) => isError(problem) && problem.row !== null),
          word,
        )
        .toEqual([]);
    }
  }
});

test('a word that the ruleset or the game cannot honour is not offered', () => {
  const [fantasy, skirmish] = [gameOf('fantasy'), gameOf('skirmish')];
  const played = { trigger: 'this played' };
  expect(wordsFor(fantasy, played, 'effect')).toEqual(['buff', 'set stats', 'gain']);
  expect(wordsFor(fantasy, {}, 'trigger').join()).not.toMatch(/friend|dies/);
  expect(wordsFor(fantasy, { ...played, effect: 'buff' }, 'position')).not.toContain('chosen');
  expect(wordsFor(skirmish, { ...played, effect: 'damage' }, 'location').join()).not.toMatch(/shop|hand/);
  expect(wordsFor(skirmish, { trigger: 'passive' }, 'effect')).not.toContain('damage');
  expect(wordsFor(skirmish, played, 'effect')).toContain('gain');
  expect(wordsFor(plainGame('skirmish'), played, 'effect')).not.toContain('gain');
  expect(wordsFor(withSetting(skirmish, 'max mana', 'none'), played, 'effect')).not.toContain('gain');
});

test('a new ability gets an id of its own', () => {
  const source = withAbility(gameOf('skirmish'), CARD, 'new-card-draw', { trigger: 'this dies', effect: 'draw' });
  expect(newAbilityId(source, CARD, 'draw')).toBe('new-card-draw-2');
});

test.each([
  ['cards', 'abilities', 'feed-on-loss | leave', 'feed-on-loss | leave-cub', true],
  ['cards', 'keywords', 'Tau', 'taunt', true],
  ['cards', 'rarity', 'l', 'legend', true],
  ['cards', 'tribe', 'be', 'beast', false],
  ['cards', 'art', 'wolf-he', 'wolf-head', false],
  ['decks', 'card', 'hye', 'hyena', true],
  ['abilities', 'values', 'hye', 'hyena', false],
  ['abilities', 'condition', 'damaged and tribe = b', 'damaged and tribe = beast', false],
  ['settings', 'value', 'fa', 'fantasy', true],
])('in %s, %s completes "%s"', async (sheet, column, typed, whole, sure) => {
  const content = { source: adopt((await loadGame('examples/mana-duel')).source), files: new Map() };
  const found = complete(typed, vocabularyOf(content, loadIcons(), sheet, 1, column));
  expect([found.head + found.matches[0].word, found.sure]).toEqual([whole, sure]);
});
