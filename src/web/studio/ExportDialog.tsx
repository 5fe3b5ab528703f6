import { type ReactNode, useState } from 'react';
import { counted } from '../../core/words.ts';
import { download } from '../download.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Options } from '../ui/Options.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import type { Content } from './project/content.ts';
import { type ExportKind, exportProject } from './project/export.ts';

function choicesFor(others: number): { value: ExportKind; label: string; note: string }[] {
  const files = `${counted(others, 'other file')} (images, scenarios)`;
  const csv = {
    value: 'csv zip',
    label: 'CSV files, in a zip',
    note: others > 0 ? `A file for each sheet, and your ${files}.` : 'A file for each sheet.',
  } as const;
  if (others === 0) return [{ value: 'workbook', label: 'Excel workbook', note: 'Every sheet, in one file.' }, csv];
  return [
    { value: 'workbook zip', label: 'Excel workbook, in a zip', note: `Every sheet, and your ${files}.` },
    csv,
    { value: 'workbook', label: 'Excel workbook alone', note: `Every sheet. Leaves out your ${files}.` },
  ];
}

export function ExportDialog({ content, onClose }: { readonly content: Content; onClose(): void }): ReactNode {
  const choices = choicesFor(content.files.size);
  const [kind, setKind] = useState(choices[0].value);
  const { attempt, refusal } = useAttempt('The game could not be exported');
  async function save(): Promise<void> {
    const { name, bytes, type } = await exportProject(content, kind);
    download(name, bytes, type);
    onClose();
  }
  return (
    <Dialog
      title="Export"
      dismiss="Cancel"
      onClose={onClose}
      actions={
        <Button kind="primary" icon="download" onClick={() => attempt(save)}>
          Download
        </Button>
      }
    >
      <Options
        legend="Keep a copy, or carry on in a spreadsheet."
        choices={choices}
        value={kind}
        onChange={(to) => setKind(to)}
      />
      {refusal}
    </Dialog>
  );
}
