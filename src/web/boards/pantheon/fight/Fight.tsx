import type { ReactNode } from 'react';
import type { UnitRef } from '../../../../abilities/perspective/events.ts';
import { counted, owned } from '../../../../core/words.ts';
import type { PantheonEvent, PieceView } from '../../../../rulesets/pantheon/view.ts';
import { PACES, type Pace, usePace } from '../../../match/pace.ts';
import { changeSettings } from '../../../profile/store.ts';
import { Button } from '../../../ui/Button.tsx';
import type { Steering } from '../../board.ts';
import { Successor } from '../../table/advice.tsx';
import { chainOf, isTableEvent, lineUp } from '../../table/effects/chain.ts';
import { Recent } from '../../table/Recent.tsx';
import { monsterSpot } from '../../table/spots.ts';
import { StopName } from '../map/Stop.tsx';
import { type Entry, Row, Strength } from '../rows/Row.tsx';
import { frameOnShow, presentStop, type RunFrame, type RunProps } from '../spots.ts';
import { type Advice, Talk } from '../Talk.tsx';
import type { Hands } from '../use-controls.ts';

/** The frames of the fight that is on show, from its start. Its boards stay up for the verdict, and for the run's end. */
export function fightOnShow(table: RunProps): readonly RunFrame[] | undefined {
  const { event, view } = frameOnShow(table) ?? {};
  if (view?.phase !== 'fight' && event?.type !== 'fought' && event?.type !== 'ended') return undefined;
  const start = table.frames.findLastIndex((frame) => frame.event.type === 'fight');
  return start < 0 ? undefined : table.frames.slice(start);
}

/** The card that makes an event happen, and the one that it happens to. */
function partiesTo(event: PantheonEvent): { actor?: UnitRef; subject?: UnitRef } {
  if (!isTableEvent(event)) return {};
  if (event.type === 'attacks') return { actor: event.unit, subject: event.target };
  if (event.type === 'triggered') return { actor: event.unit, subject: event.by };
  const striker = event.type === 'damaged' ? (event.source ?? undefined) : undefined;
  return { actor: event.cause?.unit ?? striker, subject: event.unit };
}

/** The event in words, and the rule or the card's text that lies behind it. */
function commentOn({ game, view }: RunProps, { event, text }: RunFrame): Advice {
  const { army, enemy } = view;
  const { actor } = partiesTo(event);
  const about = isTableEvent(event) && !event.cause?.ability ? event.unit : actor;
  const card = about?.card ?? undefined;
  const said = { card, prompt: text, echo: true };
  if (event.type === 'fight') {
    const larger = army.length > enemy.length ? 'Your army is larger, so it' : 'Their army is larger, so it';
    return {
      ...said,
      detail: `${army.length === enemy.length ? 'The armies are the same size, so a coin decides who' : larger} strikes first.`,
    };
  }
  if (event.type === 'attacks') {
    const taunted = [...army, ...enemy]
      .find(({ serial }) => serial === event.target.serial)
      ?.keywords.includes('taunt');
    return {
      ...said,
      detail: taunted ? 'Taunt draws the attack.' : 'Each side attacks from left to right, at a random target.',
    };
  }
  if (!isTableEvent(event) || card === undefined || !event.cause?.ability) return said;
  const { title, text: rules } = game.cards[card];
  return event.type === 'triggered'
    ? { ...said, prompt: `${owned(actor?.seat === 0 ? 'Your' : 'Their', title)} acts.`, detail: rules }
    : { ...said, detail: `${title}: ${rules}` };
}

const SPEEDS: readonly Pace[] = PACES.filter(({ factor }) => factor > 0);

function Transport({ steering, atStart }: { readonly steering: Steering; readonly atStart: boolean }): ReactNode {
  const { paused, pause, resume, step, skipTo } = steering;
  const pace = usePace();
  const { speed } = SPEEDS[(SPEEDS.indexOf(pace) + 1) % SPEEDS.length];
  return (
    <div className="transport" data-keys>
      <Button icon="back" onClick={() => (atStart ? pause() : step(-1))}>
        Rewind
      </Button>
      <Successor kind="primary" icon={paused ? 'play' : 'pause'} data-key="p" onPress={paused ? resume : pause}>
        {paused ? 'Play' : 'Pause'}
      </Successor>
      <Button icon="next" data-key="n" onClick={() => step(1)}>
        Step
      </Button>
      <Button icon="gauge" aria-label={`Speed: ${pace.name}`} data-key="v" onClick={() => changeSettings({ speed })}>
        {pace.name}
      </Button>
      <Button icon="skip" onClick={() => skipTo('fought')}>
        Skip
      </Button>
    </div>
  );
}

const VERDICTS = { won: 'Victory!', drawn: 'A tie', lost: 'Defeat' };

function Verdict({ fight }: { readonly fight: readonly RunFrame[] }): ReactNode {
  const { event, text } = fight[fight.length - 1];
  if (event.type !== 'fought' && event.type !== 'ended') return null;
  const result = event.type === 'fought' ? event.result : event.reason === 'won' ? 'won' : 'lost';
  const lost = event.type === 'fought' && event.lives < fight[fight.length - 2].view.lives;
  return (
    <div key={event.type} className="verdict" data-result={result} aria-hidden="true">
      <strong>{event.type === 'fought' ? VERDICTS[result] : text}</strong>
      {lost && `You lose a life: ${counted(event.lives, 'life', 'lives')} left`}
    </div>
  );
}

/** Two armies, one event at a time. The table's view holds the fight's boards. */
export function Fight({ table, controls, fight }: Hands & { readonly fight: readonly RunFrame[] }): ReactNode {
  const { view, steering } = table;
  const now = fight[fight.length - 1];
  const { actor, subject } = partiesTo(now.event);
  const chain = chainOf(
    fight.filter((frame) => frame.view.phase === 'fight'),
    ['attacks'],
  );
  const entriesOf = (row: 'army' | 'enemy'): Entry[] =>
    lineUp(chain, view, (seen) => seen[row]).map(({ unit, position }, index) => ({
      row,
      index,
      piece: unit as PieceView,
      spot: monsterSpot(unit.serial),
      usual: fight[0].view[row].find(({ serial }) => serial === unit.serial)?.stats,
      fallen: position === undefined,
      role: unit.serial === actor?.serial ? 'actor' : unit.serial === subject?.serial ? 'subject' : undefined,
    }));
  const side = { art: table, controls };
  return (
    <>
      <Row
        {...side}
        name="enemy"
        label="Enemy"
        heading={<StopName stop={presentStop(view)} />}
        aside={<Strength pieces={view.enemy} />}
        entries={entriesOf('enemy')}
      />
      <Talk table={table} {...commentOn(table, now)} />
      <Row
        {...side}
        name="army"
        label="Your army"
        heading="Your army"
        aside={<Strength pieces={view.army} />}
        entries={entriesOf('army')}
      />
      <Recent frames={fight} sideOf={({ event }) => (isTableEvent(event) && event.unit.seat === 1 ? 'them' : 'you')} />
      {steering && <Transport steering={steering} atStart={fight.length === 1} />}
      <Verdict fight={fight} />
    </>
  );
}
