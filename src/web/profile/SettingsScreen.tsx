import './profile.css';
import type { ReactNode } from 'react';
import { PaceChoice } from '../match/PaceChoice.tsx';
import { gameLink, HOME } from '../router.ts';
import { playCue } from '../sound/sound.ts';
import { Screen } from '../ui/Screen.tsx';
import { changeSettings, useProfile } from './store.ts';
import { Transfer } from './Transfer.tsx';

const VOLUMES = [
  ['effectsVolume', 'Effects'],
  ['musicVolume', 'Music'],
] as const;

/** Raising or lowering a volume ends Mute, so that the change is heard: the music as it plays, effects by a sample. */
function setVolume(setting: (typeof VOLUMES)[number][0], volume: number): void {
  changeSettings(volume === 0 ? { [setting]: 0 } : { [setting]: volume, muted: false });
  if (setting === 'effectsVolume') playCue('pointWon');
}

/** `from` is the id of the game whose menu led here. */
export function SettingsScreen({ from }: { readonly from: string | null }): ReactNode {
  const { settings } = useProfile();
  return (
    <Screen
      title="Settings"
      lead="They apply to every game, and are saved as you change them."
      back={from ? gameLink(from) : HOME}
      scene="night"
    >
      <div className="settings">
        <section className="panel sheet" aria-label="Speed and motion">
          <h2>Speed and motion</h2>
          <PaceChoice />
          <label className="tickbox">
            <input
              type="checkbox"
              checked={settings.reducedMotion}
              onChange={({ target }) => changeSettings({ reducedMotion: target.checked })}
            />
            Reduce motion: nothing slides or shakes
          </label>
        </section>
        <section className="panel sheet" aria-label="Volume">
          <h2>Volume</h2>
          {VOLUMES.map(([setting, name]) => (
            <label key={setting} className="volume">
              <span>{name}</span>
              <input
                type="range"
                step={5}
                value={Math.round(settings[setting] * 100)}
                onChange={({ target }) => setVolume(setting, target.valueAsNumber / 100)}
              />
              <span aria-hidden="true">
                {settings[setting] === 0 ? 'Off' : `${Math.round(settings[setting] * 100)}%`}
              </span>
            </label>
          ))}
        </section>
        <Transfer />
      </div>
    </Screen>
  );
}
