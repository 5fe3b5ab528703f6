import { FileError } from './limits.ts';

/** For a file that a person has typed. Throws a `FileError` that says where the mistake is. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const reason = (error as Error).message.replace(
      /at position (\d+).*/,
      (_, at) => `on line ${json.slice(0, Number(at)).split('\n').length}`,
    );
    throw new FileError(`this is not JSON (${reason}). Look for a missing or spare comma, quote or bracket.`);
  }
}
