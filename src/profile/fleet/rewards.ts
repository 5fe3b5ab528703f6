/** What a duel gives. It is pure, and its luck comes from the match, so running it again gives the same. */

import { BOT_NAMES } from '../../bots/bots.ts';
import { RARITIES, type Rarity } from '../../core/cards.ts';
import { digest } from '../../core/replay.ts';
import { below, makeRng, pick, type Rng } from '../../core/rng.ts';
import { tally } from '../../core/tally.ts';
import { series } from '../../core/words.ts';
import { FRIEND } from '../../match/retrace.ts';
import { FACTS } from '../../rulesets/armada/fleet/facts.ts';
import { medalsOf, moduleBar } from '../../rulesets/armada/fleet/flagship.ts';
import { type Fleet, isCollectable } from '../../rulesets/armada/fleet/fleet.ts';
import { rollMercenary } from '../../rulesets/armada/fleet/mercenary.ts';
import { budgetAt } from '../../rulesets/armada/fleet/terms.ts';
import type { Profile } from '../profile.ts';
import { earnsNothing, type MatchSummary } from '../summary.ts';
import { mercenaryIn, withoutMercenary } from './mercenaries.ts';
import { added, countOf, owned, standingOf, withProgress } from './progress.ts';
import type { Progress, Reward } from './types.ts';

interface Purse {
  /** In percent of what the duel was worth. */
  readonly experience: number;
  readonly cards: number;
  readonly components: number;
  /** The chance of one, in percent. */
  readonly mercenary: number;
}

const PURSES: Readonly<Record<Reward['kind'], Purse>> = {
  won: { experience: 100, cards: 2, components: 4, mercenary: 12 },
  fallen: { experience: 50, cards: 1, components: 2, mercenary: 0 },
  drawn: { experience: 40, cards: 0, components: 2, mercenary: 0 },
  lost: { experience: 25, cards: 0, components: 1, mercenary: 0 },
  conceded: { experience: 0, cards: 0, components: 0, mercenary: 0 },
};
const RARITY_WEIGHTS: Readonly<Record<Rarity, number>> = { common: 10, uncommon: 6, elite: 3, legend: 1 };
/** Past this many copies, a card is won only when every other has as many. */
const ENOUGH_COPIES = 3;
/** Beating a rung that is a multiple of this for the first time always brings a mercenary. */
export const MERCENARY_RUNG = 3;

function kindOf(match: MatchSummary): Reward['kind'] {
  const { result, facts } = match;
  return earnsNothing(match) ? 'conceded' : result === 'won' && countOf(facts, 'falls') > 0 ? 'fallen' : result;
}

/** More for better enemies, more of them, and a higher rung; less for each ally. A person counts as a hard bot. */
function worthOf({ replay: { players, setup }, seat, facts }: MatchSummary): number {
  const { teams = [0, 1] } = setup;
  const enemies = players.filter((_, other) => teams[other] !== teams[seat]);
  const skill = (player: string): number =>
    Math.max(0, BOT_NAMES.indexOf(player === FRIEND ? 'hard' : (player as 'easy')));
  const sum = enemies.reduce((all, player) => all + 60 + 25 * skill(player), 0);
  return sum / (1 + countOf(facts, 'allies') / 2) + 15 * countOf(facts, 'rung');
}

function drawCards(fleet: Fleet, progress: Progress, count: number, rng: Rng): string[] {
  const drawn: string[] = [];
  const all = fleet.cards.filter(isCollectable);
  const enough = Math.min(ENOUGH_COPIES, fleet.terms.mostCopies);
  while (drawn.length < count && all.length > 0) {
    const wanted = all.filter(({ id }) => owned(progress, id) + (tally(drawn).get(id) ?? 0) < enough);
    const pool = wanted.length > 0 ? wanted : all;
    const rarities = RARITIES.filter((rarity) => pool.some((card) => card.rarity === rarity));
    const rarity = pick(
      rng,
      rarities.flatMap((one) => Array<Rarity>(RARITY_WEIGHTS[one]).fill(one)),
    );
    drawn.push(
      pick(
        rng,
        pool.filter((card) => card.rarity === rarity),
      ).id,
    );
  }
  return drawn;
}

