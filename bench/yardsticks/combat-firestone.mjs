// Prints the combats a second of Firestone's simulator, on a card list made up from each fight.
import { createRequire } from 'node:module';
import { combatsPerSecond } from './combats.mjs';

globalThis.fetch = () => {
  throw new Error('The benchmark is offline.');
};
const require = createRequire(import.meta.url);
const { AllCardsService } = require('@firestone-hs/reference-data');
const { simulateBattle } = require('@firestone-hs/simulate-bgs-battle');
const { CardsData } = require('@firestone-hs/simulate-bgs-battle/dist/cards/cards-data');

const MECHANIC = {
  taunt: 'TAUNT',
  shield: 'DIVINE_SHIELD',
  poison: 'POISONOUS',
  windfury: 'WINDFURY',
  reborn: 'REBORN',
  cleave: null,
};
// The peer grants cleave by card id only. These six ids have no other behaviour in its code.
const CLEAVE_IDS = ['BG_LOOT_078', 'TB_BaconUps_151', 'BG_GVG_113', 'TB_BaconUps_153', 'BG26_817', 'BG26_817_G'];

function prepare(fight) {
  const list = [{ id: 'MADEUP_HERO', dbfId: 9000000, name: 'Hero', type: 'Hero', set: 'Battlegrounds' }];
  const cleaveIds = new Map();
  let entityId = 10;
  const entity = (u) => {
    const kw = u.keywords ?? [],
      base = { ...u, keywords: kw, ...u.base };
    let id = `MADEUP_${++entityId}`;
    if (kw.includes('cleave')) {
      // the card behind an id matters only for reborn, so the others share one
      const key = kw.includes('reborn') ? JSON.stringify(base) : 'plain';
      if (!cleaveIds.has(key)) cleaveIds.set(key, CLEAVE_IDS[cleaveIds.size]);
      id = cleaveIds.get(key);
      if (!id) throw new Error(`${fight.name}: too many different cleave+reborn units`);
    }
    list.push({
      id,
      dbfId: 9000000 + entityId,
      name: id,
      type: 'Minion',
      set: 'Battlegrounds',
      techLevel: 1,
      attack: base.attack,
      health: base.health,
      mechanics: base.keywords.map((k) => MECHANIC[k]).filter(Boolean),
    });
    return {
      entityId,
      cardId: id,
      attack: u.attack,
      health: u.health,
      enchantments: [],
      taunt: kw.includes('taunt'),
      divineShield: kw.includes('shield'),
      poisonous: kw.includes('poison'),
      windfury: kw.includes('windfury'),
      reborn: kw.includes('reborn'),
    };
  };
  const side = (units, id) => {
    return {
      board: units.map(entity),
      player: {
        cardId: 'MADEUP_HERO',
        entityId: id,
        hpLeft: 40,
        tavernTier: 1,
        heroPowers: [],
        questEntities: [],
        hand: [],
      },
    };
  };
  const input = {
    playerBoard: side(fight.a, 1),
    opponentBoard: side(fight.b, 2),
    gameState: { currentTurn: 1, anomalies: [] },
  };
  const cards = new AllCardsService();
  cards.initializeCardsDbFromCards(list); // never initializeCardsDb(): that one downloads
  return { input, cards, data: new CardsData(cards) };
}

function odds(fight, combats) {
  const { input, cards, data } = prepare(fight);
  input.options = {
    numberOfSimulations: combats,
    maxAcceptableDuration: Infinity,
    intermediateResults: 0,
    includeOutcomeSamples: false,
    skipInfoLogs: true,
  };
  // With no intermediate results, the first step runs them all.
  return simulateBattle(input, cards, data).next().value;
}

console.log(combatsPerSecond(odds, 2000));
