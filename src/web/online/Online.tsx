import './online.css';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { tidyCode } from '../../online/codes.ts';
import { go, HOME, joinLink } from '../router.ts';
import { HOME_THEME, useMusic } from '../sound/sound.ts';
import { UnlessTrade } from '../trade/peek.tsx';
import { Screen } from '../ui/Screen.tsx';
import { CodeForm } from './CodeForm.tsx';
import { HostScreen } from './HostScreen.tsx';
import { LinkNotice } from './LinkNotice.tsx';
import { Lobby } from './Lobby.tsx';
import { OnlineMatch } from './OnlineMatch.tsx';
import { Visit } from './visit.ts';

function JoinScreen(form: Parameters<typeof CodeForm>[0]): ReactNode {
  return (
    <Screen title="Join a friend" lead="Type the code that is on their screen." back={HOME} scene="night">
      <div className="panel room-join">
        <CodeForm {...form} />
        <p>No code yet? One of you opens a game and presses “Play with a friend”.</p>
      </div>
    </Screen>
  );
}

interface RoomProps {
  readonly visit: Visit;
  readonly screen: string;
  onCode(code: string): void;
}

function Room({ visit, screen, onCode }: RoomProps): ReactNode {
  const stay = useSyncExternalStore(visit.subscribe, visit.stay);
  const { link, closed, error, open, seen, feed, over } = stay;
  useMusic(open ? { ruleset: open.game.ruleset, id: open.id } : HOME_THEME);
  if (error !== undefined) throw error;
  if (closed !== undefined && over === undefined) {
    const refused = <JoinScreen code={visit.code} refusal={closed.message} onCode={onCode} />;
    return closed.code === 'not-found' ? <UnlessTrade code={visit.code}>{refused}</UnlessTrade> : refused;
  }
  if (open === undefined || seen === undefined) {
    return (
      <Screen title={`Room ${visit.code}`} lead="Connecting…" back={HOME} scene="night">
        <LinkNotice link={link} />
      </Screen>
    );
  }
  const room = { ...stay, visit, open, seen };
  return feed === undefined ? (
    <Lobby {...room} />
  ) : (
    <OnlineMatch {...room} feed={feed} replaying={screen === 'replay'} />
  );
}

function Visiting({ code, ...room }: Omit<RoomProps, 'visit'> & { readonly code: string }): ReactNode {
  const [visit, setVisit] = useState<Visit>();
  useEffect(() => {
    const begun = new Visit(code);
    setVisit(begun);
    return () => begun.close();
  }, [code]);
  return visit && <Room visit={visit} {...room} />;
}

interface OnlineProps {
  readonly section: 'join' | 'host';
  /** A room's code, or a game's id. */
  readonly id: string | undefined;
  readonly screen: string;
}

export function Online({ section, id, screen }: OnlineProps): ReactNode {
  const [tries, setTries] = useState(0);
  function join(code: string): void {
    if (code === id) setTries(tries + 1);
    else go(joinLink(code));
  }
  if (id === undefined) return <JoinScreen onCode={join} />;
  if (section === 'host') return <HostScreen key={id} id={id} />;
  return <Visiting key={`${id} ${tries}`} code={tidyCode(id)} screen={screen} onCode={join} />;
}
