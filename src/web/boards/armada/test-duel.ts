/** A very small Armada for tests, in which every card is free and every hand holds one of each. */
import type { Game } from '../../../core/game.ts';
import type { Move, Seat } from '../../../core/ruleset.ts';
import { Match } from '../../../match/match.ts';
import type { ArmadaEvent, ArmadaView } from '../../../rulesets/armada/view.ts';
import { compileGame } from '../../../sheets/compile.ts';

const SHEETS = {
  settings: [
    'setting,value',
    'ruleset,armada',
    'title,Small',
    'starting health,20',
    'starting hand,5',
    'smallest deck,5',
    'empty deck,nothing',
  ],
  factions: ['id,name,color', 'forge,Forge,red'],
  cards: [
    'id,name,type,faction,cost,attack,defense,abilities',
    'gunboat,Gunboat,ship,forge,0,5,5,',
    'scuttle,Scuttle,action,forge,0,,,scuttle',
    'doom,Doom,action,forge,0,,,doom',
    'bolt,Bolt,action,forge,0,,,bolt',
    'titan,Titan,ship,forge,9,9,9,',
  ],
  abilities: [
    'id,trigger,effect,values,location,position',
    'scuttle,this played,damage,99,me,',
    'doom,this played,damage,99,enemy,',
    'bolt,this played,damage,1,enemy board,chosen',
  ],
  decks: ['deck,card', 'Forge,gunboat', 'Forge,scuttle', 'Forge,doom', 'Forge,bolt', 'Forge,titan'],
};

export const game: Game = compileGame({
  sheets: Object.entries(SHEETS).map(([name, rows]) => ({ name, file: name, rows: rows.map((row) => row.split(',')) })),
});

export type Duel = Match<ArmadaView, ArmadaEvent>;

export function duel(teams: readonly number[], person: Seat = 0): Duel {
  const players = teams.map((_, seat) => (seat === person ? 'person' : 'easy'));
  return new Match(game, { setup: { teams, presets: teams.map(() => 0) }, seed: 'duel', players });
}

/** The first of the moves whose label has those words. */
export function moveCalled({ ruleset }: Duel, view: ArmadaView, moves: readonly Move[], words: string): Move {
  const move = moves.find((one) => ruleset.label(view, one).includes(words));
  if (move === undefined) throw new Error(`No move says "${words}".`);
  return move;
}
