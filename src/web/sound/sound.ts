/** The app's way to sound. The player itself is fetched only once there has been a gesture and something to hear. */
import { useEffect } from 'react';
import { currentProfile, watchProfile } from '../profile/store.ts';
import type { Cue } from './cues.ts';
import type { Player, Theme, Wanted } from './player.ts';

const PRESSABLE = 'button, a[href], summary, input[type=checkbox], input[type=radio]';

/** Opening the audio device holds the page up, so the screen that the first tap asked for is shown first. */
const OPEN_AFTER_MS = 400;

export const HOME_THEME: Theme = { ruleset: '', id: '' };

let theme = HOME_THEME;
let gestured = false;
let ended = false;
let player: Promise<Player | undefined> | undefined;

function wanted(): Wanted {
  const { muted, effectsVolume, musicVolume } = currentProfile().settings;
  const silent = muted || ended || document.hidden;
  return { effects: silent ? 0 : effectsVolume, music: silent ? 0 : musicVolume, theme };
}

async function loadPlayer(): Promise<Player> {
  const { Player } = await import('./player.ts');
  await new Promise((waited) => setTimeout(waited, OPEN_AFTER_MS));
  return new Player();
}

function follow(): void {
  const { effects, music } = wanted();
  // A browser without audio stays silent.
  if (gestured && effects + music > 0) player ??= loadPlayer().catch(() => undefined);
  void player?.then((loaded) => loaded?.follow(wanted()));
}

export function playCue(cue: Cue): void {
  void player?.then((loaded) => loaded?.play(cue));
}

/** Fades to this music, which goes on until another screen asks for its own. */
export function useMusic(asked: Theme | undefined): void {
  const { ruleset, id } = asked ?? theme;
  useEffect(() => {
    theme = { ruleset, id };
    follow();
  }, [ruleset, id]);
}

function onGesture({ type, target }: Event): void {
  // The first tap's click would come too late to belong to it.
  const audible = gestured;
  gestured = true;
  // Safari lets audio start only during a gesture, so each one tries again.
  follow();
  if (audible && type === 'click' && target instanceof Element && target.closest(PRESSABLE)) playCue('click');
}

/** Silences the page for good. */
export function endSound(): void {
  ended = true;
  follow();
}

/** Call once. */
export function startSound(): void {
  for (const type of ['click', 'keydown']) addEventListener(type, onGesture, { capture: true });
  document.addEventListener('visibilitychange', follow);
  watchProfile(follow);
}
