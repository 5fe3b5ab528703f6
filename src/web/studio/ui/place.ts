const EDGE_PX = 8;

/** Puts an open popover under its control, or over it where there is more room. Its style may use `--room`. */
export function placeBeside(popover: HTMLElement, control: HTMLElement): void {
  const box = control.getBoundingClientRect();
  const [above, below] = [box.top - EDGE_PX, innerHeight - box.bottom - EDGE_PX];
  const under = below >= Math.min(above, innerHeight / 3);
  const { style } = popover;
  style.setProperty('--room', `${under ? below : above}px`);
  style.minWidth = `${Math.min(box.width, innerWidth - 2 * EDGE_PX)}px`;
  style.top = `${under ? box.bottom : box.top - popover.offsetHeight}px`;
  style.left = `${Math.max(EDGE_PX, Math.min(box.left, innerWidth - popover.offsetWidth - EDGE_PX))}px`;
  style.visibility = 'visible';
}
