// Forked with a name and a data folder: serves Classic on loopback, sends its address, then its usage when asked.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { game } from './classic-boardgameio.mjs';

process.env.NODE_ENV = 'production';

const SERVERS = {
  // As the command runs it, but every client has one address here, so the limits are raised.
  async cardwright(data) {
    const { keepHeapSmall, serve } = await import('../../dist/index.js');
    keepHeapSmall();
    const plenty = { burst: 1e9, perSecond: 1e9 };
    const limits = { sockets: 1e9, connections: plenty, rooms: plenty, messages: plenty, wrongCodes: plenty };
    return (await serve({ games: ['fantasy'], port: 0, data, limits })).url;
  },
  // At its quickest: matches in memory only, and no credentials.
  async boardgameio() {
    const { Server } = createRequire(import.meta.url)('boardgame.io/server');
    const playerView = ({ G: { decks, sealed: _, ...open }, playerID }) => ({ ...open, deck: decks[playerID] });
    const { app } = Server({ games: [{ ...game, name: 'classic', playerView }], origins: [] });
    app.listen(0, '127.0.0.1');
    await once(app.server, 'listening');
    return `http://127.0.0.1:${app.server.address().port}/classic`;
  },
};

const [name, data] = process.argv.slice(2);
process.on('message', () => process.send(process.resourceUsage())).on('disconnect', () => process.exit());
process.send(await SERVERS[name](data));
