import { type DOMAttributes, type RefObject, useRef, useState } from 'react';
import { centre, type Point } from '../table/stage.ts';
import { advance, type Deed, obstacle, saleOf } from './offers.ts';
import { DROPPED, type Place, placeAt, type RowName, type RunProps } from './run.ts';
import type { Controls } from './use-controls.ts';

const LEAST_DRAG_PX = 10;
const LINGER_MS = 250;

export interface Drag {
  readonly from: Place;
  /** The row under the pointer, if a drop there would do something. */
  readonly over?: RowName;
  /** The card of the army that it would land to the left of; the army's size for its end. */
  readonly before?: number;
  readonly deed?: Deed;
}

interface Grip {
  readonly from: Place;
  readonly item: HTMLElement;
  readonly start: Point;
  ghost?: HTMLElement;
}

function dragAt(table: RunProps, from: Place, at: Point): Drag {
  const element = document.elementFromPoint(at.x, at.y)?.closest<HTMLElement>('[data-row]');
  const over = element?.dataset.row as RowName | undefined;
  if (over === 'shop' && from.row !== 'shop') return { from, over, deed: saleOf(from) };
  if (over === 'hand' && from.row === 'shop') return { from, over, deed: advance(table, from) };
  if (over !== 'army' || !element) return { from };
  const boxes = [...element.querySelectorAll('[data-spot^=monster]')].map((item) => item.getBoundingClientRect());
  // A crowded army may take more than one line.
  const passed = (box: DOMRect): boolean =>
    box.top > at.y && box.top > boxes[0].top
      ? false
      : centre(box).x < at.x || (box.bottom < at.y && box.top < boxes[boxes.length - 1].top);
  const before = boxes.filter(passed).length;
  const place = from.row === 'army' && before > from.index ? before - 1 : before;
  return from.row === 'army' && place === from.index
    ? { from }
    : { from, over, before, deed: advance(table, from, place) };
}

function makeGhost({ item }: Grip, layer: HTMLElement): HTMLElement {
  const ghost = document.createElement('span');
  ghost.className = 'flier ghost';
  ghost.style.width = `${item.offsetWidth}px`;
  ghost.append(item.querySelector('.figure')?.cloneNode(true) ?? '');
  return layer.appendChild(ghost);
}

/** Dragging, by mouse or finger, for every card under the element that takes `handlers`. `layer` holds the moving copy. */
export function useDrag(
  table: RunProps,
  controls: Controls,
  layer: RefObject<HTMLElement | null>,
): { drag: Drag | undefined; handlers: DOMAttributes<HTMLElement> } {
  const grip = useRef<Grip>(undefined);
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
      const from = placeAt(table.view, item?.dataset.spot);
      grip.current = item && from ? { from, item, start: { x: clientX, y: clientY } } : undefined;
    },
    onPointerMove({ clientX: x, clientY: y, currentTarget, pointerId, isPrimary, buttons }) {
      const held = grip.current;
      if (held === undefined || layer.current === null || !isPrimary || buttons === 0) return;
      if (held.ghost === undefined) {
        if (Math.hypot(x - held.start.x, y - held.start.y) < LEAST_DRAG_PX) return;
        held.ghost = makeGhost(held, layer.current);
        dragged.current = true;
        currentTarget.setPointerCapture(pointerId);
        controls.putDown();
      }
      Object.assign(held.ghost.style, { left: `${x}px`, top: `${y}px` });
      const now = dragAt(table, held.from, { x, y });
      if (drag === undefined || now.over !== drag.over || now.before !== drag.before) setDrag(now);
    },
    onPointerUp({ clientX: x, clientY: y, isPrimary }) {
      if (!isPrimary) return;
      const { from, ghost } = grip.current ?? {};
      letGo();
      if (from === undefined || ghost === undefined) return;
      const { deed } = dragAt(table, from, { x, y });
      // It stays for a moment, unseen, as the point from which the card settles into its place.
      ghost.style.visibility = 'hidden';
      if (deed !== undefined && obstacle(table, deed) === undefined) ghost.dataset.spot = DROPPED;
      setTimeout(() => ghost.remove(), LINGER_MS);
      if (deed === undefined) controls.putDown();
      else controls.act(deed);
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
