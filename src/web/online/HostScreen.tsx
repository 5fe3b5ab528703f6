import { type ReactNode, useState } from 'react';
import { InputError } from '../../core/errors.ts';
import { modeOf } from '../../core/game.ts';
import { RoomClient } from '../../online/client.ts';
import type { Answered, Bring, RoomPlan } from '../../online/protocol.ts';
import { Refusal } from '../../online/refusal.ts';
import { FORMATS } from '../../profile/fleet/plan.ts';
import { progressIn, standingOf } from '../../profile/fleet/progress.ts';
import { fleetIn } from '../../rulesets/armada/fleet/fleet.ts';
import { TOP_LEVEL } from '../../rulesets/armada/fleet/rank.ts';
import { sceneOf } from '../boards/registry.ts';
import { Chips } from '../hangar/parts/Chips.tsx';
import { type OpenGame, openGame } from '../open-game.ts';
import { currentProfile } from '../profile/store.ts';
import { gameLink, goInstead, joinLink } from '../router.ts';
import { useMusic } from '../sound/sound.ts';
import { Loading } from '../ui/Failure.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useLoaded } from '../use-loaded.ts';
import { connect } from './connection.ts';
import { useHosting } from './hosting.ts';
import { sayTime } from './room.ts';
import { SeatForm } from './SeatForm.tsx';
import { keepTicket } from './tickets.ts';

const TIMERS = [0, 30, 60, 120, 300].map((value) => ({ value, label: value === 0 ? 'No limit' : sayTime(value) }));
const LEVELS = Array.from({ length: TOP_LEVEL }, (_, at) => at + 1);
const TEAMS = [...FORMATS.keys()].map((value) => ({ value, label: value }));
const UNREACHABLE = 'Cardwright cannot be reached. Check that it is still running, then reload this page.';

/** On a connection of its own: the room's screen then enters with the token, as it does after any drop. */
async function makeRoom(plan: RoomPlan): Promise<Answered<'create'>> {
  const { socket, close } = connect(() => undefined);
  try {
    await new Promise<void>((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
    return await new RoomClient(socket, () => undefined).ask('create', plan);
  } catch (error) {
    throw error instanceof Refusal ? error : new InputError(UNREACHABLE);
  } finally {
    close();
  }
}

function RoomForm({ open }: { readonly open: OpenGame }): ReactNode {
  const { id, key, game } = open;
  const fleet = fleetIn(game);
  const [mode, setMode] = useState(game.modes[0]);
  const [seconds, setSeconds] = useState(0);
  const [format, setFormat] = useState(TEAMS[0].value);
  const [level, setLevel] = useState(fleet ? standingOf(progressIn(currentProfile(), { key, fleet })).level : 1);

  async function create(sitting: { name: string; bring: Bring }): Promise<void> {
    const terms = { game: id, mode: mode.id, turnSeconds: seconds || undefined };
    const { code, token } = await makeRoom({
      ...sitting,
      ...terms,
      ...(fleet && { teams: FORMATS.get(format), level }),
    });
    keepTicket({ code, token, game: { id, title: game.title }, bring: sitting.bring, stage: 'lobby' });
    goInstead(joinLink(code));
  }

  return (
    <SeatForm
      open={{ ...open, mode }}
      level={level}
      labels={['Make the room', 'The room was not made']}
      onSubmit={create}
    >
      {game.modes.length > 1 && (
        <div className="room-field">
          <Chips
            legend="Mode"
            choices={game.modes.map((one) => ({ value: one.id, label: one.name }))}
            value={mode.id}
            onChange={(chosen) => setMode(modeOf(game, chosen))}
          />
          <p>{mode.summary}</p>
        </div>
      )}
      {fleet && (
        <>
          <Chips legend="Teams" choices={TEAMS} value={format} onChange={setFormat} />
          <div className="room-field">
            <label>
              <b>Level</b>
              <select value={level} onChange={({ target }) => setLevel(Number(target.value))}>
                {LEVELS.map((one) => (
                  <option key={one}>{one}</option>
                ))}
              </select>
            </label>
            <p>Every flagship and gem must keep within this level.</p>
          </div>
        </>
      )}
      <div className="room-field">
        <Chips legend="Time for each turn" choices={TIMERS} value={seconds} onChange={setSeconds} />
        {seconds > 0 && <p>When a player’s time runs out, the computer moves for them.</p>}
      </div>
    </SeatForm>
  );
}

export function HostScreen({ id }: { readonly id: string }): ReactNode {
  const open = useLoaded(() => openGame(id));
  const offline = useHosting()?.online === false;
  useMusic(open && { ruleset: open.game.ruleset, id });
  if (open === undefined) return <Loading />;
  const { title, ruleset } = open.game;
  return (
    <Screen
      title="Play with a friend"
      lead={`Make a room for ${title}. You then get a link and a code to share.`}
      back={gameLink(id)}
      scene={sceneOf(ruleset)}
    >
      <div className="panel room-host">
        {offline ? (
          <p>
            This copy of Cardwright has no rooms. Start one with “cardwright serve”, and open the address it prints.
          </p>
        ) : (
          <RoomForm open={open} />
        )}
      </div>
    </Screen>
  );
}
