import { fileStem } from '../../../print/file-names.ts';
import { zipFiles } from '../../../sheets/archive.ts';
import { sheetFiles } from '../../../sheets/write.ts';
import { type Content, titleOf } from './content.ts';

export type ExportKind = 'workbook' | 'workbook zip' | 'csv zip';

export interface Exported {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** A zip holds the game's folder, as the commands read it. A bare workbook holds the sheets alone. */
export async function exportProject({ source, files }: Content, kind: ExportKind): Promise<Exported> {
  const stem = fileStem(titleOf(source), 'game');
  const sheets = await sheetFiles(source, { xlsx: kind !== 'csv zip' });
  if (kind !== 'workbook') {
    return { name: `${stem}.zip`, type: 'application/zip', bytes: zipFiles(new Map([...files, ...sheets])) };
  }
  const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
  return { name: `${stem}.xlsx`, type, bytes: [...sheets.values()][0] as Uint8Array };
}
