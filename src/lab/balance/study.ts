import { BOT_NAMES, type BotName, parseBotName } from '../../bots/bots.ts';
import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { Z_95 } from '../intervals.ts';
import { cardsOf, MOST_GAMES, marginOf, seedOf, wholeNumber } from '../limits.ts';
import type { Pool } from '../pool/pool.ts';
import { stopwatch } from '../pool/stopwatch.ts';
import { Against } from './against.ts';
import * as budget from './budget.ts';
import { reachOf, sureZ, verdictOf } from './gains.ts';
import { ownDeals, playRound, type Share, type Subject, sharingDeals, type Venue } from './rounds.ts';
import { scoreFit } from './score-fit.ts';
import { withStrongerBot } from './stronger.ts';
import type { Balance, BalanceOptions, CardImpact } from './types.ts';

/** A card that plays on as a close call was picked for its result, so its interval spends only half of the 5% that may miss. */
const CLOSE_CALL_Z = sureZ(2);

const widest = (subjects: readonly Subject[]): number =>
  subjects.reduce((most, { gains }) => Math.max(most, reachOf(gains.estimate())), 0);

/** One measurement of every card of a mode. It needs no Node API: give `run` any pool. */
export class Study {
  readonly #mode: string;
  readonly #bot: BotName;
  readonly #strongerBot: BotName | undefined;
  readonly #seed: string;
  readonly #margin: number;
  readonly #precision: number;
  /** The most matches, when their number is not given. */
  readonly #most: number;
  readonly #cards: readonly CardIndex[];
  readonly #subjects: readonly Subject[];
  readonly #against: Against | undefined;
  /** How often a card may be judged, and the standard errors that make a verdict sure. */
  readonly #looks: number;
  readonly #z: number;
  readonly #closeCalls = new Set<CardIndex>();
  #rechecks: readonly Subject[] = [];
  #played = 0;
  #rechecked = 0;
  #forecast = 0;
  #elapsed = (): number => 0;
  #capped = false;

  readonly #price: budget.Price = ({ card }) => (this.#against?.shared.has(card) ? 4 : 2);

