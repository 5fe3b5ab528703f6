import type { Seat } from '../core/ruleset.ts';
import type { Contest } from './contest.ts';
import { type BotDuty, type Duty, dutiesOf } from './duties.ts';
import type { Happening } from './entries.ts';
import type { House, Question } from './house.ts';
import { Refusal } from './refusal.ts';
import type { Room } from './room.ts';

const RETRY_MS = 1000;

interface Served {
  read(look: (room: Room) => void): Promise<void>;
  write(decide: (room: Room, now: number) => Happening | undefined): Promise<void>;
  close(reason: unknown): void;
}

/** Does one room's duties as they fall due, and tries again after a fault. A room that nobody is in stands still. */
export class Steward {
  readonly #thinking = new Set<Seat>();
  #alarm: { readonly due: number; readonly timer: ReturnType<typeof setTimeout> } | undefined;
  #stopped = false;
  /** The house's last upset that the room has got over. */
  #overcome: number;
  #resuming = false;

  constructor(
    private readonly live: Served,
    private readonly house: House,
    /** Its keys are those of the people connected to this server, and undefined for spectators. */
    private readonly connected: ReadonlyMap<string | undefined, unknown>,
  ) {
    this.#overcome = house.upsetAt();
  }

  /** Starts whatever is due, and sets the alarm for the rest. To be called after each change. */
  plan(room: Room): void {
    if (this.#stopped || this.connected.size === 0) return;
    if (this.#isUpset) return void this.oversee(this.#resume(room));
    const now = Date.now();
    this.#wakeAt(room.expires);
    for (const duty of this.#duties(room)) {
      if (duty.due > now) this.#wakeAt(duty.due);
      else void this.oversee('bot' in duty ? this.#moveBot(room, duty) : this.#record());
    }
  }

  /** For a task that nobody has asked for. Never rejects. */
  oversee(task: Promise<void>): Promise<void> {
    return task.catch((error) => {
      if (error instanceof Refusal) this.live.close(error);
      if (this.#stopped) return;
      this.house.report(error);
      this.#wakeAt(Date.now() + RETRY_MS);
    });
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#alarm?.timer);
  }

  get #isUpset(): boolean {
    return this.#overcome !== this.house.upsetAt();
  }

  /** Comes before any duty, so that nobody loses time, or stays present, through an outage or a server that has gone. */
  async #resume(room: Room): Promise<void> {
    if (this.#resuming) return;
    const upsetAt = this.house.upsetAt();
    this.#resuming = true;
    try {
      await this.live.write(() => ({ type: 'resumed' }));
    } finally {
      this.#resuming = false;
    }
    this.#overcome = upsetAt;
    this.plan(room);
  }

  #duties(room: Room): Duty[] {
    if (this.#isUpset) return [];
    const duties = dutiesOf(room, this.house.newSeed);
    for (const key of this.connected.keys()) {
      if (key === undefined || room.here.has(key) || room.seatOf(key) === undefined) continue;
      duties.push({ due: 0, happening: { type: 'presence', key, here: true } });
    }
    return duties;
  }

  #due(room: Room, now: number): Duty[] {
    return this.#duties(room).filter(({ due }) => due <= now);
  }

  #record(): Promise<void> {
    return this.live.write((room, now) => this.#due(room, now).find((duty) => 'happening' in duty)?.happening);
  }

  async #moveBot(room: Room, { seat, bot, late }: BotDuty): Promise<void> {
    if (this.#thinking.has(seat)) return;
    const contest = room.contest as Contest;
    const { match, made } = contest;
    const [number, moves] = [made[seat].length, match.moves(seat)];
    const isSame = (duty: Duty): boolean => 'bot' in duty && duty.seat === seat && duty.late === late;
    this.#thinking.add(seat);
    try {
      const question = (): Question => ({ bot, seat, view: match.view(seat), seed: match.botSeed(seat) });
      const move = moves.length === 1 ? moves[0] : await this.house.think(room.game, room.terms, question());
      if (!moves.includes(move)) throw new Error(`The ${bot} bot chose a move that is not legal.`);
      await this.live.write((_, now) => {
        const wanted = room.contest === contest && made[seat].length === number && this.#due(room, now).some(isSame);
        return wanted ? { type: 'moved', seat, move, late } : undefined;
      });
    } finally {
      this.#thinking.delete(seat);
    }
    this.plan(room);
  }

  #wakeAt(due: number): void {
    if (this.#alarm !== undefined && this.#alarm.due <= due) return;
    clearTimeout(this.#alarm?.timer);
    const wake = (): void => {
      this.#alarm = undefined;
      void this.oversee(this.live.read((room) => this.plan(room)));
    };
    this.#alarm = { due, timer: setTimeout(wake, due - Date.now()) };
  }
}
