/** What the browser and the terminal both say about trophies. */
import type { Profile } from '../profile.ts';
import { progressOf } from './deeds.ts';
import type { Trophy, TrophyStats, Unlock } from './trophy.ts';

const LINE_LENGTH = 64;

export function headlineOf({ first }: Unlock): string {
  return first ? 'New trophy!' : 'Another copy!';
}

export function copiesText({ first, copies }: Unlock): string {
  if (first) return copies === 1 ? 'Your first copy' : `Your first ${copies} copies`;
  return `A duplicate: you now have ${copies}`;
}

/** How the player came by it. */
export function earnedText({ deed }: Trophy): string {
  return deed === undefined ? 'A lucky find.' : `Deed done: ${deed.text}`;
}

export function statsText({ unlocked, total }: TrophyStats): string {
  return `${unlocked} of ${total} unlocked`;
}

/** How far along a locked trophy's deed is. `text` is `7 of 10`. */
export function deedProgress(
  profile: Profile,
  collection: string,
  { number, deed }: Trophy,
): { done: number; goal: number; text: string } | undefined {
  if (deed === undefined) return undefined;
  const done = progressOf(profile, { collection, number, deed });
  return { done, goal: deed.count, text: `${done} of ${deed.count}` };
}

/** A trophy's lore, stats and source, as lines for a terminal. */
export function trophyLines(trophy: Trophy): string[] {
  const lore = trophy.desc.match(new RegExp(`\\S.{0,${LINE_LENGTH - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  const stats = Object.entries(trophy.stats).map(([name, value]) => `${name}: ${value}`);
  return [`No. ${trophy.number}  ${trophy.name}`, ...lore, '', ...stats, earnedText(trophy)];
}

/** The unlock screen's twin for a terminal, as lines. They hold no control characters. */
export function unlockScreen(unlock: Unlock): string[] {
  const lines = [`${headlineOf(unlock)} ${copiesText(unlock)}.`, '', ...trophyLines(unlock.trophy)];
  const rule = `+${'='.repeat(LINE_LENGTH + 1)}`;
  return ['', rule, ...lines.map((line) => `| ${line.replace(/\p{Cc}/gu, ' ')}`.trimEnd()), rule];
}
