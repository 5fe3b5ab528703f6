import { type ReactNode, useState } from 'react';
import type { CardIndex } from '../../core/ruleset.ts';
import { counted } from '../../core/words.ts';
import type { Bring, RoomState } from '../../online/protocol.ts';
import { decksOn, hasCards } from '../../profile/decks.ts';
import { ownLoadout } from '../../profile/fleet/plan.ts';
import { progressIn } from '../../profile/fleet/progress.ts';
import type { Profile } from '../../profile/profile.ts';
import { fleetIn } from '../../rulesets/armada/fleet/fleet.ts';
import { type Checked, checkLoadout } from '../../rulesets/armada/fleet/loadout.ts';
import { Chips } from '../hangar/parts/Chips.tsx';
import type { OpenGame } from '../open-game.ts';
import { currentProfile, useProfile } from '../profile/store.ts';
import { isComplete, planOf } from '../screens/plan.ts';
import { Button } from '../ui/Button.tsx';
import { later } from '../ui/later.tsx';
import { DeckDialog } from './DeckDialog.tsx';
import { ticketFor } from './tickets.ts';

const OwnFleet = later(async () => (await import('./Fleet.tsx')).OwnFleet);

/** The player's Armada fleet as it now stands, judged at a room's level. In any other game, neither it nor a fault. */
function fleetAt({ key, game }: OpenGame, profile: Profile, level: number): Checked {
  const fleet = fleetIn(game);
  const own = fleet ? ownLoadout(fleet, progressIn(profile, { key, fleet })) : { faults: [] };
  return fleet && own.loadout ? checkLoadout(fleet, own.loadout, level) : own;
}

/** What the player last brought to a room. A fleet is read afresh: it may have been refitted, or lost its mercenary. */
export function bringAgain(open: OpenGame, { code, level }: RoomState): Bring {
  const brought = ticketFor(code)?.bring ?? {};
  return brought.loadout === undefined ? brought : { loadout: fleetAt(open, currentProfile(), level).loadout };
}

interface ChoiceProps {
  readonly open: OpenGame;
  readonly picked: Bring;
  pick(bring: Bring): void;
}

function PresetChoice({ open: { mode }, picked, pick }: ChoiceProps): ReactNode {
  const presets = mode.ruleset.presets ?? [];
  if (presets.length < 2) return null;
  const choices = [
    { value: -1, label: 'Any, at random' },
    ...presets.map(({ name }, value) => ({ value, label: name })),
  ];
  const choose = (preset: number): void => pick(preset < 0 ? {} : { preset });
  return <Chips legend="Your deck" choices={choices} value={picked.preset ?? -1} onChange={choose} />;
}

function DeckChoice({ open, picked: { deck }, pick }: ChoiceProps): ReactNode {
  const { key, game, mode } = open;
  const [choosing, setChoosing] = useState(false);
  const { saved, last } = decksOn(useProfile(), { key, mode: mode.id });
  const ids = deck?.map((card) => game.cards[card].id) ?? [];
  const decks = [...saved, { name: 'Your last deck', cards: last }, { name: 'The cards you chose', cards: ids }]
    .filter(({ cards }, at, all) => all.findIndex((other) => hasCards(other, cards)) === at)
    .map((one) => ({ ...one, plan: planOf(game, mode.id, one.cards) }))
    .filter(({ plan }) => isComplete(plan));
  const choices = [{ value: -1, label: 'Deal me one' }, ...decks.map(({ name }, value) => ({ value, label: name }))];
  function take(cards: readonly CardIndex[]): void {
    setChoosing(false);
    pick({ deck: cards });
  }
  return (
    <div className="room-deck">
      <Chips
        legend="Your deck"
        choices={choices}
        value={decks.findIndex((one) => hasCards(one, ids))}
        onChange={(at) => pick(at < 0 ? {} : { deck: decks[at].plan.deck })}
      />
      <Button icon="pencil" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        Choose {counted(mode.ruleset.deckSize, 'card')}
      </Button>
      {choosing && <DeckDialog open={open} deck={deck ?? []} onTake={take} onClose={() => setChoosing(false)} />}
    </div>
  );
}

/** What the player will bring to a match in `open.mode`, and the controls that choose it. */
export function useBring(open: OpenGame, level: number, first: Bring = {}): { bring: Bring; picker: ReactNode } {
  const { mode, game } = open;
  const [byMode, setByMode] = useState(new Map([[mode, { deck: first.deck, preset: first.preset } as Bring]]));
  const picked = byMode.get(mode) ?? {};
  const choice = { open, picked, pick: (bring: Bring) => setByMode(new Map(byMode).set(mode, bring)) };
  const { loadout, faults } = fleetAt(open, useProfile(), level);
  if (mode.ruleset.deckSize > 0) return { bring: picked, picker: <DeckChoice {...choice} /> };
  const picker = (
    <>
      {fleetIn(game) && <OwnFleet open={open} />}
      {faults.length > 0 && (
        <p className="form-fault" role="status">
          Your own fleet cannot play at level {level}, so you will fly a starter deck. {faults[0]}
        </p>
      )}
      {loadout === undefined && <PresetChoice {...choice} />}
    </>
  );
  return { bring: loadout ? { loadout } : picked, picker };
}
