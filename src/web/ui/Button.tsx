import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface Look {
  /** `primary` is the one thing that a newcomer should press next. */
  readonly kind?: 'primary' | 'plain' | 'danger';
  readonly icon?: IconName;
}

interface ButtonProps extends Look, Omit<ComponentProps<'button'>, 'disabled' | 'className'> {
  /** Disables the button: the id of the visible text that says why. It stays within the keyboard's reach. */
  readonly blockedBy?: string;
}

export function Button({ kind = 'plain', icon, blockedBy, onClick, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${kind}`}
      aria-disabled={blockedBy === undefined ? undefined : true}
      aria-describedby={blockedBy}
      onClick={blockedBy === undefined ? onClick : undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** Leads to another screen, and looks like a button. */
export function LinkButton({ kind = 'plain', icon, children, ...rest }: Look & ComponentProps<'a'>): ReactNode {
  return (
    <a className={`button ${kind}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
