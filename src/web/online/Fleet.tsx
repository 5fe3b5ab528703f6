/** The parts of a lobby that only Armada has. */
import { type ReactNode, useState } from 'react';
import type { Medal } from '../../art/face.ts';
import { DUEL } from '../../profile/fleet/plan.ts';
import { readFlagshipCode } from '../../rulesets/armada/fleet/code.ts';
import type { FlagshipDesign } from '../../rulesets/armada/fleet/types.ts';
import { useBerth } from '../hangar/berth.ts';
import { LoadoutPicker } from '../hangar/duel/LoadoutPicker.tsx';
import { useFlagshipFace } from '../hangar/faces.ts';
import { CodeField } from '../hangar/flagship/Share.tsx';
import { MedalArt, Ship } from '../hangar/parts/Art.tsx';
import type { OpenGame } from '../open-game.ts';

interface FleetProps {
  readonly open: OpenGame;
}

export function OwnFleet({ open }: FleetProps): ReactNode {
  return <LoadoutPicker berth={useBerth(open)} flagships={open.mode.id === DUEL} />;
}

interface AvatarProps extends FleetProps {
  readonly design: FlagshipDesign;
  readonly medals?: readonly Medal[];
}

export function FlagshipAvatar({ open, design, medals = [] }: AvatarProps): ReactNode {
  return (
    <>
      <Ship face={useFlagshipFace(useBerth(open), design)} />
      <span className="room-medals">
        {medals.map((medal) => (
          <MedalArt key={medal.id} medal={medal} />
        ))}
      </span>
    </>
  );
}

interface LendingProps extends FleetProps {
  readonly level: number;
  onLend(design: FlagshipDesign | undefined): void;
}

/** Takes a friend's flagship code for a bot, and hands on the design as soon as the code is sound. */
export function Lending({ open, level, onLend }: LendingProps): ReactNode {
  const { fleet, standing } = useBerth(open);
  const [{ code, refusal }, setTyped] = useState<{ code: string; refusal?: string }>({ code: '' });
  function take(typed: string): void {
    const verdict = typed.trim() === '' ? undefined : readFlagshipCode(fleet, typed, { ...standing, level });
    setTyped({ code: typed, refusal: verdict?.refusal });
    if (verdict?.refusal === undefined) onLend(verdict?.design);
  }
  return <CodeField label="A friend’s flagship code (optional)" code={code} refusal={refusal} onChange={take} />;
}
