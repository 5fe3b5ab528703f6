import { lazy, type ReactNode, Suspense } from 'react';
import { Notices } from './profile/Notices.tsx';
import { useRoute } from './router.ts';
import { Home } from './screens/Home.tsx';
import { FailureBoundary, Loading } from './ui/Failure.tsx';

const GameScreens = lazy(async () => ({ default: (await import('./screens/GameScreens.tsx')).GameScreens }));

export function App(): ReactNode {
  const { path, query } = useRoute();
  const [section, id, screen = ''] = path;
  return (
    <FailureBoundary place={path.join('/')}>
      <Notices />
      <Suspense fallback={<Loading />}>
        {section === 'games' && id ? <GameScreens key={id} id={id} screen={screen} query={query} /> : <Home />}
      </Suspense>
    </FailureBoundary>
  );
}
