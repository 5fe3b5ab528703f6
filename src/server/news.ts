import type { ServerResponse } from 'node:http';
import type { GameNews } from './published.ts';

/** Tells open pages how the games stand, as server-sent events: once on connecting, and then at each change. */
export class Newsroom {
  private readonly told = new Map<ServerResponse, { readonly isOwner: boolean; text: string }>();

  constructor(private readonly news: () => readonly GameNews[]) {}

  /** Only the owner hears of problems, which name files and quote sheets that are not being served. */
  join(response: ServerResponse, isOwner: boolean): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.on('close', () => this.told.delete(response));
    this.told.set(response, { isOwner, text: '' });
    this.publish();
  }

  publish(): void {
    const news = this.news();
    const whole = JSON.stringify(news);
    const bare = JSON.stringify(news.map((game) => ({ ...game, refused: false, problems: [] })));
    for (const [response, last] of this.told) {
      const text = last.isOwner ? whole : bare;
      if (last.text !== text) response.write(`data: ${text}\n\n`);
      last.text = text;
    }
  }
}
