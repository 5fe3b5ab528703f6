import type { Command } from 'commander';
import { loadGame } from '../../sheets/load.ts';
import type { RulesetFlag } from '../options.ts';
import { example, gameArgument, type JsonFlag } from '../options.ts';
import { printJson, say } from '../output.ts';
import { table } from '../table.ts';
import { showWarnings } from '../warnings.ts';

async function listCards(path: string, { json, ruleset }: JsonFlag & RulesetFlag): Promise<void> {
  const { cards, stats, modes } = await loadGame(path, { ruleset, onWarnings: showWarnings });
  if (json) return printJson(cards);

  const numbers = [...stats.map(({ name }) => name), 'Copies', 'Score'];
  const pools = modes.map(({ id, ruleset }) => ({ id, pool: new Set(ruleset.pool) }));
  const modesOf = (card: number): string[] => pools.filter(({ pool }) => pool.has(card)).map(({ id }) => id);
  // Two modes may each have their own card of one name.
  const split = cards.some((_, card) => modesOf(card).length % modes.length !== 0);
  const header = [
    'Id',
    'Name',
    ...numbers,
    ...(split ? ['Modes'] : []),
    cards.some(({ text }) => text !== '') ? 'Text' : '',
  ];
  const rows = cards.map((card, at) => [
    card.id,
    card.name,
    ...stats.map(({ id }) => String(card.stats[id] ?? '')),
    card.copies === 0 ? 'token' : String(card.copies),
    String(Number(card.score.toFixed(1))),
    ...(split ? [modesOf(at).join(', ')] : []),
    card.text,
  ]);
  say(table([header, ...rows], (column) => column >= 2 && column < 2 + numbers.length));
}

export function define(command: Command): void {
  command
    .description('list the cards of every mode, with their numbers and rules text')
    .addArgument(gameArgument())
    .addHelpText('after', example('cards fantasy'))
    .action(listCards);
}
