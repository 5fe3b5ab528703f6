import { cardSvg } from '../art/card.ts';
import { CARD } from '../art/cards/frames.ts';
import { type CardFace, faceOf } from '../art/face.ts';
import type { Card } from '../core/cards.ts';
import { type Game, type Mode, modeOf } from '../core/game.ts';
import type { Pictures } from '../core/looks/picture.ts';
import type { CardIndex } from '../core/ruleset.ts';
import type { Balance, Verdict } from '../lab/balance/types.ts';
import type { Interval } from '../lab/intervals.ts';
import type { Survey } from '../lab/survey/surveyor.ts';
import { Html, html } from './html.ts';

export interface ReportInput {
  readonly game: Game;
  readonly pictures: Pictures;
  readonly balance: Balance;
  /** Of the same game and mode. */
  readonly survey: Survey;
  /** What to type to get the same report. */
  readonly command?: string;
  /** `@font-face` rules, put in the page as they are. Without them, the reader's own fonts are used. */
  readonly fontCss?: string;
}

/** A verdict of `ok` is `unsure` while its interval still crosses the margin. */
export type Standing = Verdict | 'unsure';

export function standingOf(card: Interval & { readonly verdict: Verdict }, margin: number): Standing {
  return card.verdict === 'ok' && (card.high > margin || card.low < -margin) ? 'unsure' : card.verdict;
}

/** What one report is about, and the pictures that it has used so far. */
export class Subject {
  readonly game: Game;
  readonly balance: Balance;
  readonly survey: Survey;
  readonly mode: Mode;
  /** The score of an average seat. */
  readonly even: number;
  readonly #pictures: Pictures;
  readonly #places: ReadonlyMap<string, CardIndex>;
  readonly #drawn = new Map<string, CardFace>();

  constructor({ game, pictures, balance, survey }: ReportInput) {
    this.game = game;
    this.balance = balance;
    this.survey = survey;
    this.mode = modeOf(game, balance.mode);
    this.even = survey.seats.reduce((sum, { value }) => sum + value, 0) / survey.seats.length;
    this.#pictures = pictures;
    this.#places = new Map(game.cards.map(({ id }, card) => [id, card]));
  }

  /** A card by its id or its place. */
  card(which: string | CardIndex): Card {
    return this.game.cards[this.#place(which)];
  }

  #place(which: string | CardIndex): CardIndex {
    return typeof which === 'number' ? which : (this.#places.get(which) as CardIndex);
  }

  /** `Attack 3 · Defense 2`. */
  numbers(which: string | CardIndex): string {
    const { stats } = this.card(which);
    return this.game.stats
      .flatMap(({ id, name }) => (Object.hasOwn(stats, id) ? `${name}\u00a0${stats[id]}` : []))
      .join(' · ');
  }

  /** Hidden from screen readers, so put the card's name beside it. */
  picture(which: string | CardIndex, layout: CardFace['layout'] = 'full'): Html {
    const card = this.#place(which);
    const id = `${layout}${card}`;
    this.#drawn.set(id, { ...faceOf(this.game, this.#pictures, card), layout });
    return html`<svg class="face" viewBox="0 0 ${CARD.width} ${CARD.height}" aria-hidden="true"><use href="#${id}"/></svg>`;
  }

  /** The drawings that `picture` points to, each once. Ask for them last. */
  drawings(): Html[] {
    return [...this.#drawn].map(([id, face]) => html`<g id="${id}">${new Html(cardSvg(face, id))}</g>`);
  }
}
