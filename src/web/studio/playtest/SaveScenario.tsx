import type { ReactNode } from 'react';
import type { Game } from '../../../core/game.ts';
import type { Replay } from '../../../core/replay.ts';
import { fileStem } from '../../../print/file-names.ts';
import { recordScenario } from '../../../scenarios/record.ts';
import type { Sandbox } from '../../../scenarios/sandbox.ts';
import { folderOf } from '../project/check.ts';
import type { Project } from '../project/project.ts';
import { NameDialog } from '../ui/NameDialog.tsx';

interface SaveScenarioProps {
  readonly project: Project;
  readonly game: Game;
  readonly sandbox: Sandbox;
  readonly moves: Replay['moves'];
  onSaved(name: string): void;
  onClose(): void;
}

/** No file is ever written over, whatever the case of its letters. */
function freePath({ state }: Project, name: string): string {
  const files = folderOf([...state.files.keys()]);
  const stem = `${files.find('scenarios') ?? 'scenarios'}/${fileStem(name, 'scenario')}`;
  let path = `${stem}.txt`;
  for (let number = 2; files.find(path) !== undefined; number++) path = `${stem}-${number}.txt`;
  return path;
}

export function SaveScenario({ project, game, sandbox, moves, onSaved, onClose }: SaveScenarioProps): ReactNode {
  function save(name: string): void {
    project.setFile('save a scenario', freePath(project, name), recordScenario(game, sandbox, name, moves));
    onSaved(name);
  }
  return <NameDialog title="Save as a scenario" verb="Save" onName={save} onClose={onClose} />;
}
