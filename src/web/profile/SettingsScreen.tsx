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

function Credits(): ReactNode {
  return (
    <section className="panel sheet" aria-label="Credits">
      <h2>Credits</h2>
      <p>
        The figures on the cards are by Lorc, Delapouite and the other artists of game-icons.net, under the Creative
        Commons Attribution 3.0 licence. Cardwright recolours and shades them.
      </p>
      <div className="links">
        <a href="https://game-icons.net" target="_blank" rel="noreferrer">
          game-icons.net
        </a>
        <a href="https://creativecommons.org/licenses/by/3.0/" target="_blank" rel="noreferrer">
          CC BY 3.0
        </a>
      </div>
      <p>
        The fonts are Cinzel and Atkinson Hyperlegible Next, each by its project's authors, under the SIL Open Font
        License 1.1.
      </p>
    </section>
  );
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
        <Credits />
      </div>
    </Screen>
  );
}
