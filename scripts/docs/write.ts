/** `npm run docs` rewrites the pages that are generated. */
import { writeFileSync } from 'node:fs';
import { abilitiesPage } from './abilities-page.ts';

writeFileSync(new URL('../../docs/abilities.md', import.meta.url), abilitiesPage());
