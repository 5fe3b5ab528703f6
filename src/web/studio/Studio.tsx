import './studio.css';
import './top-bar.css';
import './ui/popovers.css';
import { type ReactNode, useEffect } from 'react';
import { keepStudioOffline } from '../site/keeper.ts';
import { StartScreen } from './start/StartScreen.tsx';
import { Workshop } from './Workshop.tsx';

interface StudioProps {
  /** A project's id; with none, the list of projects is shown. */
  readonly id: string | undefined;
  readonly tab: string;
  readonly query: URLSearchParams;
}

export function Studio({ id, tab, query }: StudioProps): ReactNode {
  useEffect(keepStudioOffline, []);
  return id === undefined ? <StartScreen /> : <Workshop id={id} tab={tab} query={query} />;
}
