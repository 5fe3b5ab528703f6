import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { needsServer, tradesOf } from '../profile/trophies/trades.ts';
import { isSharedFile } from './fetch-text.ts';
import { Notices } from './profile/Notices.tsx';
import { useProfile } from './profile/store.ts';
import { Reloads } from './Reloads.tsx';
import { useRoute } from './router.ts';
import { Home } from './screens/Home.tsx';
import { FailureBoundary, Loading } from './ui/Failure.tsx';

const GameScreens = lazy(async () => ({ default: (await import('./screens/GameScreens.tsx')).GameScreens }));

const SettingsScreen = lazy(async () => ({ default: (await import('./profile/SettingsScreen.tsx')).SettingsScreen }));

const TrophyRoom = lazy(async () => ({ default: (await import('./trophies/TrophyRoom.tsx')).TrophyRoom }));

const Studio = lazy(async () => ({ default: (await import('./studio/Studio.tsx')).Studio }));

const Online = lazy(async () => ({ default: (await import('./online/Online.tsx')).Online }));

const Trading = lazy(async () => ({ default: (await import('./trade/Trading.tsx')).Trading }));

const Settling = lazy(async () => ({ default: (await import('./trade/desk.ts')).Settling }));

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
      <Suspense>{tradesOf(profile).some(needsServer) && !isSharedFile() && <Settling />}</Suspense>
      <Suspense fallback={<Loading />}>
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
      </Suspense>
    </FailureBoundary>
  );
}
