/** Reports, print, and ways for others to play. Node only. */
import {
  FLAG,
  FUNCTION,
  GAME,
  listOf,
  made,
  NUMBER,
  OBJECT,
  object,
  optional,
  options,
  TEXT,
} from '../core/arguments.ts';
import type { WorkerOptions } from '../lab/pool/worker.ts';
import type { PrintOptions } from '../print/options.ts';
import * as tables from '../report/csv.ts';
import * as reports from '../report/report.ts';
import type { ReportInput } from '../report/subject.ts';
import type { ServeOptions } from '../server/serve.ts';
import type { ShareOptions } from '../share/share.ts';
import { checked, lazy, WATCHING } from './checked.ts';
import { GAME_PATH, PATH } from './files.ts';

const BALANCE = made('what balance gives', 'cards', 'margin', 'precision');
const ILLUSTRATED = made('a game with its pictures, as loadIllustratedGame gives', 'cards', 'modes', 'pictures');
const PRINTING = options<PrintOptions>({
  ...WATCHING,
  mode: TEXT,
  deck: TEXT,
  sets: NUMBER,
  tokens: NUMBER,
  paper: TEXT,
  bleed: FLAG,
  backs: FLAG,
});
const REPORT = object<ReportInput>({
  game: GAME,
  pictures: made("a game's pictures, from loadIllustratedGame"),
  balance: BALANCE,
  survey: made('what survey gives', 'skill', 'matchups'),
  command: optional(TEXT),
  fontCss: optional(TEXT),
});
const SHARING = options<ShareOptions>({ report: FUNCTION });
const SERVING = options<ServeOptions>({
  games: listOf(GAME_PATH),
  port: NUMBER,
  host: TEXT,
  publicUrl: TEXT,
  data: PATH,
  redis: TEXT,
  trustRedis: FLAG,
  limits: OBJECT,
  report: FUNCTION,
});
const WORKING = object<WorkerOptions>({
  redis: TEXT,
  workers: optional(NUMBER),
  ruleset: optional(PATH),
  report: optional(FUNCTION),
});

/** The balance report, as one HTML page. */
export const reportHtml = checked('reportHtml', { input: REPORT }, reports.reportHtml);

/** The report's table of cards, as the bytes of a CSV file. */
export const reportCsv = checked('reportCsv', { game: GAME, balance: BALANCE }, tables.reportCsv);

/** The report's optional `fontCss`. */
export const reportFonts = lazy('reportFonts', {}, async () => (await import('../report/fonts.ts')).reportFonts);

/** A print-and-play PDF. */
export const printPdf = lazy(
  'printPdf',
  { game: ILLUSTRATED, options: PRINTING },
  async () => (await import('../print/print.ts')).printPdf,
);

/** A PNG of each card. */
export const printPngs = lazy(
  'printPngs',
  { game: ILLUSTRATED, options: PRINTING },
  async () => (await import('../print/print.ts')).printPngs,
);

/** A Tabletop Simulator deck, whose images will be kept at that path or web address. */
export const printTabletop = lazy(
  'printTabletop',
  { game: ILLUSTRATED, folder: PATH, options: PRINTING },
  async () => (await import('../print/print.ts')).printTabletop,
);

/** One HTML page that plays these games offline. */
export const share = lazy(
  'share',
  { games: listOf(GAME_PATH), options: SHARING },
  async () => (await import('../share/share.ts')).share,
);

/** Writes an installable web app that plays these games offline, for any static host. */
export const writeSite = lazy(
  'writeSite',
  { games: listOf(GAME_PATH), folder: PATH, options: SHARING },
  async () => (await import('../share/site/site.ts')).writeSite,
);

/** Serves the app and its online rooms, until it is closed. */
export const serve = lazy('serve', { options: SERVING }, async () => (await import('../server/serve.ts')).serve);

/** Plays batches for any `simulate`, `balance`, `survey` or `tune` that is given the same `redis`, until it is closed. */
export const startWorker = lazy(
  'startWorker',
  { options: WORKING },
  async () => (await import('../lab/pool/worker.ts')).startWorker,
);
