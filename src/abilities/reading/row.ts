import type { Cell, Row } from '../../core/reading/sheet.ts';
import type { Ability } from '../ability.ts';
import { type Dialect, refuseLacking, WordingError } from '../dialect.ts';
import type { EffectDefinition } from '../effects/effect.ts';
import { parseEffect } from '../effects/effects.ts';
import { Values } from '../effects/values.ts';
import { type Expression, uniform } from '../expressions/expression.ts';
import { foeName } from '../expressions/holders.ts';
import { certain, parseTest } from '../expressions/parser.ts';
import { type Library, READS_LUCK, READS_PLACES, READS_TARGET, type Reading } from '../expressions/terms.ts';
import { parseLocation } from '../locations.ts';
import { type Modifiers, NO_MODIFIERS, parseModifiers } from '../modifiers.ts';
import { BOARD, LASTING, type Layer, PASSIVE, PLAYER, TEMPORARY } from '../play/unit.ts';
import { type Aim, parsePosition } from '../targets.ts';
import { wordAbility } from '../text/text.ts';
import { ACTIVATED, ALWAYS, DAMAGED, PLAYED, parseTrigger, SELF, type Trigger } from '../triggers.ts';
import { picksOnePlayer, settlePlaces, settlePosition, zonesOf } from './aiming.ts';
import { checkSense, onePlayerAdvice } from './sense.ts';

export const ABILITY_COLUMNS = [
  'id',
  'trigger',
  'condition',
  'effect',
  'values',
  'location',
  'position',
  'filter',
  'modifiers',
] as const;

/** Stands in for a misspelt trigger, so that the row's other cells can still be checked. It allows every name. */
const ANY_TRIGGER: Trigger = { moment: DAMAGED, hears: SELF };

/** The items between `|` or `;`, other than those inside brackets. */
function items({ text }: Cell): string[] {
  const found = [''];
  let depth = 0;
  for (const character of text) {
    depth += character === '(' ? 1 : character === ')' ? -1 : 0;
    if (depth <= 0 && '|;\n'.includes(character)) found.push('');
    else found[found.length - 1] += character;
  }
  return found.map((item) => item.trim()).filter((item) => item !== '');
}

function checkModifiers(
  modifiers: Modifiers,
  { moment, hears }: Trigger,
  definition: EffectDefinition | undefined,
): Modifiers {
  const { thisTurn, required } = modifiers;
  if (
    moment === ALWAYS &&
    Object.entries(modifiers).some(([name, value]) => value !== NO_MODIFIERS[name as keyof Modifiers])
  ) {
    throw new WordingError('a passive is always on, so it takes no modifiers.');
  }
  if (moment === ACTIVATED && (modifiers.every > 1 || modifiers.or))
    throw new WordingError('an activated ability does just what its owner picks, so it cannot take "every" or "or".');
  if (required && (moment !== PLAYED || hears !== SELF))
    throw new WordingError('"required" goes only with the trigger "this played".');
  if (definition !== undefined && thisTurn && (!definition.layered || definition.word === 'repeat ability')) {
    throw new WordingError(`"${definition.word}" happens once and for all, so it cannot be for "this turn".`);
  }
  return { ...modifiers, oncePerTurn: modifiers.oncePerTurn || moment === ACTIVATED };
}

