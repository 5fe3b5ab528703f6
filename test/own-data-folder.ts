import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps every test, and every command that one starts, away from the real profile. */
export function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'cardwright-data-'));
  process.env.CARDWRIGHT_DATA = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
