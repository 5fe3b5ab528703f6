/** Cards as a duel would show them. They are compiled as a duel compiles them, so the two cannot differ. */
import { useMemo } from 'react';
import { type CardFace, faceOf } from '../../art/face.ts';
import type { Color } from '../../core/looks/look.ts';
import { chosenDeck } from '../../profile/fleet/decks.ts';
import type { Armada } from '../../rulesets/armada/armada.ts';
import type { Content } from '../../rulesets/armada/content.ts';
import { withExtras } from '../../rulesets/armada/extras.ts';
import { medalsOf, priceFlagship } from '../../rulesets/armada/fleet/flagship.ts';
import type { Blueprint, Fleet } from '../../rulesets/armada/fleet/fleet.ts';
import { factionsIn } from '../../rulesets/armada/fleet/loadout.ts';
import { outfitUnchecked } from '../../rulesets/armada/fleet/outfit.ts';
import type { FlagshipDesign, Gem, Loadout, Mercenary } from '../../rulesets/armada/fleet/types.ts';
import { numberOutfit } from '../../rulesets/armada/kit.ts';
import { faceAt } from '../boards/armada/faces.ts';
import type { OpenGame } from '../boards/board.ts';
import type { Berth } from './berth.ts';

export const contentOf = ({ mode }: OpenGame): Content => (mode.ruleset as Armada).content;

/** The cards that a loadout adds, each under the id of the card that it is made from. */
function facesIn(open: OpenGame, loadout: Loadout): [string, CardFace][] {
  const content = contentOf(open);
  const { extras } = withExtras(content, numberOutfit(content, 0, outfitUnchecked(content.fleet, loadout)).extras);
  return extras.map(({ index, cells }) => [cells.base, faceAt({ ...open, view: { extras } }, index)]);
}

function useFacesIn(open: OpenGame, loadout: Loadout): [string, CardFace][] {
  const text = JSON.stringify(loadout);
  return useMemo(() => facesIn(open, JSON.parse(text)), [open, text]);
}

export function plainFace({ game, pictures }: OpenGame, { index }: Blueprint): CardFace {
  return faceOf(game, pictures, index);
}

/** The player's own with its medals, or another's design. */
export function useFlagshipFace(
  { open, fleet, progress, standing, flagship }: Berth,
  other?: FlagshipDesign,
): CardFace {
  const design = other ?? flagship;
  const deck = chosenDeck(fleet, progress)?.cards ?? [];
  const [[, face]] = useFacesIn(open, { deck, flagship: design, medals: other ? [] : medalsOf(fleet, standing) });
  return useMemo(() => ({ ...face, assemble: priceFlagship(fleet, design, 1).assemble }), [face, fleet, design]);
}

/** By id: each card that these gems change. */
export function useGemmedFaces({ open, fleet }: Berth, gems: readonly Gem[]): ReadonlyMap<string, CardFace> {
  return new Map(useFacesIn(open, { deck: [...fleet.blueprints.keys()], gems }));
}

/** It must have no fault. */
export function useMercenaryFace(open: OpenGame, mercenary: Mercenary): CardFace {
  return useFacesIn(open, { deck: [], mercenary })[0][1];
}

/** The colours that a deck asks for, the commonest first. */
export function colorsIn(fleet: Fleet, deck: readonly string[]): Color[] {
  return factionsIn(fleet, deck).flatMap((id) => fleet.factions.find((faction) => faction.id === id)?.color ?? []);
}
