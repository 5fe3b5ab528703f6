/** The projects open in this tab. They stay in memory, so one that cannot be stored is not lost by leaving its screen. */
import { InputError } from '../../../core/errors.ts';
import type { Content } from './content.ts';
import { Project } from './project.ts';
import { type Entry, eraseProject, listProjects, newId, readProject } from './storage.ts';

const open = new Set<Project>();
const otherTabs = new BroadcastChannel('cardwright-studio');
const tell = (id: string): void => otherTabs.postMessage(id);
const opened = (id: string): Project | undefined => [...open].find(({ state }) => state.id === id);
const unsaved = (): Project[] => [...open].filter(({ state }) => state.saving !== 'saved');

otherTabs.addEventListener('message', ({ data }) => void opened(data)?.catchUp());
document.addEventListener('visibilitychange', () => {
  for (const project of unsaved()) void project.save();
});
addEventListener('beforeunload', (event) => {
  for (const project of unsaved()) {
    void project.save();
    event.preventDefault();
  }
});

/** Calls back whenever another tab saves or deletes a project. */
export function watchShelf(changed: () => void): () => void {
  otherTabs.addEventListener('message', changed);
  return () => otherTabs.removeEventListener('message', changed);
}

export async function openProject(id: string): Promise<Project> {
  const stored = opened(id) === undefined ? await readProject(id) : undefined;
  const project = opened(id) ?? (stored && new Project(id, stored, stored, tell));
  if (project === undefined) {
    throw new InputError('That project is not in this browser. It may have been deleted, or made at another address.');
  }
  open.add(project);
  return project;
}

export async function createProject(content: Content): Promise<Project> {
  const project = new Project(newId(), content, undefined, tell);
  open.add(project);
  // Asks the browser not to clear the projects away when its disk runs low.
  void navigator.storage?.persist();
  await project.save();
  return project;
}

export async function deleteProject(id: string): Promise<void> {
  const project = opened(id);
  await project?.save();
  await eraseProject(id);
  if (project !== undefined) open.delete(project);
  tell(id);
}

export type Listed = Pick<Entry, 'id' | 'title' | 'cover'> & Partial<Pick<Entry, 'savedAt' | 'ruleset'>>;

/** The stored projects, after any that could not be stored, which have no `savedAt`. */
export async function shelvedProjects(): Promise<Listed[]> {
  await Promise.all(unsaved().map((project) => project.save()));
  const stranded = unsaved().map(({ state: { id, title } }) => ({ id, title }));
  const stored = await listProjects().catch(() => []);
  return [...stranded, ...stored.filter(({ id }) => !stranded.some((other) => other.id === id))];
}
