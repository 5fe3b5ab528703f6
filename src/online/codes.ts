import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { makeRng, pick } from '../core/rng.ts';
import { unpredictableSeed } from '../match/deal.ts';

/** No vowels, so that no word is spelt, and nothing that looks like another sign. */
const SIGNS = [...'BCDFGHJKMNPQRTVWXZ2346789'];
export const CODE_LENGTH = 6;
const TOKEN_BYTES = 16;

export function newCode(): string {
  const rng = makeRng(unpredictableSeed());
  return Array.from({ length: CODE_LENGTH }, () => pick(rng, SIGNS)).join('');
}

/** A code as it was typed, in any case and with any spaces or dashes, as the server spells it. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z0-9]/g, '');
}

/** Only its `digest` is ever stored. */
export function newToken(): string {
  return bytesToHex(randomBytes(TOKEN_BYTES));
}
