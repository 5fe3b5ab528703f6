import { type ReactNode, useId, useRef, useState } from 'react';
import { Button } from './Button.tsx';

export const ITEMS_ON_A_PAGE = 24;

interface Pages<Item> {
  readonly shown: readonly Item[];
  /** Render it straight after the list. It is empty when one page holds everything. */
  readonly pager: ReactNode;
}

/** One page of a long list of `things`. It goes back to the first whenever `filter` changes. */
export function usePages<Item>(items: readonly Item[], things: string, filter: string = ''): Pages<Item> {
  const [turned, setTurned] = useState({ filter, page: 0 });
  const status = useId();
  const nav = useRef<HTMLElement>(null);
  if (turned.filter !== filter) setTurned({ filter, page: 0 });
  const last = Math.max(0, Math.ceil(items.length / ITEMS_ON_A_PAGE) - 1);
  const at = Math.min(turned.page, last);

  function turnTo(page: number): void {
    setTurned({ filter, page });
    // The focus goes to the top with the reader's eye, so that Tab leads into the new page.
    const list = nav.current?.previousElementSibling as HTMLElement;
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
    list.scrollIntoView();
  }

  return {
    shown: items.slice(at * ITEMS_ON_A_PAGE, (at + 1) * ITEMS_ON_A_PAGE),
    pager: last > 0 && (
      <nav ref={nav} className="panel actions" aria-label={`Pages of ${things}`}>
        <Button icon="back" blockedBy={at === 0 ? status : undefined} onClick={() => turnTo(at - 1)}>
          Previous {things}
        </Button>
        <span id={status} role="status">
          Page {at + 1} of {last + 1}
        </span>
        <Button icon="next" blockedBy={at === last ? status : undefined} onClick={() => turnTo(at + 1)}>
          More {things}
        </Button>
      </nav>
    ),
  };
}
