import { type ReactNode, useEffect, useId, useLayoutEffect, useMemo } from 'react';
import { parseBotName } from '../../../bots/bots.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { points } from '../../../report/figures.ts';
import { checkSource } from '../../../sheets/compile.ts';
import { Button } from '../../ui/Button.tsx';
import { Options } from '../../ui/Options.tsx';
import { Select } from '../../ui/Select.tsx';
import { Seating, wayIn } from '../ui/Seating.tsx';
import type { Desk } from './desk.ts';
import { paceKey } from './lab.ts';
import { changedSince, dealtIn, PRECISIONS, sayTime, secondsToMeasure, usualPrecision } from './request.ts';

/** The expert takes seconds over one match. */
const BOTS = ['easy', 'medium', 'hard'].map((bot) => [bot, capitalise(bot)] as const);

/** Takes up the card that the address names, in a mode that deals it. */
function useAskedCard({ lab, good: { game }, query }: Desk): boolean {
  const id = query.get('card');
  const modes = [wayIn(game, lab.state.choices).mode, ...game.modes.map((mode) => mode.id)];
  const mode = useMemo(() => modes.find((one) => dealtIn(game, { mode: one }).some((card) => card.id === id)), [id]);
  useLayoutEffect(() => {
    if (id !== null && mode !== undefined) lab.choose({ scope: 'one', card: id, mode, precision: undefined });
  }, [id]);
  return id === null || mode !== undefined;
}

/** What to measure and how finely, with the time that each choice will take on this computer. */
export function Setup(desk: Desk): ReactNode {
  const { project, good, lab, checking, blockedBy } = desk;
  const { game } = good;
  const { choices, paces, lastMeasured, job } = lab.state;
  const dealable = useAskedCard(desk);
  const terms = { ...wayIn(game, choices), bot: choices.bot ?? 'medium' };
  const pace = paces[paceKey(terms)];
  const lacking = pace === undefined && job === undefined;
  useEffect(() => (lacking ? lab.pilot(good, terms) : undefined), [lacking, paceKey(terms)]);

  const dealt = useMemo(() => dealtIn(game, terms), [game, terms.mode]);
  const before = useMemo(
    () => lastMeasured ?? (project.opened === good.source ? game : checkSource(project.opened).game),
    [lastMeasured],
  );
  const changed = useMemo(() => (before ? changedSince(before, dealt) : []), [before, dealt]);
  const named = useMemo(
    () => dealt.map(({ id, title }) => [id, title] as const).sort((a, b) => a[1].localeCompare(b[1])),
    [dealt],
  );
  const card = named.find(([id]) => id === choices.card)?.[0] ?? named[0][0];
  const scopes = [
    ['all', `Every card (${dealt.length})`] as const,
    ...(changed.length > 0 ? [['changed', `Those I have changed (${changed.length})`] as const] : []),
    ['one', 'Just one card'] as const,
  ];
  const scope = scopes.find(([one]) => one === (choices.scope ?? 'changed'))?.[0] ?? 'all';
  const cards = { all: undefined, changed, one: [card] }[scope];
  const count = cards?.length ?? dealt.length;
  const precision = choices.precision ?? (pace && usualPrecision(pace, count));
  const timeFor = (finely: number): string => (pace ? sayTime(secondsToMeasure(pace, count, finely)) : '…');
  const note = useId();
  const ready = precision !== undefined && !checking;
  return (
    <section className="panel studio-form balance-setup" aria-label="What to measure">
      <Select
        label="Cards"
        choices={scopes}
        value={scope}
        onChange={(next) => lab.choose({ scope: next, precision: undefined })}
      />
      {scope === 'one' && (
        <Select label="Card" choices={named} value={card} onChange={(id) => lab.choose({ card: id })} />
      )}
      {!dealable && (
        <p className="studio-fault">
          That card is never dealt, so it cannot be measured. Measure a card that makes it.
        </p>
      )}
      <Seating game={game} way={terms} onChange={(way) => lab.choose(way)} />
      <Options
        legend="How finely?"
        choices={PRECISIONS.map((one) => ({
          value: String(one.precision),
          label: `${one.name}: ${timeFor(one.precision)}`,
          note: `±${100 * one.precision}: finds ${one.finds}`,
        }))}
        value={String(precision)}
        onChange={(value) => lab.choose({ precision: Number(value) })}
      />
      <Button
        kind="primary"
        icon="gauge"
        blockedBy={blockedBy ?? (ready ? undefined : note)}
        onClick={() =>
          ready && lab.measure(good, { ...terms, cards, precision, seed: choices.seed?.trim() || undefined })
        }
      >
        Measure {counted(count, 'card')}
      </Button>
      <p id={note} className="studio-hint">
        {precision === undefined
          ? 'Finding out how fast this computer plays…'
          : `Each figure will be good to within ${points(precision)}. A point is 1 win in 100.`}
      </p>
      <details>
        <summary>More choices</summary>
        <div className="studio-form">
          <Select
            label="Bots"
            choices={BOTS}
            value={terms.bot}
            onChange={(bot) => lab.choose({ bot: parseBotName(bot) })}
          />
          <label>
            Seed
            <input
              type="text"
              value={choices.seed ?? ''}
              placeholder="A new one each time"
              onChange={({ target }) => lab.choose({ seed: target.value })}
            />
          </label>
          <p className="studio-hint">The same seed always gives the same result.</p>
        </div>
      </details>
    </section>
  );
}
