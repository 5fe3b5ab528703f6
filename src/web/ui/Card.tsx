import { type ReactNode, useDeferredValue, useId, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { type CardFace, cardBackSvg, cardSvg } from '../../art/card.ts';

const COMPACT_BELOW_PX = 150;
const NEARBY = { rootMargin: '50%', scrollMargin: '50%' };

/** The card in words, for a screen reader. */
export function describeFace({ title, stats, text }: CardFace): string {
  const numbers = stats.map(({ name, value }) => `${name} ${value}`).join(', ');
  return [title, numbers, text].filter(Boolean).join('. ');
}

function useScope(): string {
  return `c${useId().replace(/\W/g, '')}`;
}

interface CardProps {
  readonly face: CardFace;
  /** The screen is shown first, and the card is drawn between taps, once it is near the window. */
  readonly unhurried?: boolean;
}

/** As wide as its parent, in the layout that suits that width. Hidden from screen readers: label the parent. */
export function Card({ face, unhurried = false }: CardProps): ReactNode {
  const scope = useScope();
  const box = useRef<HTMLSpanElement>(null);
  const [layout, setLayout] = useState<CardFace['layout']>();
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    // A card that the styles leave out is not drawn.
    const measure = (): void => {
      const width = element.offsetWidth;
      if (width > 0) setLayout(width < COMPACT_BELOW_PX ? 'compact' : 'full');
    };
    const observer = new ResizeObserver(measure);
    const lookout = new IntersectionObserver((seen) => {
      if (seen.some(({ isIntersecting }) => isIntersecting)) observer.observe(element);
    }, NEARBY);
    if (unhurried) lookout.observe(element);
    else {
      observer.observe(element);
      measure();
    }
    return () => {
      lookout.disconnect();
      observer.disconnect();
    };
  }, [unhurried]);
  // Callers make a new face at each render, and comparing it as text costs far less than drawing it.
  const wanted = layout && JSON.stringify({ ...face, layout });
  const deferred = useDeferredValue(unhurried ? wanted : undefined);
  const drawn = unhurried ? deferred : wanted;
  // React rewrites the element whenever this object is new, so it changes only with the drawing.
  const markup = useMemo(() => ({ __html: drawn ? cardSvg(JSON.parse(drawn), scope) : '' }), [drawn, scope]);
  // Safe as markup: `cardSvg` escapes every text.
  return <span ref={box} className="card" aria-hidden="true" dangerouslySetInnerHTML={markup} />;
}

export function CardBack({ frame }: { readonly frame: string }): ReactNode {
  const scope = useScope();
  const markup = useMemo(() => ({ __html: cardBackSvg(frame, scope) }), [frame, scope]);
  // Safe as markup: a card's back holds no one's text.
  return <span className="card" aria-hidden="true" dangerouslySetInnerHTML={markup} />;
}

/** A few cards spread like a hand, as decoration. The first stands in the middle, on top. */
export function Fan({
  faces,
  unhurried,
}: { readonly faces: readonly CardFace[] } & Pick<CardProps, 'unhurried'>): ReactNode {
  return (
    <span className="fan">
      {faces.map((face) => (
        <Card key={face.id} face={face} unhurried={unhurried} />
      ))}
    </span>
  );
}
