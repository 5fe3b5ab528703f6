import './mute.css';
import type { ReactNode } from 'react';
import { changeSettings, useProfile } from '../profile/store.ts';
import { Icon } from '../ui/Icon.tsx';

/** Silences music and effects, and keeps their volumes. Among a match's controls there is room only for its picture. */
export function MuteButton(): ReactNode {
  const { muted } = useProfile().settings;
  const name = muted ? 'Unmute' : 'Mute';
  return (
    <button
      type="button"
      className="button mute"
      aria-label={name}
      title={`${name} music and sounds`}
      onClick={() => changeSettings({ muted: !muted })}
    >
      <Icon name={muted ? 'muted' : 'sound'} />
      <span>{name}</span>
    </button>
  );
}
