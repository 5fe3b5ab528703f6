/** A duel of Armada in the terminal, with the player's own deck, flagship, gems and mercenary. */

import { parseBotName } from '../../../bots/bots.ts';
import type { Card } from '../../../core/cards.ts';
import { InputError } from '../../../core/errors.ts';
import { type Game, modeOf } from '../../../core/game.ts';
import { drawSeed, makeRng } from '../../../core/rng.ts';
import { withTeams } from '../../../core/setup.ts';
import { ladderOpponent, nextRung, type Opponent } from '../../../lab/generate/ladder.ts';
import { Match } from '../../../match/match.ts';
import { PERSON } from '../../../match/retrace.ts';
import type { ProfileFile } from '../../../profile/file.ts';
import { chosenDeck, fleetDecks } from '../../../profile/fleet/decks.ts';
import { hasSpentMercenary, mercenaryIn, withoutMercenary } from '../../../profile/fleet/mercenaries.ts';
import { requireLoadout } from '../../../profile/fleet/plan.ts';
import { type Port, progressIn } from '../../../profile/fleet/progress.ts';
import type { Progress } from '../../../profile/fleet/types.ts';
import { NEW_PROFILE } from '../../../profile/profile.ts';
import { readFlagshipCode } from '../../../rulesets/armada/fleet/code.ts';
import { ranksOf } from '../../../rulesets/armada/fleet/flagship.ts';
import type { Fleet } from '../../../rulesets/armada/fleet/fleet.ts';
import { allyLoadout } from '../../../rulesets/armada/fleet/loadout.ts';
import { mercenaryFaults } from '../../../rulesets/armada/fleet/mercenary.ts';
import { levelAt } from '../../../rulesets/armada/fleet/rank.ts';
import type { Loadout, Mercenary } from '../../../rulesets/armada/fleet/types.ts';
import { warn } from '../../output.ts';
import { chooseFrom, numbered } from '../choice.ts';
import { listedDeckQuestion } from '../deck.ts';
import { type Table, welcome } from '../loop.ts';
import { offer, type Question, type Terminal } from '../terminal.ts';

export interface FleetFlags {
  /** A rung, or `true` for the next one. */
  readonly ladder?: number | true;
  readonly mercenary?: string;
  /** A share code. */
  readonly allyFlagship?: string;
}

/** A profile that cannot be used is no reason not to play. */
async function warning<Value>(task: Promise<Value>, fallback: Value): Promise<Value> {
  return task.catch((error) => {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return fallback;
  });
}

function deckQuestion(fleet: Fleet, progress: Progress): Question<Progress> {
  const decks = fleetDecks(fleet, progress);
  const cardOf = (id: string): Pick<Card, 'title' | 'text'> =>
    fleet.blueprints.get(id)?.card ?? { title: id, text: '' };
  const listed = listedDeckQuestion(
    decks.map(({ name, cards }) => ({ name, cards: cards.map(cardOf) })),
    chosenDeck(fleet, progress)?.name ?? 'a random one',
  );
  return {
    ...listed,
    read(typed) {
      const place = listed.read(typed);
      const chosen = place === undefined ? progress : { ...progress, deck: decks[place].name };
      requireLoadout(fleet, chosen);
      return chosen;
    },
  };
}

function mercenaryQuestion(
  fleet: Fleet,
  progress: Progress,
): Question<string | undefined> & { readonly count: number } {
  const ready = progress.mercenaries.filter((one) => mercenaryFaults(fleet, one).length === 0);
  const gains = ({ attack, defense, modules }: Mercenary): string =>
    modules.length > 0 ? ranksOf(fleet, modules)[0].text : `+${attack} attack, +${defense} defense.`;
  return {
    count: ready.length,
    prompt: 'Your mercenary',
    help: [
      ...numbered(ready.map((one) => `${one.name}: ${gains(one)}`)),
      'Pick a mercenary, or press Enter for none. It leaves you once it enters play.',
    ],
    read(typed) {
      if (typed !== '' && ready.length === 0)
        throw new InputError('You have no mercenary. A win sometimes brings one.');
      return typed === '' ? undefined : chooseFrom('mercenary', typed, ready, ({ name }) => [name]).id;
    },
  };
}

