import type { Command } from 'commander';
import { loadGame } from '../../sheets/load.ts';
import { example, gameArgument, type JsonFlag } from '../options.ts';
import { printJson, say } from '../output.ts';
import { table } from '../table.ts';

async function listCards(path: string, { json }: JsonFlag): Promise<void> {
  const { cards, stats } = await loadGame(path);
  if (json) return printJson(cards);

  const numbers = [...stats.map(({ name }) => name), 'Copies', 'Score'];
  const header = ['Id', 'Name', ...numbers, cards.some(({ text }) => text !== '') ? 'Text' : ''];
  const rows = cards.map((card) => [
    card.id,
    card.name,
    ...stats.map(({ id }) => String(card.stats[id] ?? '')),
    card.copies === 0 ? 'token' : String(card.copies),
    String(Number(card.score.toFixed(1))),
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
