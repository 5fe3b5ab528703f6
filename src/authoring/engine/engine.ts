import type { Catalogue } from '../../abilities/ability.ts';
import { redactTableEvent, type TableEvent } from '../../abilities/perspective/events.ts';
import { guessCards, TableSampler } from '../../abilities/perspective/sample.ts';
import { type TableView as FullView, TableViewer } from '../../abilities/perspective/view.ts';
import { layDeck } from '../../abilities/play/movement.ts';
import { Scope } from '../../abilities/play/scope.ts';
import { blankTable, cloneTable, type Table } from '../../abilities/play/table.ts';
import { LARGEST } from '../../abilities/play/unit.ts';
import { narrate } from '../../abilities/text/narrate.ts';
import type { Card } from '../../core/cards.ts';
import { InputError } from '../../core/errors.ts';
import { forkRng, makeRng, type Rng } from '../../core/rng.ts';
import type { CardIndex, Log, Move, Seat, Viewer } from '../../core/ruleset.ts';
import { type Action as AnyAction, actionOf } from '../../rulesets/skirmish/moves.ts';
import { labelSkirmishMove } from '../../rulesets/skirmish/words.ts';
import type { Tell } from '../rules.ts';
import { recorderOf } from '../telling.ts';
import { counterOf } from './effects.ts';
import { Player } from './player.ts';
import { type Monster, monsterOf, type Workings } from './standing.ts';
import { placeOfCounter, type Vocabulary } from './vocabulary.ts';

/** What one of a player's `actions` does. Places count from 0. */
export type Action = Exclude<AnyAction, { kind: 'end' }>;

/** The players and all their cards. Keep it in your state, and reach it only through the engine. */
export type { Table };

export interface PlayerView {
  readonly health: number;
  readonly maxHealth: number;
  readonly energy: number;
  readonly counters: Readonly<Record<string, number>>;
  /** Null for anyone else's. */
  readonly hand: readonly { readonly card: CardIndex; readonly cost: number }[] | null;
  readonly handSize: number;
  /** Sorted, so that the order of drawing stays hidden; null for anyone else's. */
  readonly deck: readonly CardIndex[] | null;
  readonly deckSize: number;
  readonly board: readonly Monster[];
  /** The seat that this player faces. */
  readonly rival: Seat;
  readonly discard: readonly CardIndex[];
  readonly fixtures: readonly CardIndex[];
}

/** A table as one viewer may know it, as JSON. */
export interface TableView {
  readonly players: readonly PlayerView[];
  /** What a card asks of its player. Only they see the options: a card for each, or -1 for a player. */
  readonly choice: { readonly text: string; readonly options: readonly CardIndex[] } | null;
  /** For `sample`. It holds no secret either. */
  readonly details: unknown;
}

/** Plays one game's cards on tables. A game for one moves the second player itself. */
export class Engine {
  readonly #workings: Workings;
  readonly #everyCopy: readonly CardIndex[];
  /** Each plays alone. */
  readonly #teams: readonly number[];
  /** Rules ask for the same table's players many times in a row. */
  #latest: { readonly table: Table; readonly players: readonly Player[] } | undefined;

