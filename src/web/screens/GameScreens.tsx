import './game.css';
import type { ReactNode } from 'react';
import { MatchScreen } from '../match/MatchScreen.tsx';
import { ReplayScreen } from '../match/ReplayScreen.tsx';
import { type OpenGame, openGame } from '../open-game.ts';
import { GalleryScreen } from '../profile/GalleryScreen.tsx';
import { HistoryScreen } from '../profile/HistoryScreen.tsx';
import { useReloads } from '../Reloads.tsx';
import { RulesScreen } from '../rules/RulesScreen.tsx';
import { useMusic } from '../sound/sound.ts';
import { TutorialScreen } from '../tutorial/TutorialScreen.tsx';
import { TutorialsScreen } from '../tutorial/Tutorials.tsx';
import { Loading } from '../ui/Failure.tsx';
import { useLoaded } from '../use-loaded.ts';
import { DeckScreen } from './DeckScreen.tsx';
import { MenuScreen } from './MenuScreen.tsx';
import { ModeScreen } from './ModeScreen.tsx';
import { OpponentScreen } from './OpponentScreen.tsx';
import { PresetScreen } from './PresetScreen.tsx';

export interface GameScreenProps {
  readonly open: OpenGame;
  readonly query: URLSearchParams;
}

/** By the last part of the address. Any other address shows the menu. */
const SCREENS = new Map<string, (props: GameScreenProps) => ReactNode>([
  ['rules', RulesScreen],
  ['tutorials', TutorialsScreen],
  ['tutorial', TutorialScreen],
  ['mode', ModeScreen],
  ['deck', DeckScreen],
  ['preset', PresetScreen],
  ['opponent', OpponentScreen],
  ['match', MatchScreen],
  ['replay', ReplayScreen],
  ['gallery', GalleryScreen],
  ['history', HistoryScreen],
]);

/** The addresses at which a kit's own `Start` is shown. */
const STARTS = ['start', 'mode', 'opponent'];

const IN_PLAY = ['match', 'replay', 'tutorial'];

interface GameScreensProps {
  readonly id: string;
  readonly screen: string;
  readonly query: URLSearchParams;
}

export function GameScreens({ id, screen, query }: GameScreensProps): ReactNode {
  // Each screen asks again, and so does a save of the sheets, except under a game in progress.
  const reloads = useReloads();
  const open = useLoaded(() => openGame(id), IN_PLAY.includes(screen) ? screen : `${screen} ${reloads}`);
  useMusic(open && { ruleset: open.game.ruleset, id });
  const Shown = (STARTS.includes(screen) && open?.kit.Start) || (SCREENS.get(screen) ?? MenuScreen);
  return open === undefined ? <Loading /> : <Shown open={open} query={query} />;
}
