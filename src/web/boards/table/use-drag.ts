import { type DOMAttributes, type RefObject, useRef, useState } from 'react';
import type { Point } from './effects/stage.ts';
import { DROPPED, type Spot } from './spots.ts';

const LEAST_DRAG_PX = 10;
const LINGER_MS = 250;

/** What dragging means on one table. */
interface Dragging<From, Drag> {
  /** Undefined if the card at that spot cannot be dragged. */
  grip(spot: Spot | undefined): From | undefined;
  /** The pointer has moved far enough for this to be a drag, and not a press. */
  lift(from: From): void;
  dragAt(from: From, at: Point): Drag;
  /** Whether the table would look the same. */
  same(one: Drag, other: Drag): boolean;
  /** Gives whether the card has gone there. */
  drop(drag: Drag): boolean;
}

interface Grip<From> {
  readonly from: From;
  readonly item: HTMLElement;
  readonly start: Point;
  ghost?: HTMLElement;
}

function makeGhost(item: HTMLElement, layer: HTMLElement): HTMLElement {
  const ghost = document.createElement('span');
  ghost.className = 'flier ghost';
  ghost.style.width = `${item.offsetWidth}px`;
  ghost.append(item.querySelector('.figure, .card')?.cloneNode(true) ?? '');
  return layer.appendChild(ghost);
}

/**
 * Dragging, by mouse or finger, for each spot in a `data-draggable` part of the element that takes `handlers`. `layer`
 * holds the moving copy.
 */
export function useDragging<From, Drag>(
  layer: RefObject<HTMLElement | null>,
  rules: Dragging<From, Drag>,
): { drag: Drag | undefined; handlers: DOMAttributes<HTMLElement> } {
  const grip = useRef<Grip<From>>(undefined);
  const dragged = useRef(false);
  const [drag, setDrag] = useState<Drag>();

  function letGo(): void {
    grip.current = undefined;
    setDrag(undefined);
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown({ target, clientX, clientY, isPrimary, button }) {
      if (!isPrimary || button !== 0) return;
      dragged.current = false;
      const item = (target as Element).closest<HTMLElement>('[data-draggable=true] [data-spot]');
      const from = rules.grip(item?.dataset.spot);
      grip.current = item && from !== undefined ? { from, item, start: { x: clientX, y: clientY } } : undefined;
    },
    onPointerMove({ clientX: x, clientY: y, currentTarget, pointerId, isPrimary, buttons }) {
      const held = grip.current;
      if (held === undefined || layer.current === null || !isPrimary || buttons === 0) return;
      if (held.ghost === undefined) {
        if (Math.hypot(x - held.start.x, y - held.start.y) < LEAST_DRAG_PX) return;
        held.ghost = makeGhost(held.item, layer.current);
        dragged.current = true;
        currentTarget.setPointerCapture(pointerId);
        rules.lift(held.from);
      }
      Object.assign(held.ghost.style, { left: `${x}px`, top: `${y}px` });
      const now = rules.dragAt(held.from, { x, y });
      if (drag === undefined || !rules.same(now, drag)) setDrag(now);
    },
    onPointerUp({ clientX: x, clientY: y, isPrimary }) {
      if (!isPrimary) return;
      const { from, ghost } = grip.current ?? {};
      letGo();
      if (from === undefined || ghost === undefined) return;
      // It stays for a moment, unseen, as the point from which the card settles into its place.
      ghost.style.visibility = 'hidden';
      if (rules.drop(rules.dragAt(from, { x, y }))) ghost.dataset.spot = DROPPED;
      setTimeout(() => ghost.remove(), LINGER_MS);
    },
    onPointerCancel() {
      grip.current?.ghost?.remove();
      letGo();
    },
    onClickCapture(event) {
      if (dragged.current && event.detail > 0) event.stopPropagation();
    },
  };
  return { drag, handlers };
}
