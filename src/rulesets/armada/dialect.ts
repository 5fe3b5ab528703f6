import type { Dialect, PrintedCard } from '../../abilities/dialect.ts';
import type { EffectDefinition } from '../../abilities/effects/effect.ts';
import { adapted } from '../../abilities/effects/effects.ts';
import { type Location, mine, theirs } from '../../abilities/locations.ts';
import { placeAside } from '../../abilities/play/movement.ts';
import { overdraw } from '../../abilities/play/overdraw.ts';
import type { Scope } from '../../abilities/play/scope.ts';
import { AMBIENT, ASIDE, BOARD, DISCARD, NO_CARD, PLAYER, type Unit } from '../../abilities/play/unit.ts';
import { bodyWorth, WORTH_OF_A_CARD } from '../../abilities/worth/worth.ts';
import { COLORS, type Color } from '../../core/looks/look.ts';
import { CARD_KINDS, type Faction } from './card.ts';
import { baseEffects, type Economy } from './effects/bases.ts';
import { shipEffects } from './effects/ships.ts';
import { BASE_PLACES, baseOf, DOCKED, FIRST_ENERGY, FLAGSHIP_CARD } from './play/base.ts';
import { readCharge } from './play/energy.ts';
import { ASSEMBLE, absorb, GAUGES, gaugeOf, MITIGATION, VALUED_KEYWORDS } from './play/gauges.ts';
import { findMisplaced } from './reading/sense.ts';
import type { ArmadaTerms } from './terms.ts';

export const STATS = ['attack', 'defense', 'cost'];
/** The word for having no faction. */
export const ARTIFACT = 'artifact';

export const ARMADA_LOCATIONS: readonly Location[] = [
  { word: 'my structures', summary: "The owner's structures.", places: [mine(ASIDE)] },
  { word: 'enemy structures', summary: "Every enemy's structures.", places: [theirs(ASIDE)] },
  { word: 'all structures', summary: "Everyone's structures.", places: [mine(ASIDE), theirs(ASIDE)] },
  {
    word: 'team boards',
    summary: 'The ships of the owner and their allies.',
    places: [{ ...mine(BOARD), wide: true }],
  },
  { word: 'my team', summary: 'The owner and their allies.', places: [{ ...mine(PLAYER), wide: true }] },
  { word: 'all enemies', summary: 'Every enemy, faced or not.', places: [{ ...theirs(PLAYER), wide: true }] },
  { word: 'my base', summary: 'The same as `me`.', places: [mine(PLAYER)] },
  { word: 'enemy base', summary: 'The same as `enemy`.', places: [theirs(PLAYER)] },
  { word: 'my scrapyard', summary: 'The same as `my discard`.', places: [mine(DISCARD)] },
  { word: 'enemy scrapyard', summary: 'The same as `enemy discard`.', places: [theirs(DISCARD)] },
];

/** The shared effects whose worth is counted in cards, which here are worth what the game's own numbers make them. */
const COUNTED_IN_CARDS = ['draw', 'create', 'choose', 'change cost'];

function ownEffects(economy: Economy): EffectDefinition[] {
  const rescaled = COUNTED_IN_CARDS.map((word) => {
    const scale = word === 'change cost' ? 0.7 * economy.energyWorth : economy.cardWorth / WORTH_OF_A_CARD;
    return adapted(word, ({ worth }) => ({
      worth: (...args) => (word === 'choose' ? economy.cardWorth + worth(...args) / 2 : scale * worth(...args)),
    }));
  });
  return [...shipEffects(economy.cardWorth), ...baseEffects(economy), ...rescaled];
}

/** For the reference: they say the same of themselves in every game. */
export const ARMADA_EFFECTS = ownEffects({ colors: COLORS, limit: 0, energyWorth: 1, cardWorth: 1 });

/** The words that this ruleset honours. */
export const ARMADA_WORDS = {
  moments: [
    ...['played', 'summoned', 'dies', 'leaves play', 'damaged', 'healed', 'attacks', 'attacked', 'has attacked'],
    ...['kills', 'turn start', 'turn end', 'activated', 'passive'],
  ],
  effects: [
    ...['damage', 'heal', 'stun', 'buff', 'set stats', 'grant', 'remove', 'modify damage', 'swap stats', 'steal stats'],
    ...['summon', 'revive', 'recruit', 'copy', 'transform', 'silence', 'discard', 'repeat ability'],
    ...ARMADA_EFFECTS.map(({ word }) => word),
  ],
  locations: [
    ...['my board', 'enemy board', 'all boards', 'my hand', 'enemy hand', 'my deck', 'enemy deck', 'my discard'],
    ...['enemy discard', 'me', 'enemy', 'all players'],
    ...ARMADA_LOCATIONS.map(({ word }) => word),
  ],
  keywords: ['charge', 'poison', 'lifesteal', 'trample', 'windfury', 'pacifist', 'cleave'],
};

