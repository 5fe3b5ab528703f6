/** Seeded inputs of any size, each written on first use. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { below, makeRng, pick } from '../../src/core/rng.ts';
import type { GameSource, SheetSource } from '../../src/core/source.ts';
import { Match } from '../../src/match/match.ts';
import { loadGame } from '../../src/sheets/load.ts';
import { saveGame } from '../../src/sheets/save.ts';
import { pathOf, SEED } from '../measure.ts';

const SYLLABLES = 'ka lor mi dun ath ve ro sil gar ne thu bri os wen da'.split(' ');
const VARIED = ['attack', 'defense', 'speed', 'strength', 'durability', 'intelligence', 'mana'];

/** The cards and abilities over again, under new names and with other numbers. */
function multiplied({ sheets }: GameSource, times: number): GameSource {
  const rng = makeRng(SEED);
  const word = (): string => Array.from({ length: 3 }, () => pick(rng, SYLLABLES)).join('');
  function copyOf(column: string, cell: string, copy: number): string {
    if (cell === '') return cell;
    if (column === 'id' || column === 'abilities') return cell.replace(/[\w-]+/g, `$&-v${copy}`);
    if (column === 'name') return `${cell} ${word()}`;
    return VARIED.includes(column) ? String(Number(cell) + below(rng, 3)) : cell;
  }
  function grown(sheet: SheetSource): SheetSource {
    const [header, ...rows] = sheet.rows;
    const copies = Array.from({ length: times - 1 }, (_, copy) =>
      rows.map((row) => row.map((cell, at) => copyOf(header[at], cell, copy))),
    );
    return { ...sheet, rows: [...sheet.rows, ...copies.flat()] };
  }
  return {
    sheets: sheets.map((sheet) => (['cards', 'relics', 'abilities'].includes(sheet.name) ? grown(sheet) : sheet)),
  };
}

const lines = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n');

const sheetOf = (name: string, text: string): SheetSource => ({
  name,
  file: `${name}.csv`,
  rows: text.split('\n').map((line) => line.split(',')),
});

/** Each method gives a path. */
export class Inputs {
  readonly #rng = makeRng(SEED);

  constructor(
    private readonly folder: string,
    /** 1 for the usual size. */
    readonly times: number,
  ) {}

  /** `from` is a bundled game's id or an example's folder. */
  game(from: string, xlsx: boolean = false): Promise<string> {
    return this.#made(`${from.replace('/', '-')}${xlsx ? '-xlsx' : ''}`, async (path) =>
      saveGame(multiplied((await loadGame(from)).source, this.times), path, { xlsx }),
    );
  }

  /** A game of trumps with so many cards at the usual size. */
  pack(cards: number): Promise<string> {
    const sheets = [
      sheetOf('settings', 'setting,value\nruleset,fantasy\nrule,trumps'),
      sheetOf('cards', this.#table(cards)),
    ];
    return this.#made(`pack-${cards}`, (path) => saveGame({ sheets }, path));
  }

  table(rows: number): Promise<string> {
    return this.#made(`table-${rows}.csv`, (path) => writeFileSync(path, this.#table(rows)));
  }

  /** A game of Skirmish whose players take long to fall. */
  longGame(): Promise<string> {
    const sheets = [
      sheetOf('settings', `setting,value\nruleset,skirmish\nstarting health,${40 * this.times}`),
      sheetOf('cards', `id,attack,defense,copies\n${lines(8, (at) => `c${at},1,${1 + (at % 3)},${10 * this.times}`)}`),
    ];
    return this.#made('long', (path) => saveGame({ sheets }, path));
  }

  replay(): Promise<string> {
    return this.#made('replay.json', async (path) => {
      const match = new Match(await loadGame(await this.longGame()), { seed: SEED, setup: {}, players: ['a', 'b'] });
      while (match.outcome === undefined && match.movesPlayed < 50 * this.times) {
        const [seat] = match.waiting();
        match.play(seat, pick(this.#rng, match.moves(seat)));
      }
      writeFileSync(path, JSON.stringify(match.replay()));
    });
  }

  scenarios(): Promise<string> {
    const scenario = (at: number): string =>
      `scenario: Number ${at}\nmy hand: ogre\nenemy board: golem\nplay ogre\nexpect my board: ogre 3/3\n`;
    const others = new Map([['scenarios.txt', lines(100 * this.times, scenario)]]);
    return this.#made('scenarios', async (path) =>
      saveGame(multiplied((await loadGame('skirmish')).source, this.times), path, { others }),
    );
  }

  fights(): Promise<string> {
    const army = (): object[] =>
      Array.from({ length: 5 }, () => ({ attack: 1 + below(this.#rng, 6), health: 1 + below(this.#rng, 9) }));
    const fights = Array.from({ length: 10 * this.times }, (_, at) => ({ name: `Fight ${at}`, a: army(), b: army() }));
    return this.#made('fights.json', (path) => writeFileSync(path, JSON.stringify(fights)));
  }

  /** A data folder whose profile has a record in many games. */
  profile(): Promise<string> {
    const profile = JSON.parse(readFileSync(pathOf('../test/profiles/format-1.json'), 'utf8'));
    for (let at = 0; at < 10 * this.times; at++) profile.games[`game-${at}`] = profile.games.fantasy;
    return this.#made('data', (path) => {
      mkdirSync(path);
      writeFileSync(join(path, 'profile.json'), JSON.stringify(profile));
    });
  }

  #table(rows: number): string {
    const name = (at: number): string => `${pick(this.#rng, SYLLABLES)}${pick(this.#rng, SYLLABLES)} ${at}`;
    const stats = (): number[] => Array.from({ length: 4 }, () => 1 + below(this.#rng, 99));
    return `name,speed,power,range,armour\n${lines(rows * this.times, (at) => [name(at), ...stats()].join())}`;
  }

  async #made(name: string, make: (path: string) => unknown): Promise<string> {
    const path = join(this.folder, `${this.times}-${name}`);
    if (!existsSync(path)) await make(path);
    return path;
  }
}
