import { type ReactNode, useState } from 'react';
import { haulOf, markAnnounced } from '../../profile/trophies/award.ts';
import { unlocksOf } from '../../profile/trophies/copies.ts';
import type { OpenGame } from '../open-game.ts';
import { updateProfile, useProfile } from '../profile/store.ts';
import { trophyLink } from '../router.ts';
import { UnlockScreen, type UnlockScreenProps } from './UnlockScreen.tsx';

interface EarnedProps {
  readonly open: OpenGame;
  /** The match's. */
  readonly seed: string;
  /** The code of the room that it was played in. */
  readonly room?: string;
  /** The result's heading. */
  readonly verdict: string;
}

interface TrophiesEarnedProps extends Pick<UnlockScreenProps, 'unlocks'> {
  /** Where a trophy's page leads back to. */
  readonly origin: Parameters<typeof trophyLink>[0];
}

export function TrophiesEarned({ origin, unlocks }: TrophiesEarnedProps): ReactNode {
  if (unlocks.length === 0) return null;
  return (
    <ul className="earned" aria-label="Trophies earned">
      {unlocks.map(({ collection, number, trophy, first, copies }) => (
        <li key={`${collection} ${number}`}>
          <a href={trophyLink(origin, collection, number)}>
            <img src={trophy.picture} alt="" />
            <span>
              <strong>{trophy.name}</strong> {first ? 'New trophy' : `Copy ${copies}`}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** For a result screen: lists what the match earned, and announces it once. */
export function Earned({ open: { id, key, trophies }, seed, room, verdict }: EarnedProps): ReactNode {
  const profile = useProfile();
  const [closed, setClosed] = useState(false);
  const haul = haulOf(profile, key);
  const unlocks = unlocksOf(haul?.awards ?? [], trophies);
  if (haul === undefined || unlocks.length === 0 || haul.seed !== seed) return null;
  const close = (): void => {
    setClosed(true);
    void updateProfile((stored) => markAnnounced(stored, key, haul.seed));
  };
  return (
    <>
      <TrophiesEarned origin={{ from: id, result: true, room }} unlocks={unlocks} />
      {!haul.announced && !closed && <UnlockScreen unlocks={unlocks} occasion={verdict} onClose={close} />}
    </>
  );
}
