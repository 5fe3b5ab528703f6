import { USUAL_URL } from '../../src/server/published.ts';
import type { Platform } from './bun.ts';

export interface Target {
  /** As in its zip's name. */
  readonly name: string;
  readonly platform: Platform;
  /** The executable's file name. */
  readonly program: string;
  /** What a player does if it does not simply open. */
  readonly firstTime: string;
}

const MAC = {
  program: 'Cardwright',
  firstTime:
    'The first time, macOS says that it cannot verify Cardwright, because the program is not signed by a registered ' +
    'developer. Press Done. Open System Settings, then Privacy & Security, scroll down, and press Open Anyway.',
};

export const TARGETS: readonly Target[] = [
  {
    name: 'windows',
    platform: 'win32-x64',
    program: 'Cardwright.exe',
    firstTime:
      'The first time, Windows may say "Windows protected your PC", because the program is not signed. ' +
      'Press More info, then Run anyway.',
  },
  { name: 'mac-apple-silicon', platform: 'darwin-arm64', ...MAC },
  { name: 'mac-intel', platform: 'darwin-x64', ...MAC },
  {
    name: 'linux',
    platform: 'linux-x64',
    program: 'Cardwright',
    firstTime:
      'If a double click does nothing, right-click it and choose Run as a Program, or type ./Cardwright in a terminal.',
  },
];

export function readMe({ program, firstTime }: Target): string {
  const paragraphs = [
    `Unpack this zip, then double-click ${program}. The game opens in your web browser, and needs no internet.`,
    firstTime,
    `If no browser opens, start one and type this address: ${USUAL_URL}`,
    "A window of text may appear too. Leave it open while you play. To stop, press Quit on the game's first screen.",
    'Your browser keeps your progress. To move it to another browser or computer, use Export and Import in Settings.',
    'Credits, on the first screen, has the licences.',
  ];
  return `${paragraphs.join('\r\n\r\n')}\r\n`;
}
