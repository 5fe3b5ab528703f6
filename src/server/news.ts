import type { ServerResponse } from 'node:http';
import type { GameNews } from './published.ts';

/** Tells open pages how the games stand, as server-sent events: once on connecting, and then at each change. */
export class Newsroom {
  private readonly told = new Map<ServerResponse, string>();

  constructor(private readonly news: () => readonly GameNews[]) {}

  join(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.on('close', () => this.told.delete(response));
    this.told.set(response, '');
    this.publish();
  }

  publish(): void {
    const text = JSON.stringify(this.news());
    for (const [response, last] of this.told) {
      if (last !== text) response.write(`data: ${text}\n\n`);
      this.told.set(response, text);
    }
  }
}
