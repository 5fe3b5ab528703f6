import type { Catalogue } from '../../abilities/ability.ts';
import { redactTableEvent } from '../../abilities/perspective/events.ts';
import { Scope } from '../../abilities/play/scope.ts';
import { blankTable, cloneTable, resetTable } from '../../abilities/play/table.ts';
import { NOBODY } from '../../abilities/play/unit.ts';
import { makeRng, type Rng } from '../../core/rng.ts';
import type { CardIndex, Log, Move, Outcome, Preset, Ruleset, Seat, Seats, Setup, Viewer } from '../../core/ruleset.ts';
import { leadOf } from './bots/lanes.ts';
import { ARMADA_POLICIES } from './bots/policies.ts';
import { ArmadaSight } from './bots/sight.ts';
import type { Content } from './content.ts';
import { withExtras } from './extras.ts';
import { duelFacts } from './fleet/facts.ts';
import { bringerOf } from './kit.ts';
import { armadaMove, CHOOSE } from './moves.ts';
import { sampleArmada, viewArmada } from './perspective.ts';
import { ENVIRONMENT_PLAYER } from './play/base.ts';
import type { Dealer } from './play/dealer.ts';
import { type Need, needsOf } from './play/energy.ts';
import { deal, openingHand } from './play/opening.ts';
import { findMoves, type Tariff } from './play/options.ts';
import { Turns } from './play/turns.ts';
import { bareSeating, formatOf, type Seating, seatingOf } from './seating.ts';
import { type ArmadaState, UPKEEP } from './state.ts';
import type { ArmadaTerms } from './terms.ts';
import { type ArmadaEvent, type ArmadaView, cardAt, type ExtraCard } from './view.ts';
import { describeArmadaEvent, labelArmadaMove } from './words.ts';

const NONE_KNOWN: readonly CardIndex[] = [];

/** A space duel for two to four players in any teams. One of these serves one seating: `tailor` gives another. */
export class Armada implements Ruleset<ArmadaState, ArmadaView, ArmadaEvent, ArmadaSight> {
  readonly seats: number;
  readonly deckSize = 0;
  readonly slowness = 40;
  readonly pool: readonly CardIndex[];
  readonly presets: readonly Preset[];
  readonly policies = ARMADA_POLICIES;
  readonly terms: ArmadaTerms;
  /** The game's cards, and then the extra ones. */
  readonly catalogue: Catalogue;
  readonly extras: readonly ExtraCard[];
  /** By card: the coloured parts of its price. */
  readonly needs: readonly (readonly Need[])[];
  readonly #tariff: Tariff;
  /** Plays moves. A second scope looks at options, so that looking in mid-move, as a log may, disturbs nothing. */
  readonly #scope: Scope;
  readonly #onlooker: Scope;
  readonly #turns: Turns;
  /** By viewer: the rules that their latest view showed. */
  readonly #seen = new Map<Viewer, { readonly key: string; readonly rules: Armada }>();

  constructor(
    readonly content: Content,
    readonly dealer: Dealer,
    readonly flagships: boolean,
    readonly seating: Seating = bareSeating(),
  ) {
    const { catalogue, extras } = withExtras(content, seating.extras);
    const needs = catalogue.cards.map((_, card) => dealer.needs[card] ?? []);
    for (const { index, card } of extras) needs[index] = needsOf(card.look.price ?? []);
    const mercenaries = extras.flatMap(({ index, card }) =>
      card.mercenary ? [[index, bringerOf(content, index)] as const] : [],
    );
    const table = blankTable(seating.teams, 0, makeRng(''));
    this.seats = seating.teams.length;
    this.pool = dealer.pool;
    this.presets = content.starters;
    this.terms = content.terms;
    this.catalogue = catalogue;
    this.extras = extras;
    this.needs = needs;
    this.#tariff = { needs, structureSlots: content.terms.structureSlots };
    this.#scope = new Scope(catalogue, table);
    this.#onlooker = new Scope(catalogue, table);
    this.#turns = new Turns(content.terms, this.#tariff, this.#scope, new Map(mercenaries));
  }

  tailor(setup: Setup): Armada {
    return new Armada(this.content, this.dealer, this.flagships, seatingOf(this.content, setup));
  }

  seenIn({ viewer, teams, extras }: ArmadaView): Armada {
    const key = JSON.stringify([teams, extras]);
    let seen = this.#seen.get(viewer);
    if (seen?.key !== key)
      seen = { key, rules: new Armada(this.content, this.dealer, this.flagships, { ...bareSeating(teams), extras }) };
    this.#seen.set(viewer, seen);
    return seen.rules;
  }

  /** Players who are not yet bases, and no cards anywhere. */
  emptyState(rng: Rng, reuse?: ArmadaState): ArmadaState {
    const table = reuse === undefined ? blankTable(this.seating.teams, 0, rng) : resetTable(reuse.table, 0, rng);
    table.marks[ENVIRONMENT_PLAYER] = 0;
    const state: ArmadaState = {
      table,
      phase: UPKEEP,
      actions: 0,
      turnings: 0,
      attacker: NOBODY,
      defender: NOBODY,
      spent: 0,
      presets: [],
      known: NONE_KNOWN,
      outcome: undefined,
    };
    return reuse === undefined ? state : Object.assign(reuse, state);
  }