/** Compiles one row, reporting each faulty cell. Undefined if there was one. */
export function readAbility(row: Row, id: string, dialect: Dialect, library: Library): Ability | undefined {
  let faulty = false;
  function read<Result>(column: (typeof ABILITY_COLUMNS)[number], parse: (cell: Cell) => Result): Result | undefined {
    const cell = row.cell(column);
    try {
      return parse(cell);
    } catch (error) {
      if (!(error instanceof WordingError)) throw error;
      cell.error(error.message);
      faulty = true;
      return undefined;
    }
  }

  const trigger = read('trigger', ({ text }) => parseTrigger(text, dialect)) ?? ANY_TRIGGER;
  const passive = trigger.moment === ALWAYS;
  const reading: Reading = { dialect, library, trigger, subject: 'target' };
  const test =
    (subject: Reading['subject']) =>
    ({ text }: Cell): Expression | undefined =>
      text === '' ? undefined : parseTest(text, { ...reading, subject });
  const condition = read('condition', test('cause'));
  const definition = read('effect', ({ text }) => {
    const found = parseEffect(text, dialect);
    if (passive && !found.layered)
      throw new WordingError(
        `"${found.word}" happens once, so it cannot be a passive. Give it a trigger, such as "turn start".`,
      );
    return found;
  });
  const typedPlaces = read('location', (cell) => items(cell).flatMap((item) => parseLocation(item, dialect)));
  const typedPosition = read('position', (cell) => {
    const position = parsePosition(items(cell), reading);
    refuseLacking(dialect, position.group, position.pick);
    if (position.group === 'foe') foeName(reading);
    if (passive && (position.pick === 'random' || position.pick === 'chosen' || position.group === 'same')) {
      throw new WordingError(
        `a passive is worked out afresh all the time, so it cannot use "${position.pick ?? position.group}".`,
      );
    }
    return position;
  });
  const filter = read('filter', test('target'));
  const modifiers = read('modifiers', (cell) =>
    checkModifiers(parseModifiers(items(cell), reading), trigger, definition),
  );
  if (definition === undefined) return undefined;

  const zones = zonesOf(definition, passive);
  const places =
    typedPlaces &&
    typedPosition &&
    read('location', () => settlePlaces(typedPlaces, typedPosition.group, definition, zones, dialect));
  const effect = read('values', (cell) => {
    const { word, values: usage, filtersCards } = definition;
    const onBoard = places === undefined || places.every(({ zone }) => zone === BOARD);
    const message = `"${word}" takes ${usage.replaceAll('`', '"') || 'no values'}.`;
    const values = new Values(items(cell), reading, filtersCards ? filter : undefined, passive, onBoard, message);
    const built = definition.build(values);
    if (built.count !== undefined && built.count.reads & READS_TARGET)
      throw new WordingError('how many to take is counted before there is a target.');
    for (const amount of [built.count ?? [], passive ? built.amounts : []].flat()) certain(amount);
    return values.left > 0 ? values.misused() : built;
  });
  // Both lists must agree: "enemy" can stand for their hand, and "my deck" for its owner.
  const lone = typedPosition && [typedPlaces, places].every((some) => picksOnePlayer(typedPosition, some ?? []));
  const meant = lone ? { ...typedPosition, pick: undefined } : typedPosition;
  const position =
    meant && places && effect && read('position', () => settlePosition(meant, definition, effect, places));
  if (faulty || !position || !places || !effect || !modifiers) return undefined;

  const players = definition.reach === 'players';
  if (lone && !players) row.cell('location').warn(onePlayerAdvice(places[0], 'who is always the target'));
  const monsters = dialect.combat && definition.monsters === true;
  const { group, beside, pick, count, by } = position;
  const aim: Aim = {
    group,
    beside,
    pick,
    count: uniform(count),
    by: uniform(by),
    places,
    zones,
    players,
    brings: definition.brings === true,
    monsters,
    exchanges: definition.exchanges === true,
    filter: definition.filtersCards ? undefined : uniform(filter),
    takesAll:
      group === 'all' &&
      pick !== 'chosen' &&
      (definition.filtersCards === true || filter === undefined) &&
      places.every(({ zone }) => zone <= BOARD && (zones >> zone) & 1 && (!players || zone === PLAYER)),
  };
  const perTarget = condition !== undefined && (condition.reads & READS_TARGET) !== 0;
  const fixed = effect.amounts.every(({ value }) => value !== undefined);
  const { amounts, apply, say, worth, changes, offer, quiet, makes } = effect;
  const { repeat, permanent, thisTurn, oncePerTurn, limit, every, or, chance, cost, charge, required } = modifiers;
  const own = perTarget ? undefined : condition;
  const targetCondition = perTarget ? condition : undefined;
  const asFilter = own && test('target')(row.cell('condition'));
  const kind = asFilter?.reads === READS_TARGET ? asFilter : undefined;
  const mechanics = { ...trigger, condition: own, targetCondition, effect, aim, modifiers };
  if (!checkSense(row, mechanics, definition, dialect, kind)) return undefined;
  const wording = wordAbility(mechanics, reading, kind);
  // Every part is spelled out, so that all abilities have one shape and reading a field stays a single load.
  return {
    id,
    moment: trigger.moment,
    hears: trigger.hears,
    condition: uniform(own),
    targetCondition: uniform(targetCondition),
    effect: { amounts: amounts.map((amount) => uniform(amount)), apply, say, worth, changes, offer, quiet, makes },
    fixedAmounts: fixed ? amounts.map(({ value }) => value ?? 0) : undefined,
    variesByTarget: perTarget || amounts.some(({ reads }) => (reads & (READS_TARGET | READS_LUCK)) !== 0),
    inPlace: definition.layered === true || definition.inPlace === true,
    restless:
      passive &&
      ([...amounts, condition].some((part) => ((part?.reads ?? 0) & ~READS_PLACES) !== 0) ||
        definition.replaces === true ||
        by !== undefined ||
        count.value === undefined ||
        (filter !== undefined && !filter.printed)),
    aim,
    modifiers: {
      repeat: uniform(repeat),
      permanent,
      thisTurn,
      oncePerTurn,
      limit,
      every,
      or,
      chance,
      cost,
      charge,
      required,
    },
    layer: (passive ? PASSIVE : thisTurn ? TEMPORARY : LASTING) as Layer,
    effectWord: definition.word,
    wording,
    clause: wording.clause(),
  };
}
