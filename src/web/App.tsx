import { type ReactNode, useEffect } from 'react';
import { needsServer, tradesOf } from '../profile/trophies/trades.ts';
import { isSharedFile } from './fetch-text.ts';
import { Notices } from './profile/Notices.tsx';
import { useProfile } from './profile/store.ts';
import { Reloads } from './Reloads.tsx';
import { useRoute } from './router.ts';
import { Home } from './screens/Home.tsx';
import { FailureBoundary, Loading } from './ui/Failure.tsx';
import { later } from './ui/later.tsx';

const GameScreens = later(async () => (await import('./screens/GameScreens.tsx')).GameScreens, <Loading />);
const SettingsScreen = later(async () => (await import('./profile/SettingsScreen.tsx')).SettingsScreen, <Loading />);
const TrophyRoom = later(async () => (await import('./trophies/TrophyRoom.tsx')).TrophyRoom, <Loading />);
const Studio = later(async () => (await import('./studio/Studio.tsx')).Studio, <Loading />);
const Online = later(async () => (await import('./online/Online.tsx')).Online, <Loading />);
const Trading = later(async () => (await import('./trade/Trading.tsx')).Trading, <Loading />);
const Settling = later(async () => (await import('./trade/desk.ts')).Settling);

export function App(): ReactNode {
  const { path, query } = useRoute();
  const [section, id, screen = ''] = path;
  const profile = useProfile();
  const { reducedMotion } = profile.settings;
  useEffect(() => void document.documentElement.toggleAttribute('data-reduced-motion', reducedMotion), [reducedMotion]);
  return (
    <FailureBoundary place={path.join('/')}>
      <Notices />
      <Reloads />
      {tradesOf(profile).some(needsServer) && !isSharedFile() && <Settling />}
      {section === 'games' && id ? (
        <GameScreens key={id} id={id} screen={screen} query={query} />
      ) : section === 'trophies' ? (
        <TrophyRoom query={query} />
      ) : section === 'trade' && !isSharedFile() ? (
        <Trading code={id} />
      ) : section === 'studio' ? (
        <Studio id={id} tab={screen} query={query} />
      ) : (section === 'join' || section === 'host') && !isSharedFile() ? (
        <Online section={section} id={id} screen={screen} />
      ) : section === 'settings' ? (
        <SettingsScreen from={query.get('from')} />
      ) : (
        <Home />
      )}
    </FailureBoundary>
  );
}
