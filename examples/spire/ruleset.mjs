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
 * @property {number} wound The health that ending the turn now would cost.
 * @property {number[]} hits By place in the viewer's hand: the same for that card.
 * @property {number} turn
 */

/** Any other move is one of the engine's actions. */
const END_TURN = 0;
const HERO = 0;
/** A Warden that only blocks could hold out for ever. */
const LAST_TURN = 50;
/** What the bots take a point of each counter to be worth. A point of damage is 0.6. */
const WORTH = { block: 1.5, might: 2, burn: 2 };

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
      worth: WORTH,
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
      if (burn > 0) tell(fighter.seat === HERO ? 'Your burn bites.' : "The Warden's burn bites.");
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

    /** What the intent would get past the hero's block, with that of the powers. @type {(table: Table, intent: number) => number} */
    function woundFrom(table, intent) {
      const [hero, warden] = engine.players(table);
      const block = hero.fixtures.reduce(
        (sum, card) => sum + hero.yields(card, 'block', 'turn end'),
        hero.get('block'),
      );
      return warden.get('burn') >= warden.health ? 0 : Math.max(0, warden.threat(intent) - block);
    }

    /** `Warden  ████████░░  88/110  8 block` @type {(name: string, fighter: PlayerView) => string} */
    function status(name, { health, maxHealth, counters, fixtures }) {
      const bar = '█'.repeat(Math.ceil((20 * health) / maxHealth)).padEnd(20, '░');
      const held = Object.entries(counters).flatMap(([counter, count]) => (count > 0 ? `${count} ${counter}` : []));
      const marks = [...held, ...fixtures.map((card) => cards[card].name)];
      return `${name.padEnd(7)}${bar} ${health}/${maxHealth}  ${marks.join(', ')}`.trimEnd();
    }

    /** @type {(count: number) => string} */
    const pips = (count) => (count > 0 && count < 7 ? '●'.repeat(count) : String(count));

    /** @type {(held: { card: number, cost: number }) => string} */
    const face = ({ card, cost }) => `${cards[card].name.padEnd(15)} ${pips(cost).padEnd(3)}  ${cards[card].text}`;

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
        const moves = hero.actions();
        if (!hero.choosing) moves.push(END_TURN);
        return moves;
      },

      apply(state, _seat, move, tell) {
        const [hero, warden] = engine.players(state.table, tell);
        if (move === END_TURN) endRound(state, tell);
        else hero.act(move);
        if (hero.health === 0) tell('The bell rings on.');
        else if (warden.health === 0) tell('The Warden falls, and the bell is still.');
        else if (state.turn > LAST_TURN) tell('Dawn comes.');
      },

      winners,
      turns: ({ turn }) => turn,
      clone: (state) => ({ ...state, table: engine.clone(state.table), rng: { ...state.rng } }),

      view({ table, intent, turn }, viewer) {
        const [hero] = engine.players(table);
        const hits = viewer === HERO ? hero.hand.map((card) => hero.threat(card)) : [];
        return { table: engine.view(table, viewer), intent, wound: woundFrom(table, intent), hits, turn };
      },

      sample: ({ table, intent, turn }, rng) => ({ table: engine.sample(table, rng), rng, intent, turn }),

      lead({ table }) {
        const [hero, warden] = engine.players(table);
        return (enemyHealth / health) * hero.health - warden.health;
      },

      // The bots play what is worth most for its cost. Spare block is worth nothing, and a power less as the end nears.
      rate({ table, intent }, _seat, move) {
        const [hero, warden] = engine.players(table);
        const action = engine.action(move);
        if (action?.kind !== 'play') return move === END_TURN ? 0 : hero.worth(move);
        const card = hero.hand[action.hand];
        const block = hero.yields(card, 'block');
        const spare = block && Math.max(0, block - woundFrom(table, intent));
        const staying = cards[card].type === 'power' ? (2 * warden.health) / enemyHealth : 1;
        return (staying * (hero.worth(move) - WORTH.block * spare) + 0.05) / (hero.costAt(action.hand) + 0.1);
      },

      help: [
        'Bring the Warden to 0 health. It shows what it will do when you end your turn.',
        'Each turn brings a new hand, and energy (●) to pay for cards.',
        'Block stops damage until your next turn. Might adds to every hit.',
        'Burn hurts at the start of each turn, and then drops by 1.',
      ],

      show({ table, intent, turn }) {
        const [hero, warden] = table.players;
        if (table.choice) return [`Now ${table.choice.text}:`];
        const tooDear = (hero.hand ?? []).filter(({ cost }) => cost > hero.energy).map(({ card }) => cards[card].name);
        return [
          `── Turn ${turn} ${'─'.repeat(50)}`,
          status('Warden', warden),
          `       Will play ${cards[intent].name}: ${cards[intent].text}`,
          status('You', hero),
          `       Energy ${pips(hero.energy)}   Deck ${hero.deckSize}   Discarded ${hero.discard.length}`,
          ...(tooDear.length > 0 ? [`       Too little energy for ${[...new Set(tooDear)].join(', ')}.`] : []),
          '',
        ];
      },

      label({ table, hits, wound }, move) {
        const fatal = wound >= table.players[HERO].health ? ', which would finish you' : '';
        if (move === END_TURN) return wound > 0 ? `End turn, and take ${wound} damage${fatal}` : 'End turn';
        const action = engine.action(move);
        if (action?.kind !== 'play') {
          const card = action?.kind === 'choose' ? table.choice?.options[action.option] : undefined;
          return card === undefined ? engine.label(table, move) : face({ card, cost: cards[card].stats.cost ?? 0 });
        }
        const hand = table.players[HERO].hand ?? [];
        const [held, hit] = [hand[action.hand], hits[action.hand]];
        const copies = hand.filter(({ card, cost }) => card === held.card && cost === held.cost).length;
        const asPrinted = hit === 0 || cards[held.card].text === `Deal ${hit} damage.`;
        return `${face(held)}${asPrinted ? '' : ` [hits for ${hit}]`}${copies > 1 ? ` (${copies} in hand)` : ''}`;
      },
    };
  },
});
