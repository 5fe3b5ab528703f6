import { type ReactNode, useEffect } from 'react';
import { needsServer, tradesOf } from '../profile/trophies/trades.ts';
import { HAS_SERVER, HAS_STUDIO } from './edition.ts';
import { Notices } from './profile/Notices.tsx';
import { useProfile } from './profile/store.ts';
import { Reloads } from './Reloads.tsx';
import { type Route, useRoute } from './router.ts';
import { Home } from './screens/Home.tsx';
import { NoServer } from './screens/NoServer.tsx';
import { Stopped, useHasQuit } from './screens/Quit.tsx';
import { FailureBoundary, Loading } from './ui/Failure.tsx';
import { later } from './ui/later.tsx';

const GameScreens = later(async () => (await import('./screens/GameScreens.tsx')).GameScreens, <Loading />);
const SettingsScreen = later(async () => (await import('./profile/SettingsScreen.tsx')).SettingsScreen, <Loading />);
const TrophyRoom = later(async () => (await import('./trophies/TrophyRoom.tsx')).TrophyRoom, <Loading />);
const Studio = later(async () => (await import('./studio/Studio.tsx')).Studio, <Loading />);
const Online = later(async () => (await import('./online/Online.tsx')).Online, <Loading />);
const Trading = later(async () => (await import('./trade/Trading.tsx')).Trading, <Loading />);
const Settling = later(async () => (await import('./trade/desk.ts')).Settling);
const Credits = later(async () => (await import('./credits/Credits.tsx')).Credits, <Loading />);

function Section({ path: [section, id, screen = ''], query }: Route): ReactNode {
  switch (section) {
    case 'games':
      return id ? <GameScreens key={id} id={id} screen={screen} query={query} /> : <Home />;
    case 'trophies':
      return <TrophyRoom query={query} />;
    case 'trade':
      return HAS_SERVER ? <Trading code={id} /> : <NoServer />;
    case 'join':
    case 'host':
      return HAS_SERVER ? <Online section={section} id={id} screen={screen} /> : <NoServer />;
    case 'studio':
      return HAS_STUDIO ? <Studio id={id} tab={screen} query={query} /> : <Home />;
    case 'settings':
      return <SettingsScreen from={query.get('from')} />;
    case 'credits':
      return <Credits />;
    default:
      return <Home />;
  }
}

export function App(): ReactNode {
  const route = useRoute();
  const hasQuit = useHasQuit();
  const profile = useProfile();
  const { reducedMotion } = profile.settings;
  useEffect(() => void document.documentElement.toggleAttribute('data-reduced-motion', reducedMotion), [reducedMotion]);
  if (hasQuit) return <Stopped />;
  return (
    <FailureBoundary place={route.path.join('/')}>
      <Notices />
      <Reloads />
      {HAS_SERVER && tradesOf(profile).some(needsServer) && <Settling />}
      <Section {...route} />
    </FailureBoundary>
  );
}
