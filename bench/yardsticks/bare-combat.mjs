// Pantheon's combat for keywords alone, hand-specialised: fixed slots (a is 0 to 6, b is 8 to 14), bit masks, typed
// arrays and no allocation. It is a yardstick for speed, and a second opinion for the tests.
const KEYWORDS = ['taunt', 'shield', 'poison', 'windfury', 'reborn', 'cleave'];
const TAUNT = 0,
  SHIELD = 1,
  POISON = 2,
  WINDFURY = 3,
  REBORN = 4,
  CLEAVE = 5,
  ALIVE = 6,
  ARMED = 7;
const COUNT = new Uint8Array(128),
  NTH = new Uint8Array(128 * 8); // bits set in a mask; its n-th set bit
for (let m = 0; m < 128; m++) for (let i = 0; i < 7; i++) if ((m >> i) & 1) NTH[m * 8 + COUNT[m]++] = i;
const start = new Int32Array(8),
  printed = new Int32Array(8); // one slot mask per property
const attack0 = new Int32Array(16),
  health0 = new Int32Array(16),
  printedAttack = new Int32Array(16);
const attack = new Int32Array(16),
  health = new Int32Array(16),
  cursor = new Int32Array(2),
  latest = new Int32Array(2);
const rng = Int32Array.of(1),
  tally = new Int32Array(3);

function load(fight) {
  start.fill(0);
  printed.fill(0);
  for (const [s, u] of [...fight.a.entries(), ...fight.b.map((unit, i) => [8 + i, unit])]) {
    const base = { keywords: [], ...u, ...u.base };
    attack0[s] = u.attack;
    health0[s] = u.health;
    printedAttack[s] = base.attack;
    start[ALIVE] |= 1 << s;
    if (u.attack > 0) start[ARMED] |= 1 << s;
    if (base.attack > 0) printed[ARMED] |= 1 << s;
    for (const k of u.keywords ?? []) start[KEYWORDS.indexOf(k)] |= 1 << s;
    for (const k of base.keywords) printed[KEYWORDS.indexOf(k)] |= 1 << s;
  }
}

function below(n) {
  // mulberry32, top 24 bits scaled to 0..n-1
  rng[0] += 0x6d2b79f5;
  let t = rng[0];
  t = Math.imul(t ^ (t >>> 15), t | 1);
  t ^= (t + Math.imul(t ^ (t >>> 7), t | 61)) | 0;
  return (((t ^ (t >>> 14)) >>> 8) * n) >>> 24;
}

function combat() {
  // 0 = a wins, 1 = tie, 2 = a loses
  let alive = start[ALIVE],
    armed = start[ARMED],
    taunt = start[TAUNT],
    shield = start[SHIELD];
  let poison = start[POISON],
    windfury = start[WINDFURY],
    reborn = start[REBORN];
  const cleave = start[CLEAVE];
  for (let i = 0; i < 15; i++) {
    attack[i] = attack0[i];
    health[i] = health0[i];
  }
  cursor[0] = 0;
  cursor[1] = 8;
  latest[0] = latest[1] = -1;
  const na = COUNT[alive & 127],
    nb = COUNT[alive >> 8];
  let side = na > nb ? 0 : nb > na ? 1 : below(2);
  for (let turn = 0; turn < 401 && alive & 127 && alive >> 8 && alive & armed; turn++, side ^= 1) {
    const own = side << 3,
      foe = own ^ 8,
      able = alive & armed & (127 << own);
    if (!able) continue; // this side passes
    const ahead = able & (-1 << cursor[side]),
      pool = ahead ? ahead : able; // wrap round
    const meBit = pool & -pool,
      me = 31 - Math.clz32(meBit);
    cursor[side] = me + 1;
    latest[side] = me;
    for (let strikes = windfury & meBit ? 2 : 1; strikes > 0; strikes--) {
      const foes = (alive >> foe) & 127;
      if (!foes) break;
      const taunts = foes & (taunt >> foe),
        options = taunts ? taunts : foes;
      const k = NTH[options * 8 + below(COUNT[options])],
        target = foe + k;
      let hit = 1 << target,
        dead = 0;
      if (cleave & meBit) {
        const left = foes & ((1 << k) - 1),
          right = foes & (-2 << k);
        if (left) hit |= 1 << (31 - Math.clz32(left) + foe);
        hit |= (right & -right) << foe;
      }
      if (attack[target] > 0) {
        // only the target strikes back
        if (shield & meBit) shield ^= meBit;
        else {
          health[me] -= attack[target];
          if (health[me] <= 0 || (poison >> target) & 1) dead = meBit;
        }
      }
      for (; hit; hit &= hit - 1) {
        const bit = hit & -hit;
        if (shield & bit) shield ^= bit;
        else {
          const slot = 31 - Math.clz32(bit);
          health[slot] -= attack[me];
          if (health[slot] <= 0 || poison & meBit) dead |= bit;
        }
      }
      const back = dead & reborn;
      alive ^= dead ^ back;
      if (back) {
        // a fresh copy of the printed card, in the same slot, with 1 health and no reborn
        reborn ^= back;
        armed = (armed & ~back) | (printed[ARMED] & back);
        taunt = (taunt & ~back) | (printed[TAUNT] & back);
        shield = (shield & ~back) | (printed[SHIELD] & back);
        poison = (poison & ~back) | (printed[POISON] & back);
        windfury = (windfury & ~back) | (printed[WINDFURY] & back);
        for (let m = back; m; m &= m - 1) {
          const s = 31 - Math.clz32(m & -m);
          health[s] = 1;
          attack[s] = printedAttack[s];
          if (latest[s >> 3] === s) cursor[s >> 3] = s; // its side's latest attacker goes again
        }
      }
      if (dead & meBit) break; // a reborn copy does not take over the second strike
    }
  }
  return alive & 127 ? (alive >> 8 ? 1 : 0) : alive >> 8 ? 2 : 1;
}

/** The share of `combats` that the side `a` wins, ties and loses. */
export function odds(fight, combats) {
  load(fight);
  tally.fill(0);
  for (let i = 0; i < combats; i++) tally[combat()]++;
  return { win: tally[0] / combats, tie: tally[1] / combats, loss: tally[2] / combats };
}
