// Prints the combats a second of the hand-specialised code.
import { odds } from './bare-combat.mjs';
import { combatsPerSecond } from './combats.mjs';

console.log(combatsPerSecond(odds, 1_000_000));
