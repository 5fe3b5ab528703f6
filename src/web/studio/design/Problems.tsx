import { type ReactNode, useState } from 'react';
import { isError, type Problem } from '../../../core/source.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { fixFor, gistOf, spotOf } from '../project/fixes.ts';
import { hintAt } from '../words/hints.ts';
import type { Desk } from './desk.ts';

const SHOWN_AT_ONCE = 50;

function placeOf({ sheet, row, column }: Problem): string {
  return [sheet, row && `row ${row}`, column].filter(Boolean).join(', ');
}

function Entry({ desk, problem }: { readonly desk: Desk; readonly problem: Problem }): ReactNode {
  const { source } = desk.state;
  const [spot, fix] = [spotOf(source, problem), fixFor(source, problem)];
  const words = (
    <>
      <Icon name={isError(problem) ? 'cross' : 'warning'} />
      <span>
        <span className="unseen">{problem.severity}: </span>
        <b>{placeOf(problem)}</b> {capitalise(gistOf(problem))}
      </span>
    </>
  );
  return (
    <li data-problem={problem.severity}>
      {spot === undefined ? (
        <p>{words}</p>
      ) : (
        <button type="button" onClick={() => desk.goTo(spot)}>
          {words}
        </button>
      )}
      {fix && (
        <Button
          icon="check"
          onClick={() => {
            desk.change('fix a problem', fix.apply, fix.spot);
            if (fix.spot !== undefined) desk.goTo(fix.spot);
          }}
        >
          {fix.label}
        </Button>
      )}
    </li>
  );
}

function summaryOf({ problems, good, checking }: Desk): string {
  if (problems.length === 0) return good === undefined && checking ? 'Checking…' : 'No problems';
  const errors = problems.filter(isError).length;
  const counts = [
    errors > 0 && counted(errors, 'error'),
    problems.length > errors && counted(problems.length - errors, 'warning'),
  ];
  return counts.filter(Boolean).join(', ');
}

/** Every problem of the game, errors first. Each leads to its cell. Beside their count is a word on the cursor's column. */
export function Problems({ desk }: { readonly desk: Desk }): ReactNode {
  const { problems, good } = desk;
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const hint = hintAt(desk.state.source, desk.sheet, desk.cursor);
  const errors = problems.filter(isError);
  const listed = [...errors, ...problems.filter((problem) => !isError(problem))].slice(0, most);
  return (
    <section className="problems" aria-label="Problems" data-problem={listed[0]?.severity}>
      <div className="status-line">
        <p role="status">
          <Icon name={errors.length > 0 ? 'cross' : problems.length > 0 ? 'warning' : 'check'} />
          <b>{summaryOf(desk)}</b>
          {errors.length > 0 && (
            <span className="studio-hint">{good ? 'The last good version is in play.' : 'Fix them to play.'}</span>
          )}
        </p>
        {hint && (
          <p className="studio-hint">
            <b>{hint.column}:</b> {hint.text}
          </p>
        )}
      </div>
      {listed.length > 0 && (
        <ul className="studio-scroller">
          {listed.map((problem) => (
            <Entry key={problem.severity + problem.message} desk={desk} problem={problem} />
          ))}
          {problems.length > most && (
            <li>
              <Button onClick={() => setMost(most + SHOWN_AT_ONCE)}>Show more</Button>
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
