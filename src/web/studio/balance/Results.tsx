import { type ReactNode, useMemo } from 'react';
import { modeOf } from '../../../core/game.ts';
import { counted } from '../../../core/words.ts';
import type { CardImpact } from '../../../lab/balance/types.ts';
import { reach, someOf } from '../../../report/figures.ts';
import { type Standing, standingOf } from '../../../report/subject.ts';
import { Button } from '../../ui/Button.tsx';
import type { Desk } from './desk.ts';
import { Group } from './Group.tsx';
import { type Measured, paceKey } from './lab.ts';
import { Report } from './Report.tsx';
import { sayTime, secondsToMeasure, secondsToMend, usualPrecision } from './request.ts';

const MOST_NAMED = 3;
const STANDINGS: readonly Standing[] = ['strong', 'weak', 'unsure', 'ok'];

type Groups = Readonly<Record<Standing, readonly CardImpact[]>>;

function groupsOf({ balance: { cards, margin } }: Measured): Groups {
  const of = (standing: Standing): CardImpact[] =>
    cards.filter((card) => card.games > 0 && standingOf(card, margin) === standing);
  const unsure = of('unsure').sort((a, b) => Math.abs(b.impact) - Math.abs(a.impact));
  return { strong: of('strong'), weak: of('weak').reverse(), unsure, ok: of('ok') };
}

function headline({ strong, weak, unsure, ok }: Groups): string {
  const are = (cards: readonly CardImpact[], what: string): string[] => {
    const names = cards.map(({ name }) => name);
    return cards.length === 0 ? [] : [`${someOf(names, MOST_NAMED)} ${cards.length > 1 ? 'are' : 'is'} ${what}.`];
  };
  const faults = [...are(strong, 'too strong'), ...are(weak, 'too weak')];
  if (faults.length > 0) return faults.join(' ');
  if (unsure.length + ok.length <= MOST_NAMED)
    return [...are(ok, 'fair'), ...are(unsure, 'too close to call')].join(' ');
  return unsure.length === 0 ? `All ${ok.length} cards are fair.` : 'No card is surely too strong or too weak.';
}

/** What can be done about the cards that are out of line, or may be. */
function NextSteps({
  good,
  lab,
  measured,
  groups,
  blockedBy,
}: Desk & { readonly measured: Measured; readonly groups: Groups }): ReactNode {
  const { request } = measured;
  const pace = lab.state.paces[paceKey(request)];
  const flagged = [...groups.strong, ...groups.weak].map(({ id }) => id);
  const unsure = groups.unsure.map(({ id }) => id);
  const finer = pace ? usualPrecision(pace, unsure.length) : request.precision;
  const mending = pace && ` (${sayTime(secondsToMend(pace, flagged.length, measured.good.game, request))})`;
  return (
    <>
      {flagged.length > 0 && (
        <Button
          kind={lab.state.advice || measured.good !== good ? 'plain' : 'primary'}
          icon="sliders"
          blockedBy={blockedBy}
          onClick={() => lab.tune(good, measured, flagged)}
        >
          Suggest {flagged.length > 1 ? `fixes for ${flagged.length} cards` : 'a fix'}
          {mending}
        </Button>
      )}
      {unsure.length > 0 && pace && finer < request.precision && (
        <Button
          icon="gauge"
          blockedBy={blockedBy}
          onClick={() => lab.measure(good, { ...request, cards: unsure, precision: finer })}
        >
          Look closer at the {counted(unsure.length, 'close call')} (
          {sayTime(secondsToMeasure(pace, unsure.length, finer))})
        </Button>
      )}
    </>
  );
}

export function Results(props: Desk & { readonly measured: Measured }): ReactNode {
  const { state, good, lab, noun, measured, checking, blockedBy } = props;
  const { request, balance, complete } = measured;
  const groups = useMemo(() => groupsOf(measured), [measured]);
  const running = lab.state.job?.kind === 'measure';
  const stale = measured.good.source !== state.source;
  const { game } = measured.good;
  const reached = balance.cards.filter(({ games }) => games > 0).length;
  return (
    <section className="panel studio-form balance-results" aria-label="Results" data-stale={stale}>
      {stale && (
        <div className="lab-head studio-fault" data-problem="warning">
          <p role="status">
            <b>Out of date.</b> The game has changed since this was measured.
          </p>
          <Button icon="reroll" blockedBy={blockedBy} onClick={() => checking || lab.measure(good, request)}>
            Measure again
          </Button>
        </div>
      )}
      <h2>{complete ? 'Results' : running ? 'Results so far' : 'Stopped early'}</h2>
      <p className="balance-headline" role="status" aria-busy={running}>
        {headline(groups)}
      </p>
      <p className="studio-hint">
        {counted(balance.games, ...noun)}
        {game.modes.length > 1 && ` of ${modeOf(game, balance.mode).name}`} by {balance.bot} bots.{' '}
        {complete
          ? `Each figure is good to within ${reach(balance.precision)}.`
          : `These first figures cover ${reached} of ${counted(balance.cards.length, 'card')}, and may yet change.`}{' '}
        Seed: {balance.seed}
      </p>
      {!running && (
        <div className="lab-row">
          <NextSteps {...props} groups={groups} />
        </div>
      )}
      {complete && <Report {...props} />}
      <p className="studio-hint">
        In each chart the green band is fair, the dot is the card, and the line shows how far out that may be.
      </p>
      {STANDINGS.map(
        (standing) =>
          groups[standing].length > 0 && (
            <Group
              key={standing}
              {...props}
              standing={standing}
              cards={groups[standing]}
              fixable={!running && groups.strong.length + groups.weak.length > 1}
            />
          ),
      )}
    </section>
  );
}
