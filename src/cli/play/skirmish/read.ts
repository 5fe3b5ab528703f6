/** What a person types in Skirmish. */

import { InputError } from '../../../core/errors.ts';
import type { CardIndex, Move } from '../../../core/ruleset.ts';
import { fold } from '../../../core/words.ts';
import { actionOf } from '../../../rulesets/skirmish/moves.ts';
import { whyIdle, whyOutOfReach, whyUnplayable } from '../../../rulesets/skirmish/play/obstacles.ts';
import type { Skirmish } from '../../../rulesets/skirmish/skirmish.ts';
import type { SkirmishView } from '../../../rulesets/skirmish/view.ts';
import type { FollowUp } from '../board.ts';
import { choose, chooseFrom, END_WORDS, numbered } from '../choice.ts';
import { ENEMY_NAMES, type Entry, menuOf, namesOf, showTarget } from './menu.ts';
import { ENEMY, ME } from './show.ts';

export class MoveReader {
  readonly #menu: Entry[];

  constructor(
    private readonly game: Skirmish,
    private readonly view: SkirmishView,
    moves: readonly Move[],
  ) {
    this.#menu = menuOf(game, view, moves);
  }

  read(typed: string): Move | FollowUp {
    const menu = this.#menu;
    const [, verb = '', rest = ''] = /^(play|p|attack|a|use|u)(?: |(?=\d)|$)(?:with )?(.*)$/.exec(typed) ?? [];
    const isName = menu.some(({ names }) => names.some((name) => fold(name) === typed));
    if (menu[0].kind !== 'choose') {
      if (END_WORDS.includes(typed)) return this.#end();
      if (/^\d+[ ,]+\S/.test(typed) && !isName) return this.#attack(typed);
      if (verb !== '' && !isName)
        return verb[0] === 'a'
          ? this.#attack(rest)
          : this.#settle(this.#find(verb[0] === 'p' ? 'play' : 'activate', rest));
    }
    return this.#settle(chooseFrom('move', typed, menu, ({ names }) => names));
  }

  #has(kind: Entry['kind']): boolean {
    return this.#menu.some((entry) => entry.kind === kind);
  }

  #end(): Move {
    const end = this.#menu.find(({ kind }) => kind === 'end');
    if (end !== undefined) return end.moves[0];
    throw new InputError(`You must ${this.#mustPlay() ? 'play a card' : 'attack with each active card'} first.`);
  }

  #mustPlay(): boolean {
    return this.#has('play') && !this.game.terms.optionalPlays;
  }

  /** The entry for a card given by its name, or by its number in the hand or on the board. */
  #find(kind: 'play' | 'attack' | 'activate', typed: string): Entry {
    const { hand, board } = this.view.sides[ME];
    const units = kind === 'play' ? (hand ?? []) : board;
    const entries = this.#menu.filter((entry) => entry.kind === kind);
    if (typed === '' && entries.length === 1) return entries[0];
    if (units.length === 0) throw new InputError(`You have no cards in ${kind === 'play' ? 'your hand' : 'play'}.`);
    const at = choose(
      'card',
      typed,
      units.map(({ card }) => namesOf(this.game, card)),
    );
    const found = entries.filter(({ place }) =>
      /^\d+$/.test(typed) ? place === at : units[place].card === units[at].card,
    );
    if (found.length === 0) throw new InputError(this.#whyNot(kind, units[at].card, at));
    if (kind === 'activate' && found.some(({ place }, index) => index > 0 && place === found[0].place))
      throw new InputError('That card has several abilities. Type the number of one of your moves.');
    return found[0];
  }

  #whyNot(kind: Entry['kind'], card: CardIndex, at: number): string {
    const { game, view } = this;
    const { name } = game.catalogue.cards[card];
    if (kind === 'play') return `You cannot play ${name} now. ${whyUnplayable(game, view, ME, at)}`;
    if (kind === 'attack') return `You cannot attack with ${name} now. ${whyIdle(view, ME, at, this.#mustPlay())}`;
    return `${name} has no ability that you can use now.`;
  }

  #targetNames(): string[][] {
    return [...this.view.sides[ENEMY].board.map(({ card }) => namesOf(this.game, card)), ENEMY_NAMES];
  }

  /** A move's target as a place in `#targetNames`. */
  #placeOf(move: Move): number {
    const action = actionOf(move);
    return (action.kind === 'attack' ? action.target : null) ?? this.view.sides[ENEMY].board.length;
  }

  /** Names may hold spaces, so the attacker is the longest start of the text that is one whole name, or else one word. */
  #attack(typed: string): Move | FollowUp {
    const words = typed.split(/[ ,]+/);
    const names = this.view.sides[ME].board.flatMap(({ card }) => namesOf(this.game, card).map(fold));
    const gap = Math.max(1, words.findLastIndex((_, at) => names.includes(words.slice(0, at + 1).join(' '))) + 1);
    const entry = this.#find('attack', words.slice(0, gap).join(' '));
    const target = words.slice(gap).join(' ');
    if (target === '') return this.#settle(entry);
    const targets = this.#targetNames();
    const at = choose('target', target, targets);
    const isMeant = (place: number): boolean =>
      /^\d+$/.test(target) ? place === at : targets[place].join() === targets[at].join();
    const move = entry.moves.find((one) => isMeant(this.#placeOf(one)));
    if (move !== undefined) return move;
    throw new InputError(whyOutOfReach(this.game, this.view, ME, at === targets.length - 1 ? null : at));
  }

  /** An attacker with several targets needs a second answer. */
  #settle({ moves }: Entry): Move | FollowUp {
    if (moves.length === 1) return moves[0];
    const targets = this.#targetNames();
    const names = moves.map((move) => targets[this.#placeOf(move)]);
    const help = ['Type the number of a target, or back for another move.'];
    return {
      shown: ['targets:', ...numbered(moves.map((move) => showTarget(this.game, this.view, move)))],
      prompt: 'Your target',
      help,
      read: (typed) => moves[choose('target', typed, names)],
    };
  }
}
