import type { Card } from '../../core/cards.ts';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { CardIndex, Preset, Ruleset } from '../../core/ruleset.ts';
import { tally } from '../../core/tally.ts';
import { counted, fold, quote } from '../../core/words.ts';
import { table } from '../table.ts';
import { choose, numbered } from './choice.ts';
import type { Question } from './terminal.ts';

function poolNames({ cards }: Game, { pool }: Ruleset): string[][] {
  return pool.map((card) => [cards[card].title, cards[card].id, cards[card].name]);
}

/** Each item is a card's name, its id, or its number in the pool. */
export function readDeck(game: Game, ruleset: Ruleset, items: readonly string[]): CardIndex[] {
  const { deckSize, pool } = ruleset;
  if (deckSize === 0) throw new InputError('Players do not pick a deck in this game. Leave out --deck.');
  const names = poolNames(game, ruleset);
  for (const item of items.map(fold)) {
    const card = game.cards.findIndex(({ id, name }) => id === item || fold(name) === item);
    const mode = game.modes.find((other) => other.ruleset.pool.includes(card));
    if (mode !== undefined && !/^\d+$/.test(item) && !names.flat().some((name) => fold(name).startsWith(item)))
      throw new InputError(`${quote(item)} is a card of ${mode.name}. Pick another, or play with --mode ${mode.id}.`);
  }
  const deck = items.filter((item) => item !== '').map((item) => pool[choose('card', item, names)]);
  const twice = deck.find((card, at) => deck.indexOf(card) !== at);
  const rule = `A deck is ${counted(deckSize, 'different card')}`;
  if (twice !== undefined) throw new InputError(`${rule}, and you named ${game.cards[twice].title} twice.`);
  if (deck.length === deckSize) return deck;
  const gap = `${Math.abs(deckSize - deck.length)} too ${deck.length < deckSize ? 'few' : 'many'}`;
  throw new InputError(`${rule}, so that is ${gap}. Name them all on one line.`);
}

export function poolTable({ cards, stats }: Game, { pool }: Ruleset): string[] {
  const rows = pool.map((index, at) => {
    const card = cards[index];
    return [String(at + 1), card.title, ...stats.map(({ id }) => String(card.stats[id])), card.text];
  });
  const header = ['', 'Card', ...stats.map(({ name }) => name)];
  return table([header, ...rows], (column) => column !== 1 && column < header.length);
}

/** Its answer is undefined for a random deck. */
export function deckQuestion(game: Game, ruleset: Ruleset): Question<CardIndex[] | undefined> {
  const names = new Set(poolNames(game, ruleset).flat().map(fold));
  const split = (typed: string): string[] =>
    typed.split(',').flatMap((part) => (names.has(part.trim()) ? part.trim() : part.split(' ')));
  return {
    prompt: 'Your deck',
    help: [
      `Pick ${counted(ruleset.deckSize, 'card')} by number or name, with spaces or commas between.`,
      'Or just press Enter for a random deck.',
    ],
    read: (typed) => (typed === '' ? undefined : readDeck(game, ruleset, split(typed))),
  };
}

interface ListedDeck {
  readonly name: string;
  readonly cards: readonly Pick<Card, 'title' | 'text'>[];
}

/** Its answer is a place in `decks`; or undefined for the `usual` one. */
export function listedDeckQuestion(decks: readonly ListedDeck[], usual: string): Question<number | undefined> {
  const names = decks.map(({ name }) => [name]);
  return {
    prompt: 'Your deck',
    help: [
      ...numbered(decks.map(({ name, cards }) => `${name} (${counted(cards.length, 'card')})`)),
      `Pick a deck by number or name, or press Enter for ${usual}. "read 1" lists the cards of deck 1.`,
    ],
    read: (typed) => (typed === '' ? undefined : choose('deck', typed, names)),
    aside(typed) {
      if (!typed.startsWith('read ')) return undefined;
      const { cards } = decks[choose('deck', typed.slice('read '.length), names)];
      const lines = cards.map(({ title, text }) => `${title}  ${text}`.trim());
      return [...tally(lines)].map(([line, copies]) => `${copies} x ${line}`);
    },
  };
}

/** For a game with ready-made decks. */
export function presetQuestion({ cards }: Game, presets: readonly Preset[]): Question<number | undefined> {
  // The terminal calls these games' cards by their names.
  const named = (card: CardIndex): ListedDeck['cards'][number] => ({ title: cards[card].name, text: cards[card].text });
  return listedDeckQuestion(
    presets.map((preset) => ({ name: preset.name, cards: preset.cards.map(named) })),
    'a random one',
  );
}
