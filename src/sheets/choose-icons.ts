import { idFromName } from '../core/cards.ts';
import { makeRng, pick } from '../core/rng.ts';
import { fold } from '../core/words.ts';
import { spareIcons, themeIcons } from './spare-icons.ts';

const FILLER = new Set(['a', 'an', 'and', 'in', 'of', 'on', 'the', 'to', 'with']);

/** The telling words of a name or an icon's name, without accents or endings. */
function wordsOf(name: string): string[] {
  const letters = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words = (letters.match(/[a-z]+/g) ?? []).filter((word) => word.length > 1 && !FILLER.has(word));
  return words.slice(0, 8).map((word) => word.replace(/(?<=..[^s])s$/, '').replace(/(?<=.{4})(er|ing)$/, ''));
}

class IconIndex {
  private readonly byWord = new Map<string, { icon: string; length: number }[]>();

  constructor(icons: readonly string[]) {
    for (const icon of icons) {
      const words = wordsOf(icon);
      for (const word of new Set(words)) {
        const holders = this.byWord.get(word) ?? [];
        holders.push({ icon, length: words.length });
        this.byWord.set(word, holders);
      }
    }
  }

  /** The allowed icons that share the most words with a name and have the fewest others. */
  best(name: string, allowed: (icon: string) => boolean = () => true): string[] {
    const scores = new Map<string, number>();
    let best = { icons: [] as string[], score: 0 };
    for (const [at, word] of wordsOf(name).entries()) {
      for (const { icon, length } of this.byWord.get(word) ?? []) {
        if (!allowed(icon)) continue;
        // A later word weighs more: a Fire Dragon is a dragon.
        const score = (scores.get(icon) ?? -length) + 100 + 10 * at;
        scores.set(icon, score);
        if (score > best.score) best = { icons: [icon], score };
        else if (score === best.score) best.icons.push(icon);
      }
    }
    return best.icons;
  }
}

/** How many of the spare icons stand in for names that fit none: the creatures and the heraldic ones. */
const STAND_INS = 200;

/**
 * Gives the icon of a card with no `art`. It depends on that card's name alone, so that no change to another card moves
 * it; two names may therefore share one.
 */
export function standInFinder(icons: readonly string[]): (name: string) => string {
  const index = new IconIndex(icons);
  const spare = spareIcons(icons).slice(0, STAND_INS);
  return (name) => {
    const own = idFromName(name);
    const fitting = index.best(name);
    return fitting.includes(own) ? own : pick(makeRng(own), fitting.length > 0 ? fitting : spare);
  };
}

/**
 * For a table being imported: a fitting icon for each name. Equal names get the same icon. Different names get different ones
 * until every icon is in use. `theme` is what the cards are about, for names that no icon fits.
 */
export function chooseIcons(names: readonly string[], icons: readonly string[], theme: string = ''): string[] {
  if (names.length === 0) return [];
  const free = new Set(icons);
  const index = new IconIndex(icons);
  const spare = spareIcons(icons).reverse();
  const themed = themeIcons(theme);
  const nextSpare = (): string | undefined => {
    while (spare.length > 0 && !free.has(spare[spare.length - 1])) spare.pop();
    return spare.pop();
  };
  const spells = (icon: string, name: string): boolean =>
    themed.length > 0 && icon.split('-').every((word) => name.includes(word));
  const choosers: ((name: string, at: number) => string | undefined)[] = [
    (name) => (free.has(name.replaceAll(' ', '-')) ? name.replaceAll(' ', '-') : undefined),
    // A car suits a Mini better than a mini submarine does.
    (name) => index.best(name, (icon) => free.has(icon) && themed.includes(icon))[0],
    (name) => index.best(name, (icon) => free.has(icon) && spells(icon, name))[0],
    () => themed.find((icon) => free.has(icon)),
    (name) => index.best(name, (icon) => free.has(icon))[0],
    nextSpare,
    (name, at) => index.best(name)[0] ?? icons[at % icons.length],
  ];

  const folded = names.map(fold);
  const chosen = new Map<string, string>();
  for (const choose of choosers) {
    for (const [at, name] of folded.entries()) {
      const icon = chosen.has(name) ? undefined : choose(name, at);
      if (icon === undefined) continue;
      chosen.set(name, icon);
      free.delete(icon);
    }
  }
  return folded.map((name) => chosen.get(name) ?? icons[0]);
}
