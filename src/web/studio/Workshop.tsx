import { type ReactNode, useEffect, useMemo, useSyncExternalStore } from 'react';
import { cardSvg } from '../../art/card.ts';
import type { IconSet } from '../../sheets/pictures.ts';
import { goInstead, studioLink } from '../router.ts';
import { Loading } from '../ui/Failure.tsx';
import { useLoaded } from '../use-loaded.ts';
import { Alerts } from './Alerts.tsx';
import { Checker, type GoodGame } from './project/checker.ts';
import { fetchIcons } from './project/icons.ts';
import { previewOf } from './project/preview.ts';
import type { Project } from './project/project.ts';
import { openProject } from './project/shelf.ts';
import { writeCover } from './project/storage.ts';
import { TopBar } from './TopBar.tsx';
import { TABS } from './tabs.tsx';

interface Place {
  readonly id: string;
  readonly tab: string;
  readonly query: URLSearchParams;
}

const COVER_AFTER_MS = 300;

/** Without a cover a project is listed with a card's back, so a failure here needs no word. */
async function keepCover(id: string, good: GoodGame, icons: IconSet): Promise<void> {
  const shown = previewOf(good, { sheet: 'cards', at: (good.facts.coverRow ?? 0) - 1 }, icons, good);
  if (shown !== undefined)
    await writeCover(id, cardSvg({ ...shown.face, layout: 'compact' }, 'cover')).catch(() => undefined);
}

/** Ctrl+Z and Ctrl+Y, except where text is being typed or a dialog is open. */
function useUndoKeys(project: Project, active: boolean): void {
  useEffect(() => {
    if (!active) return undefined;
    function onKey({ key, ctrlKey, metaKey, shiftKey, altKey, target }: KeyboardEvent): boolean {
      const letter = key.toLowerCase();
      if (!(ctrlKey || metaKey) || altKey || !['y', 'z'].includes(letter)) return false;
      if ((target as Element).closest('input, textarea, dialog')) return false;
      if (letter === 'y' || shiftKey) project.redo();
      else project.undo();
      return true;
    }
    const listener = (event: KeyboardEvent): unknown => onKey(event) && event.preventDefault();
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [project, active]);
}

function Bench({ project, icons, id, tab, query }: Place & { project: Project; icons: IconSet }): ReactNode {
  const checker = useMemo(() => new Checker(project, icons), [project, icons]);
  useEffect(() => checker.start(), [checker]);
  const state = useSyncExternalStore(project.subscribe, () => project.state);
  const { problems, good, content } = useSyncExternalStore(checker.subscribe, () => checker.state);
  const checking = content?.source !== state.source || content.files !== state.files;
  const shown = TABS.find((one) => one.id === tab) ?? TABS[0];
  useUndoKeys(project, !shown.alone);
  useEffect(() => {
    const timer = setTimeout(() => good && void keepCover(project.state.id, good, icons), COVER_AFTER_MS);
    return () => clearTimeout(timer);
  }, [good]);
  // A clash with another tab gives the project a new id.
  useEffect(() => {
    if (state.forked && state.id !== id) goInstead(studioLink(state.id, shown.id));
  }, [state.id]);
  const panel = <shown.Panel {...{ project, state, problems, good, checking, icons, query }} />;
  if (shown.alone) return panel;
  return (
    <main className="studio">
      <TopBar project={project} state={state} tab={shown.id} />
      <Alerts project={project} state={state} />
      {panel}
    </main>
  );
}

/** One project, with its tabs. */
export function Workshop(place: Place): ReactNode {
  const loaded = useLoaded(() => Promise.all([openProject(place.id), fetchIcons()]), place.id);
  return loaded === undefined ? <Loading /> : <Bench project={loaded[0]} icons={loaded[1]} {...place} />;
}