  constructor(
    /** With their generated `text`. A card's place here is its number everywhere else. */
    readonly cards: readonly (Card & { readonly type: string })[],
    catalogue: Catalogue,
    vocabulary: Vocabulary,
  ) {
    this.#teams = [...vocabulary.players.keys()];
    const [scope, onlooker] = [0, 1].map(() => new Scope(catalogue, blankTable(this.#teams, 0, makeRng(''))));
    const bonus = vocabulary.bonus === undefined ? -1 : placeOfCounter(vocabulary, vocabulary.bonus);
    const { strikeBack = false, attackPastMonsters = false, boardLimit = LARGEST } = vocabulary;
    const terms = {
      boardLimit,
      strikeBack,
      attackPastMonsters,
      maxMana: LARGEST,
      optionalPlays: true,
      optionalAttacks: true,
    };
    this.#workings = { scope, onlooker, vocabulary, terms, bonus };
    this.#everyCopy = cards.flatMap(({ copies }, card) => Array<CardIndex>(copies).fill(card));
  }

  /** A new table, given each player's health and deck. Hands start empty. */
  table(rng: Rng, players: readonly { readonly health: number; readonly deck?: readonly CardIndex[] }[]): Table {
    const teams = this.#teams;
    if (players.length !== teams.length || !players.every(({ health }) => health > 0))
      throw new InputError(
        `engine.table needs a { health, deck } for each of the ${teams.length} players, with health above 0.`,
      );
    const table = blankTable(teams, 0, forkRng(rng));
    for (const seat of teams) {
      table.sides[seat].player.gap = (seat + 1) % teams.length;
      table.sides[seat].player.defense = players[seat].health;
      layDeck(this.#workings.scope.open(table), seat, [...(players[seat].deck ?? [])]);
    }
    return table;
  }

  /** The table's players, to read and to move. With `tell`, all that they do goes into the story. */
  players(table: Table, tell?: Tell): readonly Player[] {
    const record = recorderOf(tell);
    if (record === undefined && table === this.#latest?.table) return this.#latest.players;
    const log: Log<TableEvent> | undefined = record && {
      push: (event) => {
        const played = event.type === 'played' ? { card: event.unit.card ?? undefined } : {};
        record({ ...event, ...played }, (viewer) => this.#sentence(event, viewer));
      },
    };
    const players = this.#teams.map((seat) => new Player(this.#workings, table, seat, log));
    if (record === undefined) this.#latest = { table, players };
    return players;
  }

  /** What one of a player's `actions` does; undefined for a move of your own, which is 0 or less. */
  action(move: Move): Action | undefined {
    return move > 0 ? (actionOf(move) as Action) : undefined;
  }

  /** A few words for one of the viewer's `actions`. */
  label(view: TableView, action: Move): string {
    const { scope, vocabulary } = this.#workings;
    return labelSkirmishMove(scope.catalogue, view.details as FullView, action, vocabulary.players);
  }

  /** It leaves out the dealing of hands, which a view shows, and the start of each ability, whose effects follow. */
  #sentence(secret: TableEvent, viewer: Viewer): string {
    const event = redactTableEvent(secret, viewer);
    const routine = event?.cause === null && (event.type === 'drawn' || event.type === 'discarded');
    if (event === undefined || routine || event.type === 'triggered') return '';
    const { scope, vocabulary } = this.#workings;
    const told = event.type === 'damaged' ? { ...event, source: null } : event;
    const sentence = narrate(scope.catalogue, told, viewer, vocabulary.players);
    if (event.cause === null) return sentence;
    const { zone, card } = event.cause.unit;
    return `  ${zone === 'aside' && card !== null ? `${this.cards[card].title}: ` : ''}${sentence}`;
  }

  clone(table: Table): Table {
    return cloneTable(table);
  }

  view(table: Table, viewer: Viewer): TableView {
    const { scope, vocabulary } = this.#workings;
    const details = new TableViewer(scope.catalogue, table, viewer).view();
    const players = details.sides.map((side, seat): PlayerView => {
      const { player, board } = table.sides[seat];
      return {
        health: Math.max(0, side.health),
        maxHealth: player.defense,
        energy: side.resource,
        counters: Object.fromEntries((vocabulary.counters ?? []).map((name, at) => [name, counterOf(player, at)])),
        hand: side.hand?.map(({ card, record }) => ({ card, cost: record.cost })) ?? null,
        handSize: side.handCount,
        deck: side.deck,
        deckSize: side.deckCount,
        board: board.map(monsterOf),
        rival: player.gap,
        discard: side.discard,
        fixtures: side.aside.map(({ card }) => card),
      };
    });
    const { choice } = details;
    return {
      players,
      choice: choice && { text: choice.text, options: choice.options.map(({ card }) => card) },
      details,
    };
  }

  /** A table that gives this view. Hidden cards are taken to be the copies that their player has not shown. */
  sample(view: TableView, rng: Rng): Table {
    const details = view.details as FullView;
    const guess = (seat: Seat, count: number): CardIndex[] =>
      count === 0 ? [] : guessCards(details.sides[seat], this.#everyCopy, this.#everyCopy, count, rng);
    return new TableSampler(this.#workings.scope.catalogue, details, guess, rng).table;
  }
}
