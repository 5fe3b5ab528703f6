/** Printing from Node. Each call loads what it needs, and throws an `InputError` for a request that cannot be met. */
import type { IllustratedGame } from '../sheets/load.ts';
import { jobOf } from './job.ts';
import type { Machine } from './machine.ts';
import type { PrintOptions } from './options.ts';
import type { PrintedFiles, PrintedPdf } from './press.ts';

async function machine(): Promise<Machine> {
  return (await import('./node-machine.ts')).nodeMachine;
}

/** A print-and-play PDF. */
export async function printPdf(game: IllustratedGame, options: PrintOptions = {}): Promise<PrintedPdf> {
  const job = jobOf(game, game.pictures, options);
  return (await import('./pdf/pdf.ts')).makePdf(job, await machine(), options);
}

/** A PNG of each different card, and one of the back. */
export async function printPngs(game: IllustratedGame, options: PrintOptions = {}): Promise<PrintedFiles> {
  const job = jobOf(game, game.pictures, options);
  return (await import('./images.ts')).makePngs(job, await machine(), options);
}

/** A Tabletop Simulator deck. `folder` is where its images will be kept: a full path, or a web address. */
export async function printTabletop(
  game: IllustratedGame,
  folder: string,
  options: PrintOptions = {},
): Promise<PrintedFiles> {
  const job = jobOf(game, game.pictures, options);
  return (await import('./tabletop.ts')).makeTabletop(job, await machine(), folder, options);
}
