import { type ReactNode, type ToggleEvent, useId, useRef } from 'react';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { placeBeside } from './place.ts';

export interface MenuItem {
  readonly label: string;
  run(): void;
}

/** A button that opens a list of commands. The browser closes it on Escape or a click elsewhere. */
export function Menu({ label, items }: { readonly label: string; readonly items: readonly MenuItem[] }): ReactNode {
  const id = useId();
  const [button, list] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  function onToggle({ newState, currentTarget }: ToggleEvent<HTMLElement>): void {
    currentTarget.removeAttribute('style');
    if (newState !== 'open') return;
    placeBeside(currentTarget, button.current as HTMLElement);
    currentTarget.querySelector('button')?.focus();
  }
  return (
    <>
      <Button ref={button} popoverTarget={id} aria-haspopup="menu">
        {label}
        <Icon name="open" />
      </Button>
      <div
        ref={list}
        id={id}
        className="studio-menu"
        role="menu"
        aria-label={label}
        popover="auto"
        onToggle={onToggle}
        onKeyDown={moveFocusByArrows}
      >
        {items.map(({ label: name, run }) => (
          <button
            key={name}
            type="button"
            role="menuitem"
            onClick={() => {
              list.current?.hidePopover();
              run();
            }}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
