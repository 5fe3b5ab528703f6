import { type ReactNode, useMemo, useRef } from 'react';
import { faceOf } from '../../../art/face.ts';
import type { Game } from '../../../core/game.ts';
import { capitalise } from '../../../core/words.ts';
import { cellNow, editOf, Knobs } from '../../../lab/tune/knobs.ts';
import type { Change } from '../../../lab/tune/types.ts';
import { checkSource } from '../../../sheets/compile.ts';
import { Button } from '../../ui/Button.tsx';
import { Card, describeFace } from '../../ui/Card.tsx';
import { type Desk, reveal } from './desk.ts';
import type { Advice } from './lab.ts';
import { outlookOf } from './wording.ts';

interface SuggestionsProps extends Desk {
  readonly advice: Advice;
}

const numberOf = ({ stats }: Game, { column, ability }: Change): string =>
  ability === undefined
    ? (stats.find(({ id }) => id === column)?.name ?? capitalise(column))
    : `The ability ${ability}`;

/** Whether it has been accepted is read from its cell, so Undo brings the choice back. */
function Suggestion({
  project,
  good,
  lab,
  advice,
  change,
  knobs,
}: SuggestionsProps & { readonly change: Change; readonly knobs: Knobs }): ReactNode {
  const cell = cellNow(knobs, good.game, change);
  const what = `${numberOf(good.game, change)} from ${change.from} to ${change.to}`;
  const refused = advice.refused.includes(change);
  // Each button goes once it is pressed, so its row takes the focus.
  const row = useRef<HTMLLIElement>(null);
  function setRefused(now: readonly Change[]): void {
    row.current?.focus();
    lab.set({ advice: { ...advice, refused: now } });
  }
  const open = cell?.from === change.from && !refused;
  const verdict = cell?.from === change.to ? 'Accepted' : refused ? 'Refused' : 'This has been edited since';
  function accept(): void {
    row.current?.focus();
    // The check may be a moment behind, and rows may have moved in that moment.
    const { source } = project.state;
    const game = source === good.source ? good.game : checkSource(source).game;
    const now = game && cellNow(new Knobs(game, () => false), game, change);
    if (now?.from === change.from) project.edit(`change ${change.name}`, [editOf({ ...change, row: now.row })]);
  }
  return (
    <li ref={row} className="lab-head" tabIndex={-1} data-verdict={open ? undefined : verdict}>
      <p>
        {numberOf(good.game, change)}: {change.from} <span aria-hidden="true">→</span>
        <span className="unseen">to</span> <b>{change.to}</b>
      </p>
      <span role="status">{!open && verdict}</span>
      {open && (
        <Button kind="primary" icon="check" aria-label={`Accept: ${change.name}, ${what}`} onClick={accept}>
          Accept
        </Button>
      )}
      {open && (
        <Button
          icon="cross"
          aria-label={`Refuse: ${change.name}, ${what}`}
          onClick={() => setRefused([...advice.refused, change])}
        >
          Refuse
        </Button>
      )}
      {refused && (
        <Button onClick={() => setRefused(advice.refused.filter((one) => one !== change))}>Think again</Button>
      )}
    </li>
  );
}

/** The tuner's changes, card by card. */
export function Suggestions(props: SuggestionsProps): ReactNode {
  const { good, advice, noun } = props;
  const { game, pictures } = good;
  const { changes, verified, capped } = advice.tuning;
  const knobs = useMemo(() => new Knobs(game, () => false), [game]);
  return (
    <section className="panel studio-form" aria-label="Suggested changes">
      <h2 ref={reveal}>Suggested changes</h2>
      <p className="studio-hint">
        Accept writes the number into its cell, and Undo takes it back.
        {capped && ' The search ran out of time, so asking again after these may find more.'}
      </p>
      {verified.cards.map(({ id, name }) => {
        const own = changes.filter((change) => change.id === id);
        const index = game.cards.findIndex((card) => card.id === id);
        const face = index < 0 ? undefined : faceOf(game, pictures, index);
        return (
          <div key={id} className="suggestion">
            {face && (
              <div role="img" aria-label={describeFace(face)}>
                <Card face={face} />
              </div>
            )}
            <div className="studio-form">
              <h3>{name}</h3>
              <p className="studio-hint">{outlookOf(advice, noun, id)}</p>
              <ul>
                {own.map((change) => (
                  <Suggestion key={`${change.column} ${change.ability}`} {...props} change={change} knobs={knobs} />
                ))}
              </ul>
            </div>
          </div>
        );
      })}
    </section>
  );
}
