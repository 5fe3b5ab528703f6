import { InputError } from '../core/errors.ts';

const MEGABYTE = 1024 * 1024;
const MOST_FILE_BYTES = 20 * MEGABYTE;
export const MOST_UNZIPPED_BYTES = 200 * MEGABYTE;
/** The rows of a spreadsheet, blank ones included. */
export const MOST_LINES = 1_048_576;

/** Why a file cannot be read. The message reads on from the file's name, which the catcher adds. */
export class FileError extends InputError {
  constructor(
    message: string,
    readonly row: number | null = null,
  ) {
    super(message);
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_FILE_BYTES) throw new FileError('this file is larger than the limit of 20 MB. Make it smaller.');
}
