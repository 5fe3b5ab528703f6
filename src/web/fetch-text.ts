import { InputError } from '../core/errors.ts';
import type { Files } from '../share/parcel.ts';

let held: Files | undefined;

/** In a shared file, these stand in for the server. */
export function holdFiles(files: Files): void {
  held = files;
}

async function request(path: string): Promise<Response> {
  if (held === undefined) return fetch(path, { cache: 'no-cache' });
  return new Response(JSON.stringify(held[path]), { status: path in held ? 200 : 404 });
}

/** Fetches an address relative to the page. Throws an `InputError` that says what to do. */
export async function fetchFile(path: string): Promise<Response> {
  const response = await request(path).catch(() => {
    throw new InputError(
      'Cardwright cannot be reached. Check your connection, or that it is still running, then try again.',
    );
  });
  if (!response.ok) throw new InputError('That game is not here. Choose one from the list of games.');
  return response;
}

export async function fetchText(path: string): Promise<string> {
  return (await fetchFile(path)).text();
}
