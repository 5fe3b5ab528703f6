import './strip.css';
import { type ReactNode, useEffect, useState } from 'react';
import { series } from '../../core/words.ts';
import { Icon } from '../ui/Icon.tsx';
import type { Feed, Standing } from './feed.ts';
import { LINK_TROUBLES } from './LinkNotice.tsx';
import type { InRoom } from './room.ts';

const REMARK_MS = 5000;
const TICK_MS = 250;
const URGENT_SECONDS = 10;

/** The viewer's own time, or else that of whoever has least. */
function Clock({ standing: { deadlines, helm, match } }: { readonly standing: Standing }): ReactNode {
  const [seat, deadline] =
    [...deadlines].find(([one]) => one === helm) ?? [...deadlines].sort(([, a], [, b]) => a - b)[0];
  const read = (): number => Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const [, setSeconds] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(read()), TICK_MS);
    return () => clearInterval(timer);
  });
  const seconds = read();
  const urgent = seat === helm && seconds <= URGENT_SECONDS;
  return (
    <div className="room-clock" data-own={seat === helm} data-urgent={urgent}>
      <span>{seat === helm ? 'You' : match.names[seat]}</span>
      <b role="timer">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </b>
      <span className="unseen" role="alert">
        {urgent && 'Your time is nearly up.'}
      </span>
    </div>
  );
}

function sayCompany({ seen: { room, seat } }: InRoom, { match }: Standing): { text: string; trouble?: boolean } {
  if (seat !== null && match.conceded.includes(seat)) return { text: 'You conceded. A computer plays your cards.' };
  const people = room.seats.flatMap((state, at) =>
    state.kind === 'person' && at !== seat && !match.conceded.includes(at) && match.fates[at] !== 'leave' ? state : [],
  );
  const away = people.filter(({ here }) => !here).map(({ name }) => name);
  if (away.length > 0)
    return { text: `${series(away)} ${away.length > 1 ? 'are' : 'is'} not connected`, trouble: true };
  if (seat === null) return { text: 'You are watching' };
  const company =
    people.length === 1 ? `${people[0].name} is here` : people.length > 1 ? 'Everyone is here' : 'Connected';
  return { text: room.watchers > 0 ? `${company} · ${room.watchers} watching` : company };
}

/** Above the table: how the connection stands, who is there, and the timer. */
export function Strip(room: InRoom & { readonly feed: Feed }): ReactNode {
  const { link, unsent, remark, feed } = room;
  const [faded, setFaded] = useState<typeof remark>();
  useEffect(() => {
    const timer = setTimeout(() => setFaded(remark), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);
  const lost = link === 'down' && unsent ? 'No connection. Your move is kept, and will be sent.' : LINK_TROUBLES[link];
  const { text, trouble } = sayCompany(room, feed.standing);
  const said = lost ?? (remark === faded ? undefined : remark?.text);
  return (
    <div className="room-strip" data-state={lost ? 'lost' : said ? 'remark' : trouble ? 'away' : 'well'}>
      <Icon name={lost || trouble ? 'warning' : 'people'} />
      <div role="status">{said ?? text}</div>
      {feed.standing.deadlines.size > 0 && <Clock standing={feed.standing} />}
    </div>
  );
}