/** The colours of a game's energy. Without factions it has just one. */
export const colorsOf = (factions: readonly Faction[]): Color[] =>
  factions.length === 0 ? ['white'] : [...new Set(factions.map(({ color }) => color))];

/** An energy is worth most of the hull that it usually buys. */
function worthOfEnergy(cards: readonly PrintedCard[]): number {
  const ships = cards.filter(({ type, copies, numbers }) => type === 'monster' && copies > 0 && numbers[2] > 0);
  const hulls = ships.reduce((sum, { numbers }) => sum + bodyWorth(numbers[0], numbers[1], 0), 0);
  return ships.length === 0 ? 1 : (0.8 * hulls) / ships.reduce((sum, { numbers }) => sum + numbers[2], 0);
}

/** Each base has lost a third of its health, and has a structure, some energy, and a flagship half built. */
function furnish(scope: Scope, terms: ArmadaTerms): void {
  const structure = scope.catalogue.printed.findIndex(
    ({ card, flags }) => scope.cards[card]?.type === 'fixture' && (flags & AMBIENT) === 0,
  );
  for (const [seat, { player, board }] of scope.table.sides.entries()) {
    player.defense = terms.startingHealth;
    player.damage = Math.floor(terms.startingHealth / 3);
    player.others = Array.from({ length: BASE_PLACES }, (_, place) => (place >= FIRST_ENERGY ? 10 : 0));
    player.resource = 10;
    Object.assign(player.others, { [FLAGSHIP_CARD]: NO_CARD, [DOCKED]: 1, [ASSEMBLE]: 3 });
    for (const [slot, ship] of board.entries()) ship.resource = slot + 1;
    if (structure >= 0) placeAside(scope, scope.make(structure, seat, ASIDE), seat);
  }
}

function readings(colors: readonly Color[]): Dialect['readings'] {
  const gauges = [...VALUED_KEYWORDS, ['mitigation', MITIGATION] as const];
  return new Map([
    ...gauges.map(([id, place]) => [id, { noun: id, read: (unit: Unit) => gaugeOf(unit, place) }] as const),
    ...colors.map((color) => {
      const place = FIRST_ENERGY + COLORS.indexOf(color);
      const read = (unit: Unit): number => (unit.zone === PLAYER ? baseOf(unit)[place] : 0);
      return [color, { noun: `${color} energy`, read }] as const;
    }),
  ]);
}

export function dialectOf(terms: ArmadaTerms, factions: readonly Faction[], cards: readonly PrintedCard[]): Dialect {
  const colors = colorsOf(factions);
  const energyWorth = worthOfEnergy(cards);
  const families = factions.map(({ id, name }) => [id, name.replace(/^the /i, '')] as const);
  return {
    ...ARMADA_WORDS,
    ruleset: 'armada',
    stats: STATS.map((id) => ({ id, name: id })),
    combat: true,
    resource: 'energy',
    boardLimit: terms.shipSlots,
    handLimit: terms.handLimit,
    noun: 'ship',
    deckNoun: 'deck',
    turnNoun: 'turn',
    nouns: { player: 'base', discard: 'scrapyard', aside: 'structure' },
    phrases: { dies: 'is destroyed', summoned: 'enters play' },
    ownEffects: ownEffects({ colors, limit: terms.energyLimit, energyWorth, cardWorth: 0.7 * energyWorth }),
    ownLocations: ARMADA_LOCATIONS,
    types: CARD_KINDS,
    factions: new Map([...families, [ARTIFACT, ARTIFACT]]),
    gauges: GAUGES,
    readings: readings(colors),
    teams: true,
    slotted: true,
    alwaysAsks: true,
    resourceWorth: energyWorth,
    readCharge: (typed) => readCharge(typed, colors),
    absorb,
    findFault: findMisplaced,
    furnish: (scope) => furnish(scope, terms),
    overdraw: (scope, seat, count) => overdraw(terms.emptyDeck, scope, seat, count),
  };
}
