import type { ReactNode } from 'react';
import { counted, series } from '../../../../core/words.ts';
import type { PantheonEvent, PantheonView } from '../../../../rulesets/pantheon/view.ts';
import { Figures } from '../../../profile/Figures.tsx';
import { gameLink } from '../../../router.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { SummaryProps } from '../../board.ts';
import { RESULT_ICONS } from '../map/RouteMap.tsx';
import { describePiece, Figure } from '../rows/Row.tsx';
import { presentStop } from '../spots.ts';
import { Seed } from './Seed.tsx';

/** How far the run came, with what army, and what comes next. */
export function Summary({
  open,
  replay,
  view,
  frames,
  conceded,
}: SummaryProps<PantheonView, PantheonEvent>): ReactNode {
  const { id, game, mode } = open;
  const { army, relics, results, route, path, lives, outcome } = view;
  const won = outcome?.winners === 1;
  const next = won ? game.modes[game.modes.indexOf(mode) + 1] : undefined;
  const { name } = presentStop(view);
  const ending = frames.findLast(({ event }) => event.type === 'ended')?.text;
  const words = won
    ? `You beat ${name} at ${mode.name} level.`
    : `${conceded ? 'You conceded the run.' : ending} You got as far as ${name}.`;
  return (
    <div className="run-summary">
      <p>{words}</p>
      <ol className="trail" aria-label="Your fights">
        {[...route.entries()].map(([row, stops]) => (
          <li key={row} data-result={results[row]} data-kind={stops[path[row] ?? 0].kind}>
            {results[row] && <Icon name={RESULT_ICONS[results[row]]} />}
            <span className="unseen">{results[row] ? `${stops[path[row]].name}: ${results[row]}` : 'Not fought'}</span>
          </li>
        ))}
      </ol>
      <Figures
        className="run-figures"
        figures={[
          ['Depth', `${path.length} of ${route.length}`],
          ['Fights won', results.filter((result) => result === 'won').length],
          ['Lives left', lives],
        ]}
      />
      {army.length > 0 && (
        <ul className="final-army" aria-label="Your final army">
          {army.map((piece) => (
            <li key={piece.serial} title={game.cards[piece.card].title}>
              <span role="img" aria-label={describePiece(open, piece)}>
                <Figure art={open} piece={piece} usual={piece.stats} />
              </span>
            </li>
          ))}
        </ul>
      )}
      {relics.length > 0 && (
        <p>
          {counted(relics.length, 'relic')}: {series(relics.map((card) => game.cards[card].title))}.
        </p>
      )}
      <div className="run-next">
        <Seed game={id} mode={mode.id} seed={replay.seed} />
        {next && (
          <LinkButton icon="up" href={gameLink(id, 'start', new URLSearchParams({ mode: next.id }))}>
            Next level: {next.name}
          </LinkButton>
        )}
      </div>
    </div>
  );
}
