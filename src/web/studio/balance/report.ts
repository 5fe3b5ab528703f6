import italic from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-italic.woff2?url';
import plain from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff2?url';
import bold from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-700-normal.woff2?url';
import title from '@fontsource/cinzel/files/cinzel-latin-700-normal.woff2?url';
import type { Balance } from '../../../lab/balance/types.ts';
import type { Pool } from '../../../lab/pool/pool.ts';
import { type SurveyOptions, surveyOn } from '../../../lab/survey/surveyor.ts';
import { fontRules } from '../../../report/font-rules.ts';
import { reportHtml } from '../../../report/report.ts';
import { base64 } from '../../../sheets/pictures.ts';
import { fetchFile } from '../../fetch-text.ts';
import type { GoodGame } from '../project/checker.ts';
import { commandFor, type Request, seatedFor } from './request.ts';

const FONTS: Readonly<Record<string, string>> = {
  'atkinson-hyperlegible-next-latin-400-italic.woff2': italic,
  'atkinson-hyperlegible-next-latin-400-normal.woff2': plain,
  'atkinson-hyperlegible-next-latin-700-normal.woff2': bold,
  'cinzel-latin-700-normal.woff2': title,
};

const readFont = async (_family: string, file: string): Promise<string> =>
  base64(new Uint8Array(await (await fetchFile(FONTS[file])).arrayBuffer()));

/** The page that `balance --out` writes. */
export async function reportOn(
  pool: Pool,
  { good, request, balance }: { readonly good: GoodGame; readonly request: Request; readonly balance: Balance },
  watching: Pick<SurveyOptions, 'signal' | 'onProgress'>,
): Promise<string> {
  const game = seatedFor(good.game, request);
  const { mode, bot, seed, margin } = balance;
  const [survey, fontCss] = await Promise.all([
    surveyOn(pool, game, { mode, bot, seed, margin, ...watching }),
    fontRules(readFont),
  ]);
  return reportHtml({ game, pictures: good.pictures, balance, survey, fontCss, command: commandFor(request, seed) });
}
