export interface Keyword {
  readonly word: string;
  /** What it does, for a tooltip and the reference. */
  readonly summary: string;
  /** What it adds to a monster's worth, given the monster's attack. */
  worth(attack: number): number;
}

/** A keyword's bit is 1 shifted by its place here. */
export const KEYWORD_LIST: readonly Keyword[] = [
  { word: 'charge', summary: 'Can attack on the turn it arrives.', worth: () => 0 },
  { word: 'taunt', summary: 'Enemies must attack a card with Taunt first.', worth: () => 1 },
  { word: 'shield', summary: 'Ignores the next damage it would take.', worth: (attack) => 1.5 + attack / 2 },
  { word: 'poison', summary: 'Destroys any card that it damages.', worth: (attack) => (attack > 0 ? 3 : 0) },
  { word: 'lifesteal', summary: 'Damage that it deals also heals its owner.', worth: (attack) => attack / 2 },
  {
    word: 'trample',
    summary: "When it attacks, damage beyond the target's defense hits the target's owner.",
    worth: (attack) => attack / 4,
  },
  { word: 'windfury', summary: 'Can attack twice a turn.', worth: (attack) => attack },
  { word: 'rush', summary: 'Can attack monsters, but not the opponent, on the turn it arrives.', worth: () => 0 },
  {
    word: 'stealth',
    summary: 'Until it attacks, enemies cannot attack it or choose it, and it guards nothing.',
    worth: (attack) => attack / 3,
  },
  { word: 'pacifist', summary: 'Cannot attack.', worth: (attack) => -attack },
  { word: 'cleave', summary: "When it attacks, it also hits its target's neighbours.", worth: (attack) => attack },
  {
    word: 'reborn',
    summary: 'The first time it dies, it returns as printed, with 1 defense.',
    worth: (attack) => 1.5 + Math.min(attack, 8) / 2,
  },
];

export const CHARGE = 1;
export const TAUNT = 2;
export const SHIELD = 4;
export const POISON = 8;
export const LIFESTEAL = 16;
export const TRAMPLE = 32;
export const WINDFURY = 64;
export const RUSH = 128;
export const STEALTH = 256;
export const PACIFIST = 512;
export const CLEAVE = 1024;
export const REBORN = 2048;

export function keywordBits(words: readonly string[]): number {
  return KEYWORD_LIST.reduce((bits, { word }, at) => (words.includes(word) ? bits | (1 << at) : bits), 0);
}

export function keywordWords(bits: number): string[] {
  return KEYWORD_LIST.filter((_, at) => (bits >> at) & 1).map(({ word }) => word);
}

export function keywordsWorth(bits: number, attack: number): number {
  let worth = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1)
    worth += KEYWORD_LIST[31 - Math.clz32(rest & -rest)].worth(attack);
  return worth;
}
