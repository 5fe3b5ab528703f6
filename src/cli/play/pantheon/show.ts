/** A run as text. */

import { hitChanges } from '../../../abilities/text/hit-words.ts';
import type { Card } from '../../../core/cards.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { capitalise, counted, owned, series } from '../../../core/words.ts';
import { COMBATS_FOR_ODDS, Forecast } from '../../../rulesets/pantheon/combat/forecast.ts';
import { percents } from '../../../rulesets/pantheon/combat/percents.ts';
import type { Pantheon } from '../../../rulesets/pantheon/pantheon.ts';
import type { PantheonView, PieceView } from '../../../rulesets/pantheon/view.ts';
import { nameStop, sayMerged } from '../../../rulesets/pantheon/words.ts';
import { table } from '../../table.ts';

type Shown = Pick<PieceView, 'card' | 'stats' | 'keywords' | 'merged'> & Partial<Pick<PieceView, 'record'>>;

const numberedRows = (rows: readonly (readonly string[])[]): string[] =>
  table(
    rows.map((row, at) => [`  ${at + 1} - ${row[0]}`, ...row.slice(1)]),
    () => false,
  );

export class RunText {
  constructor(
    private readonly game: Pantheon,
    private readonly cards: readonly Card[],
  ) {}

  /** Its name, stats, mythology and text, with the keywords that it has now in place of those printed. */
  #row({ card, stats, keywords, merged, record }: Shown): string[] {
    const { title, text, keywords: printed, stats: has, look } = this.cards[card];
    const abilities = printed.length === 0 ? text : text.slice(text.indexOf('.') + 2);
    const words = [
      keywords.length > 0 ? `${keywords.map(capitalise).join(', ')}.` : '',
      abilities,
      merged && abilities ? `Merged. ${sayMerged(this.game.content.catalogue.cards[card])}` : '',
      ...(record ? hitChanges(record).map(({ summary }) => summary) : []),
    ];
    return [
      merged ? `${title}*` : title,
      'attack' in has ? `${stats[0]}/${stats[1]}` : (look?.kind ?? ''),
      look?.kind === 'horror' ? '' : [look?.family, look?.tier && `T${look.tier}`].filter(Boolean).join(' '),
      words.filter(Boolean).join(' '),
    ];
  }

  #printed(card: CardIndex): string[] {
    const { numbers } = this.game.content.catalogue.cards[card];
    return this.#row({ card, stats: numbers, keywords: this.cards[card].keywords, merged: false });
  }

  /** Cards as printed, numbered to be chosen from. */
  offered(cards: readonly CardIndex[]): string[] {
    return numberedRows(cards.map((card) => this.#printed(card)));
  }

  printed(cards: readonly CardIndex[]): string[] {
    return table(
      cards.map((card) => this.#printed(card)),
      () => false,
    );
  }

  /** `Ghoul 2/3, Maw 5/5` */
  briefly(pieces: readonly Pick<Shown, 'card' | 'stats'>[]): string {
    return pieces.map(({ card, stats }) => `${this.cards[card].title} ${stats[0]}/${stats[1]}`).join(', ');
  }

  #relics(whose: string, relics: readonly CardIndex[]): string[] {
    return relics.map((card) => `  ${owned(whose, this.cards[card].title)}: ${this.cards[card].text}`);
  }

  #odds(view: PantheonView): string {
    const { wins, ties, losses } = new Forecast(this.game, view).add(COMBATS_FOR_ODDS);
    const [win, tie, loss] = percents([wins, ties, losses]);
    return `Odds if you fight now: win ${win}%, tie ${tie}%, loss ${loss}%`;
  }

  opening({ mythologies, route }: PantheonView): string {
    const names = this.game.content.mythologies.filter(({ id }) => mythologies.includes(id)).map(({ name }) => name);
    const last = `The last boss is ${route[route.length - 1][0].name}.`;
    return names.length === 0 ? last : `This run's mythologies: ${series(names)}. ${last}`;
  }

  army({ army }: PantheonView): string[] {
    return [
      `Your army (${army.length} of ${this.game.content.terms.armyLimit}):`,
      ...numberedRows(army.map((piece) => this.#row(piece))),
    ];
  }

  shop(view: PantheonView): string[] {
    const { path, route, prices, hand } = view;
    const list = (pieces: readonly PieceView[]): string[] => numberedRows(pieces.map((piece) => this.#row(piece)));
    const raise = prices.raise === null ? '' : `, raise ${prices.raise}`;
    return [
      `Fight ${path.length} of ${route.length}: ${nameStop(route[path.length - 1][path[path.length - 1]])}`,
      ...list(view.enemy),
      ...this.#relics('Their', view.enemyRelics),
      ...this.army(view),
      ...this.#relics('Your', view.relics),
      ...(hand.length > 0 ? ['Your hand:', ...list(hand)] : []),
      `Shop, tier ${view.tier}${view.frozen ? ', frozen' : ''} (buy ${prices.card}, sell +${prices.sale}, reroll ${prices.reroll}${raise}):`,
      ...list(view.shop),
      `${view.gold} gold, ${counted(view.lives, 'life', 'lives')}. ${this.#odds(view)}`,
    ];
  }

  /** The stops that can be reached, each with its enemy. */
  ahead({ route, path }: PantheonView, stops: readonly number[]): string[] {
    const depth = path.length + 1;
    const rows = stops.map((place) => {
      const stop = route[depth - 1][place];
      const { board } = this.game.enemies.at(stop.encounter, depth);
      const enemy = this.briefly(board.map(({ card, attack, defense }) => ({ card, stats: [attack, defense] })));
      return [stop.kind === 'elite' ? `${stop.name} (elite: win a relic)` : nameStop(stop), enemy];
    });
    return [`Choose fight ${depth} of ${route.length}:`, ...numberedRows(rows)];
  }

  /** Stops are lettered, and each names those that it leads to. */
  map({ route, path, results }: PantheonView): string[] {
    const letter = (place: number): string => String.fromCharCode('a'.charCodeAt(0) + place);
    const rows = route.map((row, at) => {
      if (at < path.length) return [`${at + 1}`, `${nameStop(row[path[at]])}: ${results[at] ?? 'you are here'}`];
      const forks = (route[at + 1]?.length ?? 0) > 1 && row.length > 1;
      const stops = row.map(
        (stop, place) =>
          `${row.length > 1 ? `${letter(place)}) ` : ''}${nameStop(stop)}${forks ? ` > ${stop.next.map(letter).join('')}` : ''}`,
      );
      return [`${at + 1}`, stops.join('   ')];
    });
    return table(rows, (column) => column === 0);
  }
}
