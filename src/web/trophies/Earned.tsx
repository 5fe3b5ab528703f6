import { type ReactNode, useState } from 'react';
import { entryOf } from '../../profile/profile.ts';
import { haulOf, markAnnounced } from '../../profile/trophies/award.ts';
import { unlocksOf } from '../../profile/trophies/copies.ts';
import type { OpenGame } from '../open-game.ts';
import { updateProfile, useProfile } from '../profile/store.ts';
import { trophyLink } from '../router.ts';
import { UnlockScreen, type UnlockScreenProps } from './UnlockScreen.tsx';

interface EarnedProps {
  readonly open: OpenGame;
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

/** For a result screen: lists what the game's latest match earned, and announces it once. */
export function Earned({ open: { id, key, trophies }, verdict }: EarnedProps): ReactNode {
  const profile = useProfile();
  const [closed, setClosed] = useState(false);
  const haul = haulOf(profile, key);
  const unlocks = unlocksOf(haul?.awards ?? [], trophies);
  if (haul === undefined || unlocks.length === 0 || haul.seed !== entryOf(profile.latest, key)?.replay.seed)
    return null;
  const close = (): void => {
    setClosed(true);
    void updateProfile((stored) => markAnnounced(stored, key, haul.seed));
  };
  return (
    <>
      <TrophiesEarned origin={{ from: id, result: true }} unlocks={unlocks} />
      {!haul.announced && !closed && <UnlockScreen unlocks={unlocks} occasion={verdict} onClose={close} />}
    </>
  );
}
