import type { ReactNode } from 'react';
import { TableViewer } from '../../../../abilities/perspective/view.ts';
import { blankTable } from '../../../../abilities/play/table.ts';
import { NO_ID } from '../../../../abilities/play/unit.ts';
import { makeRng } from '../../../../core/rng.ts';
import { capitalise } from '../../../../core/words.ts';
import { entryOf } from '../../../../profile/profile.ts';
import type { PantheonView, StopView } from '../../../../rulesets/pantheon/view.ts';
import { Icon } from '../../../ui/Icon.tsx';
import type { RulesProps } from '../../board.ts';
import { Portrait } from '../../table/pieces/Token.tsx';
import { type RunProps, rulesOf } from '../spots.ts';

export function Kind({ kind }: Pick<StopView, 'kind'>): ReactNode {
  if (kind === 'fight') return null;
  return (
    <span className="stop-kind" data-kind={kind}>
      <Icon name={kind === 'boss' ? 'crown' : 'star'} />
      <span>{capitalise(kind)}</span>
    </span>
  );
}

export function StopName({ stop: { name, kind } }: { readonly stop: StopView }): ReactNode {
  return (
    <>
      <Kind kind={kind} /> {name}
    </>
  );
}

/** A stop with no picture of its own looks like the strongest of its horrors. */
export function StopPicture({ art, stop }: { readonly art: RulesProps; readonly stop: StopView }): ReactNode {
  const { board, art: cell } = rulesOf(art).content.encounters[stop.encounter];
  const [leader] = board.toSorted((a, b) => b.attack + b.defense - a.attack - a.defense);
  return (
    <span className="stop-picture">
      <Portrait
        game={art.game}
        pictures={art.pictures}
        card={leader.card}
        picture={entryOf(art.pictures.others ?? {}, cell)}
      />
    </span>
  );
}

/** The view, with the enemy that waits at a stop in place of its own. */
export function scout(table: RunProps, row: number, place: number): PantheonView {
  const { content, enemies } = rulesOf(table);
  const { board, aside = [] } = enemies.at(table.view.route[row][place].encounter, row + 1);
  const viewer = new TableViewer(content.catalogue, blankTable([0, 1], 0, makeRng('')), 0);
  const enemy = board.map((record) => ({ ...viewer.unit({ ...record, id: NO_ID, killer: NO_ID }), merged: false }));
  return { ...table.view, enemy, enemyRelics: aside.map(({ card }) => card) };
}