function rewarded(fleet: Fleet, progress: Progress, match: MatchSummary): Progress {
  const { seed } = match.replay;
  // The time joins in because a player may choose a seed, and play it again.
  const luck = `${seed} ${match.endedAt} ${countOf(progress.totals, 'duels')}`;
  const rng = makeRng(luck);
  const kind = kindOf(match);
  const purse = PURSES[kind];
  const faced = countOf(match.facts, 'rung');
  const rung = kind === 'won' && faced > progress.rung ? faced : undefined;
  const times = rung === undefined ? 1 : 2;
  const experience = Math.round((times * worthOf(match) * purse.experience) / 100);
  const cards = drawCards(fleet, progress, times * purse.cards, rng);
  const components = tally(
    Array.from({ length: fleet.components.length && times * purse.components }, () => pick(rng, fleet.components)),
  );
  const hired = below(rng, 100) < purse.mercenary || (rung !== undefined && rung % MERCENARY_RUNG === 0);
  const mercenary = hired ? rollMercenary(fleet, digest(luck).slice(0, 12), rng) : undefined;
  const facts = earnsNothing(match) ? [] : Object.entries(match.facts).filter(([fact]) => Object.hasOwn(FACTS, fact));
  const after: Progress = {
    ...progress,
    experience: progress.experience + experience,
    won: added(progress.won, tally(cards)),
    components: added(progress.components, components),
    mercenaries: mercenary === undefined ? progress.mercenaries : [mercenary, ...progress.mercenaries],
    rung: rung ?? progress.rung,
    totals: added(progress.totals, facts),
  };

  const [was, now] = [standingOf(progress), standingOf(after)];
  const worn = new Map(medalsOf(fleet, was).map(({ id, rank }) => [id, rank]));
  const reward: Reward = {
    ...{ seed, kind, experience, cards, components: Object.fromEntries(components), mercenary, rung },
    levels: [was.level, now.level],
    modules: [...fleet.modules.values()]
      .filter((module) => moduleBar(module, was) && !moduleBar(module, now))
      .map(({ id }) => id),
    medals: medalsOf(fleet, now)
      .filter(({ id, rank }) => rank > (worn.get(id) ?? 0))
      .map(({ id }) => id),
  };
  return { ...after, reward };
}

/** A step of `recordMatch`. A match of another ruleset changes nothing. */
export function rewardDuel(profile: Profile, match: MatchSummary): Profile {
  const { game: key, fleet } = match;
  if (fleet === undefined) return profile;
  const spent = countOf(match.facts, 'mercenaries') > 0 ? mercenaryIn(match.replay) : undefined;
  return withProgress(withoutMercenary(profile, key, spent), { key, fleet }, (progress) =>
    rewarded(fleet, progress, match),
  );
}

/** A sentence for each thing that was gained. */
export function sayReward(fleet: Fleet, reward: Reward): string[] {
  const {
    kind,
    experience,
    levels: [was, level],
    cards,
    components,
    mercenary,
    rung,
    modules,
    medals,
  } = reward;
  const listed = (lead: string, items: readonly string[]): string =>
    items.length === 0 ? '' : `${lead}: ${series(items)}.`;
  return [
    kind === 'fallen' ? 'Your base fell but your team won, so the reward is smaller.' : '',
    rung === undefined ? '' : `You have beaten rung ${rung} of the ladder, which doubles the reward this once.`,
    experience === 0 ? '' : `You gain ${experience} experience.`,
    level === was ? '' : `Level ${level}! Your flagship's budget is now ${budgetAt(fleet.terms, level)}.`,
    listed(
      `New ${cards.length === 1 ? 'card' : 'cards'}`,
      cards.map((id) => fleet.blueprints.get(id)?.card.title ?? id),
    ),
    listed(
      'Components',
      Object.entries(components).map(([component, count]) => `${count} ${component}`),
    ),
    mercenary === undefined ? '' : `A mercenary joins you: ${mercenary.name}.`,
    listed(
      'Unlocked for your flagship',
      modules.map((id) => fleet.modules.get(id)?.name ?? id),
    ),
    listed(
      medals.length === 1 ? 'Medal' : 'Medals',
      medals.map((id) => fleet.medals.get(id)?.name ?? id),
    ),
  ].filter((line) => line !== '');
}
