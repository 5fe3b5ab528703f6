import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { capitalise, fold, series, unknown } from '../../core/words.ts';
import { fleetOf } from '../../rulesets/armada/fleet/fleet.ts';
import type { Price } from '../../rulesets/armada/score/price.ts';
import { type ShipOptions, scoreShip } from '../../rulesets/armada/score/ship.ts';
import { loadGame } from '../../sheets/load.ts';
import { commaList, example, type JsonFlag, wholeNumber } from '../options.ts';
import { printJson, say } from '../output.ts';
import { table } from '../table.ts';
import { showWarnings } from '../warnings.ts';

interface Flags extends Partial<Omit<ShipOptions, 'abilities'>>, JsonFlag {
  readonly ability?: readonly string[];
  readonly game: string;
  readonly card?: string;
  readonly list?: boolean;
}

function priceLines({ parts, score, idealCost, cost, adjustment, finalScore }: Price): string[] {
  const distance = `${Math.abs(cost - idealCost)} ${cost > idealCost ? 'above' : 'below'} the ideal`;
  const rows = [
    ...parts.map(({ label, working, points }) => [String(Number(points.toFixed(2))), working, label]),
    [String(score), `ideal cost ${idealCost}`, 'Score'],
    ...(cost === idealCost ? [] : [[`${adjustment > 0 ? '+' : ''}${adjustment}`, distance, `Cost ${cost}`]]),
    [String(finalScore), '', 'Final score'],
  ];
  return table(rows, (column) => column === 0);
}

function listModules(game: Game, json?: boolean): void {
  const modules = [...fleetOf(game).modules.values()].map(({ id, name, flagship, unlock, ranks }) => {
    return {
      id,
      name,
      least: ranks[0].rank,
      most: ranks[0].rank + ranks.length - 1,
      flagship,
      unlock: unlock ?? null,
      text: ranks[0].text,
    };
  });
  const rows = modules.map(({ id, least, most, flagship, unlock, text }) => [
    id,
    most > least ? `${least} to ${most}` : '',
    [flagship, unlock && `${unlock.fact} ${unlock.count}`].filter(Boolean).join(', '),
    text,
  ]);
  if (json) printJson(modules);
  else say(table([['Ability', 'X', 'On a flagship', 'At its least'], ...rows], () => false));
}

function explainCard(game: Game, typed: string, json?: boolean): void {
  const { blueprints } = fleetOf(game);
  const found =
    blueprints.get(fold(typed)) ?? [...blueprints.values()].find(({ card }) => fold(card.title) === fold(typed));
  if (found === undefined) throw new InputError(capitalise(unknown('card', typed, [...blueprints.keys()])));
  if (json) printJson(found.price);
  else say([`${found.card.title} (${found.kind}, cost ${found.price.cost})`, '', ...priceLines(found.price)]);
}

async function run({ json, game: path, card, list, ability: abilities, ...ship }: Flags): Promise<void> {
  const described = abilities !== undefined || Object.keys(ship).length > 0;
  if ([described, card !== undefined, list].filter(Boolean).length > 1)
    throw new InputError("Give a ship's numbers, or --card, or --list: only one of them.");
  const game = await loadGame(path, { onWarnings: showWarnings });
  if (list) return listModules(game, json);
  if (card !== undefined) return explainCard(game, card, json);
  const { attack, defense } = ship;
  if (attack === undefined || defense === undefined)
    throw new InputError('Give both --attack and --defense, as in "cardwright score --attack 5 --defense 14".');
  const result = scoreShip(game, { ...ship, attack, defense, abilities });
  if (json) return printJson(result);
  const { price, assemble, budget, finalScore, level, barred } = result;
  const pips = price.map(({ color, amount }) => `${amount} ${color === 'any' ? 'of any colour' : color}`);
  const room = finalScore > budget ? `it is ${finalScore - budget} over` : `${budget - finalScore} is left`;
  say([
    ...priceLines(result),
    '',
    `It costs ${series(pips) || 'nothing'}.`,
    barred.length > 0
      ? `It cannot be a flagship, as none may have ${series(barred, 'or')}.`
      : `As a flagship it has assemble ${assemble}. The budget at level ${level} is ${budget}, so ${room}.`,
  ]);
}

export function define(command: Command): void {
  command
    .description('price an Armada ship, part by part')
    .option('--attack <number>', 'its attack', wholeNumber)
    .option('--defense <number>', 'its defense', wholeNumber)
    .option('--ability <ability>', 'such as "resist 3"; repeat it for more', (text, earlier: string[] = []) => [
      ...earlier,
      text,
    ])
    .option('--cost <number>', 'its cost (default: the ideal one)', wholeNumber)
    .option('--colors <a,b>', 'one or two colours or factions', commaList)
    .option('--level <number>', "the player's level, for a flagship's budget (default: 1)", wholeNumber)
    .option('--card <card>', "explain the score of one of the game's cards instead")
    .option('--list', 'list the abilities that --ability takes')
    .option('--game <game>', 'an Armada game of your own, for its formulas', 'armada')
    .addHelpText(
      'after',
      example('score --attack 5 --defense 14 --ability "resist 3" --colors red,blue', 'score --list'),
    )
    .action(run);
}