  /** Throws an `InputError` for bad options. `most` replaces the usual limit on matches. */
  constructor(
    private readonly game: Game,
    private readonly options: BalanceOptions,
    most?: number,
  ) {
    const { id, ruleset } = modeOf(game, options.mode);
    this.#mode = id;
    this.#bot = parseBotName(options.bot ?? 'medium');
    this.#strongerBot = BOT_NAMES.at(BOT_NAMES.indexOf(this.#bot) + 1);
    this.#seed = seedOf(options.seed);
    this.#margin = marginOf(options.margin);
    this.#precision = options.precision ?? 0.01;
    if (!(this.#precision > 0 && this.#precision < 1))
      throw new InputError('The precision must be above 0 and below 100 points.');
    if (options.games !== undefined && options.precision !== undefined)
      throw new InputError('Give a number of games or a precision, not both: each decides when to stop.');
    this.#most = most ?? budget.mostGames(this.#bot, options.precision === undefined ? ruleset.slowness : 1);
    if (options.cards !== undefined && options.against !== undefined)
      throw new InputError('A comparison with an old game measures every card. Leave out the cards, or the old game.');
    this.#cards = cardsOf(game, ruleset, options.cards);
    this.#subjects = this.#subjectsOf(this.#seed, options.games);
    this.#against = options.against && new Against(game, options.against, id);
    this.#looks = options.games === undefined ? 2 : 1;
    this.#z = sureZ(this.#cards.length * this.#looks);

    const cards = this.#cards.length;
    const { games, strongerGames = 0 } = options;
    if (strongerGames !== 0) {
      if (this.#strongerBot === undefined) throw new InputError(`No bot is stronger than ${this.#bot}.`);
      wholeNumber("the stronger bot's games", strongerGames, MOST_GAMES);
      budget.requireEnough('matches for the stronger bot', strongerGames, 2 * ruleset.seats * cards, cards);
    }
    const fewest = this.#subjects.reduce((sum, subject) => sum + ruleset.seats * this.#price(subject), 0);
    if (games === undefined) budget.requireEnough('matches by default', this.#most, fewest, cards);
    else budget.requireEnough('matches', wholeNumber('games', games, MOST_GAMES), fewest + strongerGames, cards);
  }

  /** `oldPool` plays the game of the `against` option. Call it once. */
  async run(pool: Pool, oldPool: Pool = pool): Promise<Balance> {
    const { games, signal, onProgress } = this.options;
    const onPlayed = (count: number): void => {
      this.#played += count;
      onProgress?.(this.#played, Math.max(this.#played, this.#forecast));
    };
    const venue: Venue = { pool, mode: this.#mode, bot: this.#bot, signal, onPlayed };
    const against = this.#against;
    const play = async (shares: readonly Share[]): Promise<void> => {
      await playRound(venue, shares, against && ((spans) => against.play(venue, { ...venue, pool: oldPool }, spans)));
      onProgress?.(this.#played, Math.max(this.#played, this.#forecast), this.soFar());
    };
    this.#elapsed = stopwatch(pool);
    if (games === undefined) await this.#playUntilPrecise(play);
    else await this.#playExactly(games, play);

    const rechecks = this.#strongerGames(games ?? this.#played);
    this.#forecast = this.#played + rechecks;
    if (this.#strongerBot !== undefined && rechecks > 0) {
      const subjects = this.#subjectsOf(`${this.#seed} +`, games ?? this.options.strongerGames);
      const before = this.#played;
      const shares = budget.evenShares(subjects, rechecks, () => 2);
      await playRound({ ...venue, bot: this.#strongerBot }, shares);
      this.#rechecks = subjects;
      this.#rechecked = this.#played - before;
    }
    const result = this.soFar();
    onProgress?.(this.#played, this.#played, result);
    return result;
  }

  /** What sharing saves is not known beforehand, so an exact number of matches goes without it. */
  #subjectsOf(seed: string, exactly: number | undefined): Subject[] {
    const cards = this.#cards;
    const { ruleset } = modeOf(this.game, this.#mode);
    return exactly === undefined
      ? sharingDeals(cards, seed, ruleset.kinOf?.bind(ruleset))
      : ownDeals(cards, seed, (card) => this.game.cards[card].id);
  }

  #strongerGames(games: number): number {
    if (this.#strongerBot === undefined) return 0;
    const { quick } = modeOf(this.game, this.#mode).ruleset.policies;
    if (this.#strongerBot === 'hard' && quick !== undefined) return this.options.strongerGames ?? 0;
    // A run that cannot afford its own precision has nothing to spare for a still rougher check.
    if (this.#capped) return this.options.strongerGames ?? 0;
    return this.options.strongerGames ?? budget.strongerGames(this.#strongerBot, games, this.#subjects.length);
  }

  async #playExactly(games: number, play: (shares: readonly Share[]) => Promise<void>): Promise<void> {
    this.#forecast = games;
    const goals = budget.evenShares(this.#subjects, games - this.#strongerGames(games), this.#price);
    while (goals.some(([{ gains }, pairs]) => gains.pairs < pairs))
      await play(goals.map(([subject, pairs]) => budget.nextStep([subject, pairs - subject.gains.pairs])));
  }

  /** Stopping on an interval's width, never on where it lies, leaves its coverage alone. */
  async #playUntilPrecise(play: (shares: readonly Share[]) => Promise<void>): Promise<void> {
    const most = this.#most;
    const affordable = (shares: readonly Share[]): Share[] =>
      budget.within(shares, Math.max(0, (1 - budget.RESERVE) * most - this.#played), this.#price);
    const expect = (shares: readonly Share[]): void => {
      const unshared = budget.priceOf(
        this.#subjects.map((one) => [one, one.gains.pairs]),
        this.#price,
      );
      const rate = unshared === 0 ? 1 : this.#played / unshared;
      const games = this.#played + Math.round(rate * budget.priceOf(shares, this.#price));
      this.#forecast = games < most ? games + this.#strongerGames(games) : most + (this.options.strongerGames ?? 0);
    };
    for (;;) {
      const lacking = this.#subjects.map((one): Share => [one, budget.pairsLacking(one.gains, this.#precision)]);
      const shares = affordable(lacking.map(budget.nextStep));
      if (shares.every(([, pairs]) => pairs === 0)) break;
      // Until the first round is in, assume that a pair's gain has a typical variance of a quarter.
      expect(this.#played > 0 ? lacking : lacking.map(([one]) => [one, Math.ceil(this.#precision ** -2)]));
      await play(shares);
    }
    this.#capped = widest(this.#subjects) > this.#precision;

    const close = this.#subjects.filter(
      ({ gains }) =>
        Math.abs(gains.mean) > this.#margin - gains.error && verdictOf(gains.estimate(this.#z), this.#margin) === 'ok',
    );
    const shares = budget.closeCallShares(close, this.#subjects, most - this.#played, this.#price);
    for (const [{ card }] of shares) this.#closeCalls.add(card);
    expect(shares);
    await play(shares);
  }

  /** The result as it stands. Until `run` has ended its verdicts are provisional, and a card may have no games. */
  soFar(): Balance {
    const [margin, rechecks] = [this.#margin, this.#rechecks];
    const zOf = (card: CardIndex): number => (this.#closeCalls.has(card) ? CLOSE_CALL_Z : Z_95);
    const cards = this.#subjects.map(({ card, gains }, at): CardImpact => {
      const { id, title: name, score } = this.game.cards[card];
      const verdict = verdictOf(gains.estimate(this.#z), margin);
      const stronger = rechecks[at] && withStrongerBot({ gains, verdict }, rechecks[at].gains, margin, this.#z);
      return { id, name, score, ...gains.estimate(zOf(card)), verdict, games: 2 * gains.pairs, stronger };
    });
    return {
      games: this.#played,
      cards: cards.sort((a, b) => b.impact - a.impact),
      scoreFit: scoreFit(this.game.cards, cards),
      mode: this.#mode,
      bot: this.#bot,
      seed: this.#seed,
      margin,
      precision: cards.reduce((most, card) => Math.max(most, reachOf(card)), 0),
      capped: this.#capped,
      stronger: this.#strongerBot && {
        bot: this.#strongerBot,
        games: this.#rechecked,
        precision: rechecks.length === 0 ? null : widest(rechecks),
      },
      against: this.#against?.result(zOf, this.#looks),
      seconds: this.#elapsed(),
    };
  }
}
