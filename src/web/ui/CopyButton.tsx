import { type ReactNode, useState } from 'react';
import { capitalise } from '../../core/words.ts';
import { Button } from './Button.tsx';

/** `navigator.clipboard` is missing on a plain HTTP address other than this computer's, and this works everywhere. */
function copy(text: string): boolean {
  let copied = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    copied = true;
  };
  // Safari copies only while something is selected.
  getSelection()?.selectAllChildren(document.querySelector('dialog[open] h2, h1') ?? document.body);
  document.addEventListener('copy', fill, true);
  document.execCommand('copy');
  document.removeEventListener('copy', fill, true);
  getSelection()?.removeAllRanges();
  return copied;
}

interface CopyButtonProps {
  readonly text: string;
  /** What it is: `link`. */
  readonly noun: string;
}

/** Where the browser will not copy the text, it is shown, to be copied by hand. */
export function CopyButton({ text, noun }: CopyButtonProps): ReactNode {
  const [tried, setTried] = useState<{ readonly text: string; readonly copied: boolean }>();
  const copied = tried?.text === text ? tried.copied : undefined;
  return (
    <>
      <Button icon={copied ? 'check' : undefined} onClick={() => setTried({ text, copied: copy(text) })}>
        <span aria-live="polite">{copied ? `${capitalise(noun)} copied` : `Copy ${noun}`}</span>
      </Button>
      {copied === false && <code role="status">{text}</code>}
    </>
  );
}
