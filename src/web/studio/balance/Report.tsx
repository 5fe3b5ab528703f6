import { type ReactNode, useEffect, useState } from 'react';
import { fileStem } from '../../../print/file-names.ts';
import { download } from '../../download.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import type { Desk } from './desk.ts';
import type { Measured } from './lab.ts';

function useAddress(page: string | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const url = page && URL.createObjectURL(new Blob([page], { type: 'text/html' }));
    setAddress(url);
    return () => URL.revokeObjectURL(url ?? '');
  }, [page]);
  return address;
}

/** The ways to take a finished measurement away. The report is about a whole game, so it needs every card. */
export function Report({ lab, measured, blockedBy }: Desk & { readonly measured: Measured }): ReactNode {
  const { report } = lab.state;
  const address = useAddress(report);
  const { good, balance, request } = measured;
  const stem = `${fileStem(good.game.title, 'game')}-balance`;
  async function saveTable(): Promise<void> {
    const { reportCsv } = await import('../../../report/csv.ts');
    download(`${stem}.csv`, reportCsv(good.game, balance), 'text/csv');
  }
  if (request.cards !== undefined) return null;
  return (
    <div className="lab-row">
      {report === undefined ? (
        <Button icon="grid" blockedBy={blockedBy} onClick={() => lab.writeReport(measured)}>
          Make the full report
        </Button>
      ) : (
        <>
          <LinkButton icon="next" href={address} target="_blank" rel="noopener">
            Open the report in a new tab
          </LinkButton>
          <Button icon="download" onClick={() => download(`${stem}.html`, report, 'text/html')}>
            Save the report
          </Button>
        </>
      )}
      <Button icon="download" onClick={saveTable}>
        Save the table
      </Button>
    </div>
  );
}