  /** A card on trial is dealt a deck that can pay for it. */
  kinOf(card: CardIndex): string {
    return this.needs[card].map(({ color }) => color).join();
  }

  start(setup: Setup, rng: Rng, log?: Log<ArmadaEvent>, reuse?: ArmadaState): ArmadaState {
    const state = this.emptyState(rng, reuse);
    const { table } = state;
    // The deal is one happening, which the first turn's event shows.
    deal(this, this.#scope.open(table), state, setup);
    this.#scope.open(table, log);
    this.#turns.beginTurn(state, 0, log);
    this.#turns.advance(state, log);
    return state;
  }

  /** Plays on from a state that was set up by hand, until someone must move. */
  resume(state: ArmadaState, log?: Log<ArmadaEvent>): void {
    this.#scope.open(state.table, log);
    this.#turns.advance(state, log);
  }

  waiting({ table, outcome }: ArmadaState): Seats {
    return outcome !== undefined ? 0 : 1 << (table.choice === undefined ? table.active : table.choice.seat);
  }

  moves(state: ArmadaState): readonly Move[] {
    const { choice } = state.table;
    if (choice === undefined) return findMoves(this.#onlooker.open(state.table), this.#tariff, state);
    const moves = [armadaMove(CHOOSE, 0, 0)];
    for (let option = 1; option < choice.options.length; option++) moves.push(armadaMove(CHOOSE, option, 0));
    return moves;
  }

  apply(state: ArmadaState, _seat: Seat, move: Move, log?: Log<ArmadaEvent>): void {
    this.#scope.open(state.table, log);
    this.#turns.act(state, move, log);
    this.#turns.advance(state, log);
  }

  outcome(state: ArmadaState): Outcome | undefined {
    return state.outcome;
  }

  turns(state: ArmadaState): number {
    return state.table.turn;
  }

  lead({ table }: ArmadaState, seat: Seat): number {
    return leadOf(this.#onlooker.open(table), seat);
  }

  successors({ bases, viewer }: ArmadaView): Seat[] | undefined {
    if (viewer === 'spectator' || !bases[viewer].defeated) return undefined;
    return [...bases.keys()].filter((seat) => bases[seat].team === bases[viewer].team && !bases[seat].defeated);
  }

  clone(state: ArmadaState): ArmadaState {
    const { phase, actions, turnings, spent, presets, known, outcome } = state;
    const table = cloneTable(state.table);
    const [attacker, defender] = [state.attacker, state.defender].map((unit) => table.units[unit.id] ?? NOBODY);
    return { table, phase, actions, turnings, attacker, defender, spent, presets, known, outcome };
  }

  view(state: ArmadaState, viewer: Viewer): ArmadaView {
    return viewArmada(this, state, viewer);
  }

  redact(event: ArmadaEvent, viewer: Viewer): ArmadaEvent | undefined {
    return 'cause' in event ? redactTableEvent(event, viewer) : event;
  }

  sample(view: ArmadaView, rng: Rng): ArmadaState {
    return sampleArmada(this, view, rng);
  }

  sight(state: ArmadaState, seat: Seat): ArmadaSight {
    return new ArmadaSight(this.#tariff, this.#onlooker, state, seat);
  }

  describe(event: ArmadaEvent, viewer: Viewer, names?: readonly string[]): string {
    return describeArmadaEvent(this.catalogue, event, viewer, names ?? this.seats);
  }

  label(view: ArmadaView, move: Move): string {
    return labelArmadaMove(this.catalogue, view, move);
  }

  /** A version of a card counts as that card. A flagship of the player's own design counts as none. */
  cardsPlayed(event: ArmadaEvent): CardIndex[] {
    if (event.type !== 'played' || event.unit.card === null) return [];
    const { card } = event.unit;
    const extra = this.extras.find(({ index }) => index === card)?.card;
    return extra === undefined ? [card] : extra.kind === 'flagship' || extra.base === null ? [] : [extra.base];
  }

  playedBy(event: ArmadaEvent, seat: Seat): CardIndex[] {
    return event.type === 'played' && event.unit.seat === seat ? this.cardsPlayed(event) : [];
  }

  groupsOf({ viewer, teams, bases }: ArmadaView): Record<string, string[]> {
    const seat = viewer as Seat;
    const own = this.content.factions.filter(({ color }) => color === bases[seat].color);
    return { format: [formatOf(teams, seat)], faction: own.map(({ id }) => id) };
  }

  countFacts(events: readonly ArmadaEvent[], seat: Seat, setup: Setup): Record<string, number> {
    return duelFacts(events, seat, setup, (card) => cardAt(this.content, this, card).kind);
  }

  dealt({ table }: ArmadaState, seat: Seat): CardIndex[] {
    return table.sides[seat].hand.slice(0, openingHand(this, seat)).map((unit) => unit.card);
  }
}
