import { checkSource, compileGame } from '../../src/sheets/compile.ts';

const SHEETS = {
  settings: ['setting,value', 'ruleset,pantheon'],
  cards: [
    'id,name,tribe,tier,attack,defense,copies,abilities',
    'ant,Ant,red,1,2,2,,',
    'bee,Bee,blue,1,1,3,,grow',
    'cat,Cat,,1,2,3,,',
    'dog,Dog,red,2,4,4,,',
    'elk,Elk,blue,2,3,5,,',
    'ghoul,Ghoul,,,1,1,0,',
  ],
  abilities: [
    'id,trigger,effect,values,location,position',
    'grow,turn end,buff,1 | 1,,this',
    'banner,passive,buff,1 attack,my board,',
    'purse,turn start,gain,1,,',
  ],
  relics: ['id,name,abilities', 'flag,Flag,banner', 'bag,Bag,purse'],
  encounters: [
    'id,kind,from,to,board,growth',
    'one,,,,ghoul,50%',
    'two,,,,ghoul | ghoul,50%',
    'three,,,,ghoul 2/1,',
    'champion,elite,2,,ghoul 5/5,',
    'king,boss,,,ghoul 10/10,',
  ],
};

type Lines = Record<string, string[]>;

/** A small game's sheets, with rows added to some and others replaced whole. */
function sourceOf(added: Lines, replaced: Lines) {
  const sheets = Object.entries({ ...SHEETS, ...replaced }).map(([name, lines]) => ({
    name,
    file: `${name}.csv`,
    rows: [...lines, ...(added[name] ?? [])].map((line) => line.split(/,(?![^(]*\))/)),
  }));
  return { sheets };
}

export const smallGame = (added: Lines = {}, replaced: Lines = {}) => compileGame(sourceOf(added, replaced));

export const problemsOf = (added: Lines = {}, replaced: Lines = {}) =>
  checkSource(sourceOf(added, replaced)).problems.map(({ message }) => message);
