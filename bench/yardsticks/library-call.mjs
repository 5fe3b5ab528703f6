// Times the first use of one library call: node library-call.mjs ENTRY CALL INPUT OUT
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [entry, name, input, out] = process.argv.slice(2);
const load = () => import(pathToFileURL(entry).href);
const library = name === 'import' ? undefined : await load();
const opened = () => library.openReplay(readFileSync(input, 'utf8'));

/** Each prepares what its call needs, and gives the call. */
const CALLS = {
  import: () => load,
  loadGame: () => () => library.loadGame(input),
  loadIllustratedGame: () => () => library.loadIllustratedGame(input),
  checkGame: () => () => library.checkGame(input),
  openReplay: () => opened,
  async checkSource() {
    const { source } = await library.loadGame(input);
    return () => library.checkSource(source);
  },
  async saveGame() {
    const { source } = await library.loadGame(input);
    return () => library.saveGame(source, out);
  },
  Match() {
    const { game, replay } = opened();
    return () => {
      const [match, frames] = [new library.Match(game, replay), []];
      match.watch(0, (frame) => frames.push(frame));
      for (const [seat, move] of replay.moves) {
        match.botSeed(seat);
        match.play(seat, move);
      }
    };
  },
};

const call = await CALLS[name]();
const [started, used] = [performance.now(), process.cpuUsage()];
await call();
const { user, system } = process.cpuUsage(used);
console.log(JSON.stringify({ wall: performance.now() - started, cpu: (user + system) / 1000 }));
