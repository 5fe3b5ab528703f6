import {
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { placeBeside } from '../ui/place.ts';
import { complete, type Vocabulary } from './completion.ts';

interface Completing {
  /** For the text box. */
  readonly aria: HTMLAttributes<HTMLElement>;
  /** Render it beside the text box. */
  readonly list: ReactNode;
  readonly isOpen: boolean;
  /** The text with the highlighted word taken, if one is. */
  readonly completed: string | undefined;
  /** Moves the highlight on the up and down keys. Tells whether it took the key. */
  onKey(event: KeyboardEvent): boolean;
}

/** A list of the words that fit what is typed in `box`. `onPick` is given the whole text when one is clicked. */
export function useCompletion(
  box: RefObject<HTMLElement | null>,
  text: string,
  vocabulary: Vocabulary | undefined,
  onPick: (text: string) => void,
): Completing {
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const [moved, setMoved] = useState<{ text: string; to: number }>();
  const { head, matches, sure } = complete(text, vocabulary ?? { words: [], closed: false });
  const active = moved?.text === text ? moved.to : sure ? 0 : -1;
  const isOpen = matches.length > 0;
  useLayoutEffect(() => {
    const list = element.current;
    if (list === null) return undefined;
    // As a popover it lies over the grid and any dialog, neither of which can then clip it.
    list.togglePopover(true);
    const follow = (): void => void (box.current && placeBeside(list, box.current));
    follow();
    list.children[active]?.scrollIntoView({ block: 'nearest' });
    addEventListener('scroll', follow, true);
    return () => removeEventListener('scroll', follow, true);
  });
  return {
    isOpen,
    completed: matches[active] && head + matches[active].word,
    aria: {
      'aria-autocomplete': 'list',
      'aria-controls': isOpen ? id : undefined,
      'aria-activedescendant': matches[active] && `${id}-${active}`,
    },
    onKey(event: KeyboardEvent): boolean {
      if (!isOpen || !['ArrowDown', 'ArrowUp'].includes(event.key)) return false;
      const next = event.key === 'ArrowDown' ? active + 1 : Math.max(0, active) - 1;
      setMoved({ text, to: (next + matches.length) % matches.length });
      event.preventDefault();
      return true;
    },
    list: isOpen && (
      <div
        ref={element}
        id={id}
        className="completions"
        role="listbox"
        aria-label="Suggestions"
        popover="manual"
        onMouseDown={(event) => event.preventDefault()}
      >
        {matches.map(({ word, note }, at) => (
          // biome-ignore lint/a11y: the focus stays in the text box, which handles the keys.
          <div
            key={word}
            id={`${id}-${at}`}
            role="option"
            aria-selected={at === active}
            onClick={(event) => {
              // The list may lie within a label, which would pass the click on.
              event.preventDefault();
              onPick(head + word);
            }}
          >
            <b>{word}</b> {note && <span className="completion-note">{note}</span>}
          </div>
        ))}
      </div>
    ),
  };
}
