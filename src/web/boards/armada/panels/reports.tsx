/** What each of the four panels says. */

import type { ReactNode } from 'react';
import type { Seat } from '../../../../core/ruleset.ts';
import { counted, series } from '../../../../core/words.ts';
import { fleetIn } from '../../../../rulesets/armada/fleet/fleet.ts';
import { CardList, type Listed, pileOf } from '../../table/CardList.tsx';
import { Glossary } from '../../table/pieces/traits.tsx';
import { faceAt, flagshipFace, pieceFace } from '../faces.ts';
import { describeCard } from '../field/Craft.tsx';
import { Energy, Station, sayEnergy } from '../field/Sprites.tsx';
import { isRoutine } from '../pause.ts';
import { Avatar, HitPoints, sayFlagship } from '../players/Players.tsx';
import { type ArmadaProps, nameOf, piecesIn, sideOf, whose } from '../spots.ts';
import { BASE_STATS, glossaryOf, termOf } from '../traits.ts';

export interface ReportProps {
  readonly table: ArmadaProps;
  readonly seat: Seat;
}

const FACTS: Readonly<Record<string, (table: ArmadaProps, seat: Seat) => ReactNode>> = {
  Team: ({ view }, seat) => view.teams[seat],
  'Hit points': ({ view: { bases } }, seat) => (bases[seat].defeated ? 'Out' : bases[seat].health),
  Energy: ({ view }, seat) => view.bases[seat].energy.reduce((sum, { amount }) => sum + amount, 0),
  Hand: ({ view }, seat) => view.sides[seat].handCount,
  Deck: ({ view }, seat) => view.sides[seat].deckCount,
  Ships: ({ view }, seat) => view.bases[seat].ships.filter(Boolean).length,
  Structures: ({ view }, seat) => view.bases[seat].structures.length,
  Scrapyard: ({ view }, seat) => view.sides[seat].discard.length,
  Faces: (table, seat) => (table.view.bases[seat].defeated ? '–' : nameOf(table, table.view.bases[seat].facing)),
};

export function Overview({ table }: ReportProps): ReactNode {
  const { bases } = table.view;
  const seats = [...bases.keys()];
  return (
    <table className="muster">
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col" className={sideOf(table, seat)}>
              <Avatar art={table} base={bases[seat]} seat={seat} />
              {nameOf(table, seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(FACTS).map(([fact, read]) => (
          <tr key={fact}>
            <th scope="row">{fact}</th>
            {seats.map((seat) => (
              <td key={seat}>{read(table, seat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cards({ cards }: { readonly cards: readonly Listed[] }): ReactNode {
  return <CardList cards={cards} glossary={glossaryOf} describe={(face) => describeCard(face, true)} />;
}

const METALS = ['bronze', 'silver', 'gold'];

export function BaseDetails({ table, seat }: ReportProps): ReactNode {
  const { game, view, names } = table;
  const base = view.bases[seat];
  const { flagship } = base;
  const face = flagship && flagshipFace(table, flagship);
  const medals = (face?.flagship?.medals ?? []).map(
    ({ id, rank }) => `${fleetIn(game)?.medals.get(id)?.name ?? id} (${METALS[rank - 1]})`,
  );
  const cards = piecesIn(view)
    .filter((placed) => placed.seat === seat && (placed.where === 'ship' || placed.where === 'structure'))
    .map(({ piece, where, slot }) => ({
      face: pieceFace(table, piece),
      caption: where === 'ship' ? `Slot ${slot + 1}` : 'In play',
    }));
  const docked =
    face && flagship.state !== 'play' ? [{ face, caption: `Flagship: ${sayFlagship(flagship).toLowerCase()}` }] : [];
  return (
    <>
      <div className={`base-card ${sideOf(table, seat)}`}>
        <Station color={base.color} seat={seat} />
        <strong>
          {whose(table, seat)} base, team {base.team}
          {view.bases.length > 2 && !table.named && seat !== view.viewer && ` (${names[seat]})`}
        </strong>
        <HitPoints base={base} />
        <span>
          {base.health} of {counted(base.fullHealth, 'hit point')}. It makes {base.color} energy, and holds{' '}
          {sayEnergy(base)}.
        </span>
        <span aria-hidden="true">
          <Energy base={base} />
        </span>
      </div>
      <Glossary
        traits={BASE_STATS.map((stat) => ({ word: stat, summary: `${base[stat]}. ${termOf(stat).summary}` }))}
      />
      {medals.length > 0 && <p>Medals: {series(medals)}.</p>}
      <Cards cards={[...docked, ...cards]} />
    </>
  );
}

export function Scrapyard({ table, seat }: ReportProps): ReactNode {
  const { discard } = table.view.sides[seat];
  const cards = pileOf(discard, (card) => faceAt(table, card));
  const lead = `${whose(table, seat)} scrapyard`;
  return (
    <>
      <p>
        {discard.length === 0
          ? `${lead} is empty. Used and destroyed cards go there.`
          : `${lead} has ${counted(discard.length, 'card')}, the latest first.`}
      </p>
      <Cards cards={cards} />
    </>
  );
}

/** Turn by turn, the latest first, without the routine of each upkeep. */
export function CombatLog({ table }: ReportProps): ReactNode {
  const turns = new Map<number, { readonly seat: Seat; readonly lines: { text: string; type: string }[] }>();
  for (const { event, text, view } of table.frames) {
    const turn = turns.get(view.turn) ?? { seat: view.active, lines: [] };
    if (text !== '' && !isRoutine(event)) turn.lines.push({ text, type: event.type });
    turns.set(view.turn, turn);
  }
  return [...turns].reverse().map(([turn, { seat, lines }]) => (
    <section key={turn} className={`logged ${sideOf(table, seat)}`}>
      <h3>
        Turn {turn}: {nameOf(table, seat)}
      </h3>
      <ol>
        {[...lines.entries()].map(([at, { text, type }]) => (
          <li key={at} data-event={type}>
            {text}
          </li>
        ))}
        {lines.length === 0 && <li>No plays or attacks.</li>}
      </ol>
    </section>
  ));
}
