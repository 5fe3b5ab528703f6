import './keys.css';
import type { ComponentProps, PointerEvent, ReactNode, Ref } from 'react';

/** Whether a press fell on the table itself. */
export const isOnFelt = ({ target }: PointerEvent): boolean =>
  !(target as Element).closest('button, a, dialog, .counsel');

interface SurfaceProps extends ComponentProps<'section'> {
  /** From `useEffects`. */
  readonly layer: Ref<HTMLDivElement>;
  putDown(): void;
}

/** A table with pieces, and a layer over it for what passes. A press on the table itself puts a card down. */
export function Surface({ className, layer, putDown, onPointerDown, children, ...rest }: SurfaceProps): ReactNode {
  function press(event: PointerEvent<HTMLElement>): void {
    if (isOnFelt(event)) putDown();
    onPointerDown?.(event);
  }
  return (
    <section className={`board surface ${className}`} aria-label="Table" tabIndex={-1} onPointerDown={press} {...rest}>
      {children}
      <div ref={layer} className="effects" aria-hidden="true" />
    </section>
  );
}
