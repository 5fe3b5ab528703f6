import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { ShownTrophy } from '../../server/published.ts';
import { fetchText } from '../fetch-text.ts';
import { useProfile } from '../profile/store.ts';
import { Button } from '../ui/Button.tsx';
import type { Turntable } from './turntable.ts';

/** A trophy under a spotlight. A model's still picture stays until, and unless, the model itself can be drawn. */
export function Stage({ trophy: { name, picture, shape } }: { readonly trophy: ShownTrophy }): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const [turntable, setTurntable] = useState<Turntable>();
  const [chosen, setChosen] = useState<boolean>();
  const calm = useProfile().settings.reducedMotion || matchMedia('(prefers-reduced-motion: reduce)').matches;
  const turning = chosen ?? !calm;

  useEffect(() => {
    if (shape === undefined) return undefined;
    let wanted = true;
    let opened: Turntable | undefined;
    Promise.all([import('./turntable.ts'), fetchText(shape)])
      .then(([{ openTurntable }, text]) => {
        if (wanted && stage.current) opened = openTurntable(stage.current, JSON.parse(text));
        if (wanted) setTurntable(opened);
      })
      .catch(console.warn);
    return () => {
      wanted = false;
      opened?.dispose();
      setTurntable(undefined);
    };
  }, [shape]);
  useEffect(() => turntable?.spin(turning), [turntable, turning]);

  return (
    <div className="trophy-stand">
      <div ref={stage} className="trophy-stage" role="img" aria-label={name}>
        <img className="trophy-still" src={picture} alt="" draggable={false} />
      </div>
      {turntable && (
        <div className="trophy-turning">
          <span>Drag to turn</span>
          <Button icon={turning ? 'pause' : 'play'} onClick={() => setChosen(!turning)}>
            {turning ? 'Stop' : 'Spin'}
          </Button>
        </div>
      )}
    </div>
  );
}
