import type { Result } from '../core/ruleset.ts';
import { counted, series } from '../core/words.ts';
import type { CardRecord, PlayerRecord, Profile, Table, Tally } from './profile.ts';
import { entryOf, gameRecord, NEW_GAME, withGame } from './profile.ts';
import type { MatchSummary } from './summary.ts';
import { kindsOwned } from './trophies/copies.ts';
import { tradesOf } from './trophies/trades.ts';

const NO_MATCHES: Tally = { won: 0, drawn: 0, lost: 0 };
const UNUSED_CARD: CardRecord = { decks: 0, plays: 0, roundsWon: 0, roundsLost: 0, matchesWon: 0, matchesLost: 0 };

function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function withResult(tallies: Table<Tally>, key: string, result: Result): Table<Tally> {
  const tally = entryOf(tallies, key) ?? NO_MATCHES;
  return { ...tallies, [key]: { ...tally, [result]: tally[result] + 1 } };
}

function cardsAfter(before: Table<CardRecord>, { deck, played, rounds, result }: MatchSummary): Table<CardRecord> {
  const cards = new Map(Object.entries(before));
  function count(id: string, figure: keyof CardRecord): void {
    const record = cards.get(id) ?? UNUSED_CARD;
    cards.set(id, { ...record, [figure]: record[figure] + 1 });
  }
  for (const id of new Set(deck)) count(id, 'decks');
  for (const id of played) count(id, 'plays');
  for (const round of rounds) {
    if (round.result !== 'drawn') count(round.card, round.result === 'won' ? 'roundsWon' : 'roundsLost');
  }
  for (const id of new Set([...deck, ...played])) {
    if (result !== 'drawn') count(id, result === 'won' ? 'matchesWon' : 'matchesLost');
  }
  return Object.fromEntries(cards);
}

function groupsAfter(
  before: Table<Table<Tally>>,
  groups: Table<readonly string[]>,
  result: Result,
): Table<Table<Tally>> {
  const counts = Object.entries(groups).map(([kind, names]) => [
    kind,
    names.reduce((tallies, name) => withResult(tallies, name, result), entryOf(before, kind) ?? {}),
  ]);
  return { ...before, ...Object.fromEntries(counts) };
}

export function countMatch(profile: Profile, match: MatchSummary): Profile {
  const { player, cards } = gameRecord(profile, match.game);
  return withGame(profile, match.game, {
    title: match.title,
    player: {
      byOpponent: withResult(player.byOpponent, match.bot, match.result),
      byDay: withResult(player.byDay, dayOf(match.endedAt), match.result),
      cardsPlayed: player.cardsPlayed + match.played.length,
      ...(match.groups && { byGroup: groupsAfter(player.byGroup ?? {}, match.groups, match.result) }),
    },
    cards: cardsAfter(cards, match),
  });
}

export function resetPlayer(profile: Profile, key: string): Profile {
  return withGame(profile, key, { player: NEW_GAME.player });
}

export function resetCards(profile: Profile, key: string): Profile {
  return withGame(profile, key, { cards: NEW_GAME.cards });
}

export function cardRecord(cards: Table<CardRecord>, id: string): CardRecord {
  return entryOf(cards, id) ?? UNUSED_CARD;
}

export function totalOf({ byOpponent }: PlayerRecord): Tally {
  const sum = (result: Result): number => Object.values(byOpponent).reduce((all, tally) => all + tally[result], 0);
  return { won: sum('won'), drawn: sum('drawn'), lost: sum('lost') };
}

export function matchesIn({ won, drawn, lost }: Tally): number {
  return won + drawn + lost;
}

function matchesPlayed({ games }: Profile): number {
  return Object.values(games).reduce((sum, { player }) => sum + matchesIn(totalOf(player)), 0);
}

/** `12 matches played, 2 saved decks and 1 trophy`, for telling two profiles apart. */
export function describeProfile(profile: Profile): string {
  const decks = Object.values(profile.games).flatMap((game) => Object.values(game.decks).flatMap(({ saved }) => saved));
  const unsettled = tradesOf(profile).filter(({ pledge }) => pledge).length;
  return series([
    `${counted(matchesPlayed(profile), 'match', 'matches')} played`,
    counted(decks.length, 'saved deck'),
    counted(kindsOwned(profile), 'trophy', 'trophies'),
    ...(unsettled > 0 ? [counted(unsettled, 'unfinished trade')] : []),
  ]);
}

/** Wins for each loss, as `1.50`. With no losses there is nothing to divide by, so it is told in words. */
export function winLossRatio({ won, lost }: Tally): string {
  if (lost > 0) return (won / lost).toFixed(2);
  return won > 0 ? 'Unbeaten' : 'None yet';
}