function opponentFor(game: Game, { rung }: Progress, { ladder, teams }: Table & FleetFlags): Opponent | undefined {
  if (ladder === undefined) return undefined;
  if (teams !== undefined) throw new InputError('The ladder is one against one. Leave out --teams.');
  const next = nextRung(rung);
  if (ladder !== true && ladder > next) throw new InputError(`That rung is not open yet. Yours to beat is ${next}.`);
  return ladderOpponent(game, ladder === true ? next : ladder);
}

/** By seat after the first: the friend's flagship goes to the first ally. */
function friendsLoadouts(
  fleet: Fleet,
  level: number,
  { teams = [1, 2], allyFlagship }: Table & FleetFlags,
): (Loadout | null)[] {
  if (allyFlagship === undefined) return [];
  const { design, refusal } = readFlagshipCode(fleet, allyFlagship, { level });
  if (design === undefined) throw new InputError(refusal);
  const ally = teams.indexOf(teams[0], 1);
  if (ally < 0) throw new InputError("A friend's flagship needs an ally to fly it. Add --teams 1,1,2,2.");
  return [...Array<null>(ally - 1).fill(null), allyLoadout(fleet, design, level) ?? null];
}

/** As `sitDown`. Only someone at a keyboard is asked anything, and a mercenary comes only when it is asked for. */
export async function sitDownWithFleet(
  game: Game,
  port: Port,
  file: ProfileFile,
  table: Table & FleetFlags,
  terminal: Terminal,
): Promise<Match | undefined> {
  const { fleet } = port;
  const mode = modeOf(withTeams(game, table.teams), table.mode);
  const saved = progressIn(await warning(file.read(), NEW_PROFILE), port);
  const { level, gained, needed } = levelAt(saved.experience);
  const opponent = opponentFor(game, saved, table);
  const others = opponent === undefined ? friendsLoadouts(fleet, level, table) : [opponent.loadout];
  const { teams = [1, 2] } = table;
  const bots = teams.slice(1).map(() => opponent?.bot ?? parseBotName(table.bot));
  const [decks, mercenaries] = [deckQuestion(fleet, saved), mercenaryQuestion(fleet, saved)];
  let progress = table.deck === undefined ? saved : decks.read(table.deck.join(', '));
  let mercenary = mercenaries.read(table.mercenary ?? '');

  terminal.say([
    welcome(game, table, bots),
    ...(opponent === undefined ? [] : [`Rung ${opponent.rung} of the ladder: ${opponent.name}.`]),
    `You are level ${level}${needed === 0 ? '' : `, with ${gained} of ${needed} experience`}.`,
  ]);
  if (terminal.interactive && table.deck === undefined && fleetDecks(fleet, saved).length > 0) {
    const reply = await offer(terminal, decks);
    if ('leaving' in reply) return undefined;
    progress = reply.answer;
  }
  if (terminal.interactive && table.mercenary === undefined && mercenaries.count > 0) {
    const reply = await offer(terminal, mercenaries);
    if ('leaving' in reply) return undefined;
    mercenary = reply.answer;
  }
  const own = requireLoadout(fleet, { ...progress, mercenary });
  const setup = { teams, loadouts: [own, ...others] };
  return new Match(game, { setup, seed: drawSeed(makeRng(table.seed)), mode: mode.id, players: [PERSON, ...bots] });
}

/** Gives what to await after each move, so that a mercenary has left the profile before it is seen in play. */
export function mercenaryWatch(match: Match, key: string, file: ProfileFile): () => Promise<void> {
  let waiting = mercenaryIn(match.replay());
  return async () => {
    if (waiting === undefined || !hasSpentMercenary(match)) return;
    const id = waiting;
    waiting = undefined;
    await warning(
      file.update((profile) => withoutMercenary(profile, key, id)),
      NEW_PROFILE,
    );
  };
}
