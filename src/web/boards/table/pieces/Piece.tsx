import './pieces.css';
import { type MouseEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import type { Spot } from '../spots.ts';
import { Badge } from './traits.tsx';

const LONG_PRESS_MS = 400;

export interface Lighting {
  /** How it is lit. A place that is not lit has a `note` that says why. */
  readonly light?: 'ready' | 'target' | 'picked';
  readonly note: string;
}

/** What a piece asks of its board. */
export interface PieceControls {
  readonly offers: ReadonlyMap<Spot, Lighting>;
  /** The piece that has been picked up. */
  readonly lifted?: Spot;
  /** The piece being read. */
  readonly inspected?: Spot;
  inspect(spot?: Spot): void;
  press(spot: Spot, byTouch?: boolean): void;
}

interface PieceProps {
  readonly spot: Spot;
  readonly className: string;
  /** What it is, for a screen reader. */
  readonly label: string;
  readonly controls: PieceControls;
  /** The letter that presses it. */
  readonly shortcut?: string;
  readonly children: ReactNode;
}

/** A card, monster or player: lit when it can be used, and read by hover, focus or long press. */
export function Piece({ spot, className, label, controls, shortcut, children }: PieceProps): ReactNode {
  const { light, note } = controls.offers.get(spot) ?? {};
  const touch = useRef<{ timer: number; long: boolean }>(undefined);

  function onPointerDown({ pointerType }: PointerEvent): void {
    touch.current = undefined;
    if (pointerType !== 'touch') return;
    const timer = window.setTimeout(() => {
      touch.current = { timer, long: true };
      controls.inspect(spot);
    }, LONG_PRESS_MS);
    touch.current = { timer, long: false };
  }

  function onClick({ detail }: MouseEvent): void {
    const finger = detail === 0 ? undefined : touch.current;
    // The second half of a double click would land on whichever card had slid under the pointer.
    if (finger ? !finger.long : detail < 2) controls.press(spot, finger !== undefined);
  }

  const release = (): void => clearTimeout(touch.current?.timer);
  const leave = (): void => void (controls.inspected === spot && controls.inspect(undefined));
  return (
    <button
      type="button"
      className={`piece ${className}`}
      data-light={light}
      data-key={shortcut}
      data-idle={note !== undefined && light === undefined}
      aria-label={[label.replace(/\.$/, ''), note].filter(Boolean).join('. ')}
      aria-pressed={controls.lifted === spot || undefined}
      onClick={onClick}
      onPointerDown={onPointerDown}
      onPointerUp={release}
      onPointerCancel={release}
      onLostPointerCapture={release}
      onPointerMove={({ pointerType }) => pointerType !== 'touch' && controls.inspect(spot)}
      onPointerLeave={({ pointerType }) => (pointerType === 'touch' ? release() : leave())}
      onContextMenu={(event) => touch.current && event.preventDefault()}
      onFocus={({ target }) => target.matches(':focus-visible') && controls.inspect(spot)}
      onBlur={leave}
    >
      {children}
      {light && (
        <span className="light-mark">
          <Badge word={light} />
        </span>
      )}
    </button>
  );
}
