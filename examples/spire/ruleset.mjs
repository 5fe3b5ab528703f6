// A deckbuilding fight for one. The cards and the Warden's intents are rows in the sheets beside this file.
//
//   cardwright play examples/spire --ruleset examples/spire/ruleset.mjs

/** @import { Player, PlayerView, Rng, Rules, Table, TableView, Tell } from 'cardwright/ruleset' */
import { defineRuleset, pick } from 'cardwright/ruleset';

/**
 * @typedef {object} State
 * @property {Table} table Both fighters and their cards. The engine looks after it.
 * @property {Rng} rng Picks the intents.
 * @property {number} intent The card that the Warden will play next.
 * @property {number} turn
 */

/**
 * The order of the deck and the intents after the next are the only secrets.
 * @typedef {object} View
 * @property {TableView} table
 * @property {number} intent
 * @property {number} threat The damage that the intent would deal now.
 * @property {number[]} hits By place in the viewer's hand: the same for that card.
 * @property {number} turn
 */

/** Any other move is a place in the hand, or among the options while a card asks for one. */
const END_TURN = -1;
const HERO = 0;
/** A Warden that only blocks could hold out for ever. */
const LAST_TURN = 50;

export default defineRuleset({
  id: 'spire',

  /** @returns {Rules<State, View>} */
  read(sheets) {
    const health = sheets.setting('health').number(40, { min: 1, max: 9999 });
    const enemyHealth = sheets.setting('enemy health').number(100, { min: 1, max: 9999 });
    const energy = sheets.setting('energy').number(3, { min: 1, max: 99 });
    const handSize = sheets.setting('hand size').number(5, { min: 1, max: 10 });
    const engine = sheets.abilities({
      players: ['the climber', 'the Warden'],
      types: { attack: 'spell', skill: 'spell', power: 'fixture', intent: 'spell' },
      counters: ['block', 'might', 'burn'],
      shield: 'block',
      bonus: 'might',
      handLimit: 10,
    });
    const { cards } = engine;
    const intents = [...cards.keys()].filter((card) => cards[card].type === 'intent');
    if (intents.length < 2) sheets.error('cards', 'the Warden needs at least two cards of the type "intent".');

    /** Block lasts until its owner's next turn, when burn bites and fades. @type {(fighter: Player, tell: Tell) => void} */
    function beginTurn(fighter, tell) {
      const burn = fighter.get('burn');
      fighter.set('block', 0);
      if (burn > 0) tell('The burn bites.');
      fighter.hurt(burn);
      fighter.set('burn', burn - 1);
      fighter.startTurn();
    }

    /** @type {(state: State, tell: Tell) => void} */
    function beginRound(state, tell) {
      const [hero] = engine.players(state.table, tell);
      const fresh = intents.filter((card) => card !== state.intent);
      state.intent = pick(state.rng, fresh);
      state.turn++;
      hero.energy = energy;
      beginTurn(hero, tell);
      hero.draw(handSize);
    }

    /** @type {(state: State, tell: Tell) => void} */
    function endRound(state, tell) {
      const [hero, warden] = engine.players(state.table, tell);
      hero.endTurn();
      hero.discardHand();
      if (warden.health > 0) beginTurn(warden, tell);
      if (warden.health === 0) return;
      warden.cast(state.intent);
      warden.endTurn();
      if (hero.health > 0) beginRound(state, tell);
    }

    /** @type {Rules<State, View>['winners']} */
    function winners({ table, turn }) {
      const [hero, warden] = engine.players(table);
      if (hero.health === 0) return [];
      if (warden.health === 0) return [HERO];
      return turn > LAST_TURN ? 'draw' : undefined;
    }

    /** `Warden  ████████░░  88/110  8 block` @type {(name: string, fighter: PlayerView) => string} */
    function status(name, { health, maxHealth, counters, fixtures }) {
      const bar = '█'.repeat(Math.ceil((20 * health) / maxHealth)).padEnd(20, '░');
      const held = Object.entries(counters).flatMap(([counter, count]) => (count > 0 ? `${count} ${counter}` : []));
      const marks = [...held, ...fixtures.map((card) => cards[card].name)];
      return `${name.padEnd(7)}${bar} ${health}/${maxHealth}  ${marks.join(', ')}`.trimEnd();
    }

    /** @type {(held: { card: number, cost: number }) => string} */
    const face = ({ card, cost }) => `${`${cards[card].name} (${cost})`.padEnd(19)} ${cards[card].text}`;

    return {
      seats: 1,

      start({ rng, deck }, tell) {
        const table = engine.table(rng, [{ health, deck: deck(HERO) }, { health: enemyHealth }]);
        const state = { table, rng, intent: -1, turn: 0 };
        beginRound(state, tell);
        return state;
      },

      moves({ table }) {
        const [hero] = engine.players(table);
        return hero.asks() ?? [...hero.playable(), END_TURN];
      },

      apply(state, _seat, move, tell) {
        const [hero, warden] = engine.players(state.table, tell);
        if (hero.asks()) hero.choose(move);
        else if (move === END_TURN) endRound(state, tell);
        else hero.play(move);
        if (hero.health === 0) tell('The bell rings on. The fight is lost.');
        else if (warden.health === 0) tell('The Warden falls, and the bell is still. The fight is won!');
        else if (state.turn > LAST_TURN) tell('Dawn comes, and the fight is drawn.');
      },

      winners,
      turns: ({ turn }) => turn,
      clone: (state) => ({ ...state, table: engine.clone(state.table), rng: { ...state.rng } }),

      view({ table, intent, turn }, viewer) {
        const [hero, warden] = engine.players(table);
        const hits = viewer === HERO ? hero.hand.map((card) => hero.threat(card)) : [];
        return { table: engine.view(table, viewer), intent, threat: warden.threat(intent), hits, turn };
      },

      sample: ({ table, intent, turn }, rng) => ({ table: engine.sample(table, rng), rng, intent, turn }),

      // All that the bots know of the game. What lasts is worth its payoff over the few turns to come.
      lead({ table, intent }) {
        const [hero, warden] = engine.players(table);
        const wound = Math.max(0, warden.threat(intent) - hero.get('block'));
        const lasting = 7 * (hero.get('might') - warden.get('might') + hero.fixtures.length) + 2.5 * warden.get('burn');
        return (enemyHealth / health / 2) * (hero.health - wound) - warden.health / 2 + lasting / 2;
      },

      help: [
        'Bring the Warden to 0 health. Each turn you get new cards and energy; a card costs the number beside it.',
        'Block stops damage until your next turn. Might adds to every hit. Burn hurts each turn, then drops by 1.',
      ],

      show({ table, intent, threat, turn }) {
        const [hero, warden] = table.players;
        if (table.choice) return [`Pick a card: ${table.choice.text}.`];
        const wound = Math.max(0, threat - hero.counters.block);
        const outlook = threat > 0 ? ` ${wound} gets past your block.` : '';
        const tooDear = (hero.hand ?? []).filter(({ cost }) => cost > hero.energy).map(({ card }) => cards[card].name);
        return [
          `── Turn ${turn} ${'─'.repeat(50)}`,
          status('Warden', warden),
          `       Next: ${cards[intent].name}. ${cards[intent].text}${outlook}`,
          status('You', hero),
          `       ${hero.energy} energy. ${hero.deckSize} cards to draw, ${hero.discard.length} discarded.`,
          ...(tooDear.length > 0 ? [`       Too dear: ${tooDear.join(', ')}.`] : []),
          '',
        ];
      },

      label({ table, hits }, move) {
        if (move === END_TURN) return 'End turn';
        const card = table.choice?.options[move];
        if (card !== undefined) return face({ card, cost: cards[card].stats.cost ?? 0 });
        const hand = table.players[HERO].hand ?? [];
        const copies = hand.filter(({ card, cost }) => card === hand[move].card && cost === hand[move].cost).length;
        const asPrinted = hits[move] === 0 || cards[hand[move].card].text === `Deal ${hits[move]} damage.`;
        return `${face(hand[move])}${asPrinted ? '' : ` [hits for ${hits[move]}]`}${copies > 1 ? ` ×${copies}` : ''}`;
      },
    };
  },
});
