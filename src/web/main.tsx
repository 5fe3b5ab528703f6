import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/400-italic.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import '@fontsource/cinzel/700.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { EDITION, ONLY_GAME } from './edition.ts';
import { openProfile } from './profile/store.ts';
import { gameLink } from './router.ts';
import { keepOffline } from './site/keeper.ts';
import { startSound } from './sound/sound.ts';

const root = createRoot(document.getElementById('app') as HTMLElement);
// The address may be from an earlier version, whose folder had another name.
if (ONLY_GAME !== undefined)
  history.replaceState(null, '', location.hash.replace(/^$|^#\/games\/[^/?]+/, gameLink(ONLY_GAME)));
if (EDITION === 'site') keepOffline();
startSound();
void openProfile().then(() => root.render(<App />));
