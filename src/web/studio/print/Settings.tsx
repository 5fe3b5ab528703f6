import type { ReactNode } from 'react';
import type { Game } from '../../../core/game.ts';
import { decksOf } from '../../../print/job.ts';
import type { Selection } from '../../../print/options.ts';
import { Options } from '../../ui/Options.tsx';
import type { Order } from './print-worker.ts';

export type Chosen = Order & Selection;

const FORMATS = [
  { value: 'pdf', label: 'PDF to print and cut out', note: '63 × 88 mm cards, with crop marks.' },
  { value: 'png', label: 'An image of each card', note: 'PNG files at 300 dpi, in a zip.' },
  { value: 'tts', label: 'Tabletop Simulator deck', note: 'Card sheets and a saved object, in a zip.' },
] as const;
const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'US Letter'],
];

function counts(...values: number[]): string[][] {
  return values.map((value) => [String(value), value === 0 ? 'None' : String(value)]);
}

interface SettingsProps {
  readonly game: Game;
  readonly chosen: Chosen;
  change(changed: Partial<Chosen>): void;
}

export function Settings({ game, chosen, change }: SettingsProps): ReactNode {
  const { format } = chosen;
  const menu = (label: string, key: keyof Chosen, choices: string[][], read: (text: string) => unknown): ReactNode => (
    <label>
      {label}
      <select value={String(chosen[key] ?? '')} onChange={({ target }) => change({ [key]: read(target.value) })}>
        {choices.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  const tick = (label: string, key: 'bleed' | 'backs', note: string): ReactNode => (
    <label>
      <input type="checkbox" checked={chosen[key]} onChange={({ target }) => change({ [key]: target.checked })} />
      <span>
        <b>{label}</b> <small>{note}</small>
      </span>
    </label>
  );
  const decks = decksOf(game.modes).map(({ name }) => [name, name]);
  const modes = [['', 'Every mode'], ...game.modes.map(({ id, name }) => [id, name])];
  return (
    <>
      <Options legend="What to make" choices={FORMATS} value={format} onChange={(value) => change({ format: value })} />
      <div className="print-row">
        {format === 'pdf' && menu('Paper', 'paper', PAPERS, String)}
        {game.modes.length > 1 && menu('Cards of', 'mode', modes, (id) => id || undefined)}
        {decks.length > 0 && menu('Deck', 'deck', [['', 'Every card'], ...decks], (name) => name || undefined)}
        {format !== 'png' && menu('Sets of the cards', 'sets', counts(1, 2, 3, 4, 5, 6, 7, 8), Number)}
        {format !== 'png' &&
          game.cards.some(({ copies }) => copies === 0) &&
          menu('Each token, in a set', 'tokens', counts(0, 1, 2, 3, 4, 6, 8, 12), Number)}
      </div>
      {format === 'pdf' && (
        <div className="print-row">
          {tick('Card backs', 'backs', 'For printing on both sides.')}
          {tick('Bleed', 'bleed', '3 mm of spare edge to cut off.')}
        </div>
      )}
      {format === 'tts' && (
        <label>
          <span>
            <b>Where you will put the images.</b>{' '}
            <small>The full path of the folder that you will unzip into, or its web address to play online.</small>
          </span>
          <input
            type="text"
            placeholder="C:\Users\me\Documents\My deck"
            spellCheck={false}
            value={chosen.folder}
            onChange={({ target }) => change({ folder: target.value })}
          />
        </label>
      )}
    </>
  );
}
