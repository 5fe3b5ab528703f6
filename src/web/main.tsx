import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/400-italic.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import '@fontsource/cinzel/700.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { openProfile } from './profile/store.ts';
import { startSound } from './sound/sound.ts';

const root = createRoot(document.getElementById('app') as HTMLElement);
startSound();
void openProfile().then(() => root.render(<App />));
