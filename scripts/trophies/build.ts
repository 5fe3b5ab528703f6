// Writes the shared collection's models and sprites into games/trophies/.
import { writeFileSync } from 'node:fs';
import { MTL } from './materials.ts';
import { MODELS } from './models.ts';
import { SPRITES, spriteOf } from './sprites.ts';
import { objOf } from './workshop.ts';

const LIBRARY = 'treasures.mtl';

function write(name: string, text: string): void {
  writeFileSync(new URL(`../../games/trophies/${name}`, import.meta.url), text);
}

write(LIBRARY, MTL);
for (const [name, build] of Object.entries(MODELS)) write(`${name}.obj`, objOf(build(), LIBRARY));
for (const [name, recipe] of Object.entries(SPRITES)) write(`${name}.svg`, spriteOf(recipe));
