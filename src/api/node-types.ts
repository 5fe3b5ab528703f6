/** What the functions for Node alone take and give. */
export type { WorkerOptions, Working } from '../lab/pool/worker.ts';
export type { PrintOptions } from '../print/options.ts';
export type { Printed, PrintedFiles, PrintedPdf } from '../print/press.ts';
export type { TrophyInfo, TrophyOptions } from '../profile/trophies/calls.ts';
export type { Trophy, TrophyStats, Unlock } from '../profile/trophies/trophy.ts';
export type { ReportInput } from '../report/subject.ts';
export type { ServeOptions, Serving } from '../server/serve.ts';
export type { ShareOptions } from '../share/gather.ts';
export type { WrittenSite } from '../share/site/site.ts';
export type { BundledGame } from '../sheets/bundled.ts';
export type { Imported, ImportOptions } from '../sheets/import/import-table.ts';
export type { CheckedGame, IllustratedGame, LoadOptions } from '../sheets/load.ts';
export type { CopyOptions, SaveOptions } from '../sheets/save.ts';
