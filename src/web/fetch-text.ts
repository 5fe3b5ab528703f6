import { InputError } from '../core/errors.ts';

/** Fetches an address relative to the page. Throws an `InputError` that says what to do. */
export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path, { cache: 'no-cache' }).catch(() => {
    throw new InputError('Cardwright cannot be reached. Check that it is still running, then try again.');
  });
  if (!response.ok) throw new InputError('That game is not here. Choose one from the list of games.');
  return response.text();
}
