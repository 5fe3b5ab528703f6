import { type ReactNode, useState } from 'react';
import { counted } from '../../../core/words.ts';
import { type Scenario, splitScenarios } from '../../../scenarios/file.ts';
import { readScenarioFiles } from '../../../scenarios/folder.ts';
import { Sandbox } from '../../../scenarios/sandbox.ts';
import { runScenarios, type ScenarioFile, type ScenarioReport } from '../../../scenarios/scenarios.ts';
import { Button } from '../../ui/Button.tsx';
import { explain } from '../../ui/Failure.tsx';
import { useAttempt } from '../../ui/use-attempt.tsx';
import { useLoaded } from '../../use-loaded.ts';
import { readableFolder } from '../project/check.ts';
import type { GoodGame } from '../project/checker.ts';
import type { TabProps } from '../tabs.tsx';
import { useChoices } from './order.ts';

const MOST_FAULTS_SHOWN = 10;

interface Listed extends ScenarioFile {
  readonly scenarios: readonly Scenario[];
}

/** A mistake in a file is told when it is checked or opened. */
async function listOf({ files }: GoodGame): Promise<Listed[]> {
  const read = await readScenarioFiles(readableFolder(files));
  return read.map((file) => ({ ...file, scenarios: splitScenarios(file.text, () => {}) }));
}

function Checked({ report: { passed, scenarios, problems } }: { readonly report: ScenarioReport }): ReactNode {
  const faults = [
    ...scenarios.flatMap(({ name, failure }) =>
      failure ? `${name}\nThe line: ${failure.expected}\nBut found: ${failure.actual}` : [],
    ),
    ...problems.map(({ message }) => message),
  ];
  if (faults.length === 0)
    return <p className="handout-done">{counted(passed, 'scenario still holds', 'scenarios still hold')}.</p>;
  return (
    <>
      <p>
        {counted(passed, 'scenario holds', 'scenarios hold')}, and there {faults.length === 1 ? 'is' : 'are'}{' '}
        {counted(faults.length, 'fault')}
        {faults.length > MOST_FAULTS_SHOWN && `. The first ${MOST_FAULTS_SHOWN}`}:
      </p>
      {faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => (
        <p key={fault} className="studio-fault">
          {fault}
        </p>
      ))}
    </>
  );
}

/** The project's scenarios, to open in the sandbox or to run as `cardwright test` does. */
export function Scenarios({ project, good }: Pick<TabProps, 'project'> & { readonly good: GoodGame }): ReactNode {
  const choices = useChoices(project);
  const listed = useLoaded(
    () => listOf(good).catch(explain),
    [...good.files].map(([path, { length }]) => `${path} ${length}`).join(),
  );
  const [checked, setChecked] = useState<{ readonly good: GoodGame; readonly report?: ScenarioReport }>();
  const { attempt, refusal } = useAttempt('That scenario cannot be opened');
  const files = typeof listed === 'object' ? listed : [];
  async function open(scenario: Scenario): Promise<void> {
    choices.set({ draft: Sandbox.open(good.game, scenario).lines, name: scenario.name });
    document.getElementById('sandbox')?.focus();
  }
  function check(): void {
    setChecked({ good });
    // After the paint that says it has begun.
    requestAnimationFrame(() => setTimeout(() => setChecked({ good, report: runScenarios(good.game, files) })));
  }
  const opener = (scenario: Scenario): ReactNode => (
    <button
      type="button"
      className="scenario"
      title="Open it in the sandbox"
      onClick={() => attempt(() => open(scenario))}
    >
      {scenario.name}
    </button>
  );
  return (
    <section className="panel studio-form scenarios" aria-label="Scenarios">
      <div className="lab-head">
        <h2>Scenarios</h2>
        {files.length > 0 && (
          <Button icon="check" onClick={check}>
            Check all
          </Button>
        )}
      </div>
      <p className="studio-hint">
        Saved positions, each with what must follow from it. Check them after a change, to see that no card has broken.
      </p>
      {typeof listed === 'string' && <p className="studio-fault">{listed}</p>}
      <div role="status" className="studio-form">
        {checked?.good === good && (checked.report ? <Checked report={checked.report} /> : <p>Checking…</p>)}
      </div>
      <ul>
        {files
          .filter(({ scenarios }) => scenarios.length === 1)
          .map(({ name, scenarios: [scenario] }) => (
            <li key={name} className="lab-head">
              {opener(scenario)}
              <Button
                icon="bin"
                aria-label={`Delete ${scenario.name}`}
                title="Delete it"
                onClick={() => project.setFile('delete a scenario', name)}
              />
            </li>
          ))}
        {files
          .filter(({ scenarios }) => scenarios.length > 1)
          .map(({ name, scenarios }) => (
            <li key={name}>
              <details>
                <summary>
                  {name.replace(/^.*\/|\.txt$/gi, '')} <small>{counted(scenarios.length, 'scenario')}</small>
                </summary>
                <ul>
                  {scenarios.map((scenario) => (
                    <li key={scenario.line}>{opener(scenario)}</li>
                  ))}
                </ul>
              </details>
            </li>
          ))}
      </ul>
      {refusal}
    </section>
  );
}
