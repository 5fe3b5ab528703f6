import { type ReactNode, useEffect, useRef } from 'react';
import { MuteButton } from '../sound/MuteButton.tsx';
import { LinkButton } from './Button.tsx';
import { Scene } from './Scene.tsx';

/** Names the tab. */
export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = title === 'Cardwright' ? title : `${title} · Cardwright`;
  }, [title]);
}

/** A screen's heading. It takes the focus on arrival, so that the keyboard and a screen reader start from the top. */
export function Title({ children }: { readonly children: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  usePageTitle(children);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

interface ScreenProps {
  readonly title: string;
  /** A line under the title that says what to do here. */
  readonly lead?: string;
  /** Where Back leads. Only the first screen has none. */
  readonly back?: string;
  readonly scene: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Every screen outside a match. */
export function Screen({ title, lead, back, scene, className = '', children }: ScreenProps): ReactNode {
  return (
    <main className={`screen ${className}`}>
      <div className="backdrop dimmed">
        <Scene art={scene} />
      </div>
      <header>
        {back !== undefined && (
          <LinkButton href={back} icon="back">
            Back
          </LinkButton>
        )}
        <MuteButton />
        <hgroup>
          <Title>{title}</Title>
          {lead && <p>{lead}</p>}
        </hgroup>
      </header>
      {children}
    </main>
  );
}
