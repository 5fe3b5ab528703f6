import { type ReactNode, useId, useRef, useState } from 'react';
import { lendFlagship } from '../../../profile/fleet/plan.ts';
import { flagshipCode, readFlagshipCode } from '../../../rulesets/armada/fleet/code.ts';
import { judge } from '../../../rulesets/armada/fleet/editor.ts';
import { flagshipPictures } from '../../../rulesets/armada/fleet/flagship.ts';
import { go } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import { Card, describeFace } from '../../ui/Card.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { useFlagshipFace } from '../faces.ts';
import { roomLink } from '../links.ts';
import type { BenchProps, DesignProps } from './bench.ts';

/** Well past the longest code, so that one with stray spaces is still read whole. */
const LONGEST_TYPED = 1000;

interface CodeFieldProps {
  readonly label: string;
  readonly code: string;
  readonly refusal: string | undefined;
  onChange(code: string): void;
}

export function CodeField({ label, code, refusal, onChange }: CodeFieldProps): ReactNode {
  const note = useId();
  return (
    <div className="bay-field">
      <label>
        <b>{label}</b>
        <input
          type="text"
          value={code}
          placeholder="Paste it here"
          maxLength={LONGEST_TYPED}
          autoCapitalize="none"
          autoCorrect="off"
          autoComplete="off"
          spellCheck={false}
          aria-invalid={refusal !== undefined}
          aria-describedby={note}
          onChange={({ target }) => onChange(target.value)}
        />
      </label>
      <p id={note} className="bay-fault" role="alert">
        {refusal}
      </p>
    </div>
  );
}

export function FriendsShip({ berth, design, children }: DesignProps & { readonly children: ReactNode }): ReactNode {
  const face = useFlagshipFace(berth, design);
  return (
    <div className="bay-friend">
      <span role="img" aria-label={describeFace(face)}>
        <Card face={face} />
      </span>
      <div className="bay-stack">{children}</div>
    </div>
  );
}

function OwnCode({ code }: { readonly code: string }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');
  function copy(button: HTMLElement): void {
    field.current?.select();
    // `navigator.clipboard` is missing on a plain HTTP address, such as a tablet uses on a home network. This is not.
    const copied = document.execCommand('copy');
    setOutcome(copied ? 'Copied. Paste it into a message.' : 'Your browser would not copy it. It is selected for you.');
    if (copied) button.focus();
  }
  return (
    <>
      <label>
        <b>Your flagship’s code</b>
        <textarea ref={field} className="bay-code" value={code} rows={2} readOnly />
      </label>
      <div className="bay-line">
        <p className="bay-hint" role="status">
          {outcome || 'A friend can put your ship on their ally.'}
        </p>
        <Button icon="copy" onClick={({ currentTarget }) => copy(currentTarget)}>
          Copy code
        </Button>
      </div>
    </>
  );
}

/** The player may copy the design only if it needs no deed that they lack. A picture that they lack stays behind. */
function Adoption({ berth, design, take }: BenchProps & DesignProps): ReactNode {
  const { fleet, standing, flagship } = berth;
  const pictured = design.picture === '' || flagshipPictures(fleet, standing).some(({ id }) => id === design.picture);
  const verdict = judge(fleet, pictured ? design : { ...design, picture: flagship.picture }, standing);
  if (verdict.design === undefined) return <p className="bay-hint">You cannot fly it yourself. {verdict.refusal}</p>;
  return (
    <Confirm
      label="Make it mine"
      question={`Replace ${flagship.name}?`}
      yes="Replace it"
      onConfirm={() => take(verdict)}
    >
      {design.name} takes the place of your own design.
      {!pictured && ' You have not collected the card in its picture, so your own picture stays.'}
    </Confirm>
  );
}

export function Share(bench: BenchProps): ReactNode {
  const { berth } = bench;
  const { open, fleet, standing, flagship, change } = berth;
  const [typed, setTyped] = useState('');
  const own = flagshipCode(flagship);
  const verdict = typed.trim() === '' ? undefined : readFlagshipCode(fleet, typed, standing);
  function lend(): void {
    change(lendFlagship, typed);
    go(roomLink(open, 'duel'));
  }
  return (
    <>
      <OwnCode key={own} code={own} />
      <div className="bay-ruled">
        <CodeField label="A friend’s code" code={typed} refusal={verdict?.refusal} onChange={setTyped} />
      </div>
      {verdict?.design && (
        <FriendsShip berth={berth} design={verdict.design}>
          <Button kind="primary" onClick={lend}>
            Give it to my ally
          </Button>
          <Adoption {...bench} design={verdict.design} />
        </FriendsShip>
      )}
    </>
  );
}
