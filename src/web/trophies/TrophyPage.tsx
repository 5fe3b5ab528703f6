import { type ReactNode, useEffect } from 'react';
import { copiesOf } from '../../profile/trophies/copies.ts';
import { earnedText } from '../../profile/trophies/words.ts';
import type { ShownCollection, ShownTrophy } from '../../server/published.ts';
import { useProfile } from '../profile/store.ts';
import { gameLink, goInstead, joinLink, type Origin, trophyLink } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Stage } from './Stage.tsx';

export const ROOM_SCENE = 'castle';

const STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
]);

export interface Exhibit {
  readonly collection: ShownCollection;
  readonly trophy: ShownTrophy;
}

interface PageProps {
  /** Every unlocked trophy, in order. */
  readonly owned: readonly Exhibit[];
  readonly at: number;
  readonly origin: Origin;
}

export function TrophyPage({ owned, at, origin }: PageProps): ReactNode {
  const { collection, trophy } = owned[at];
  const copies = copiesOf(useProfile(), collection.id, trophy.number);
  const blockedBy = owned.length === 1 ? 'trophy-place' : undefined;
  function step(by: number): void {
    const neighbour = owned[(at + by + owned.length) % owned.length];
    goInstead(trophyLink(origin, neighbour.collection.id, neighbour.trophy.number));
  }
  useEffect(() => {
    function onKey({ key, altKey, metaKey, ctrlKey }: KeyboardEvent): void {
      const by = STEPS.get(key);
      if (by !== undefined && !altKey && !metaKey && !ctrlKey) step(by);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return (
    <Screen
      title={trophy.name}
      lead={`${collection.title} trophy no. ${trophy.number}`}
      back={
        origin.room
          ? joinLink(origin.room)
          : origin.result && origin.from
            ? gameLink(origin.from, 'match')
            : trophyLink(origin)
      }
      scene={ROOM_SCENE}
      className="trophy-page"
    >
      <div className="panel trophy-case">
        <Stage trophy={trophy} />
        <nav className="trophy-steps" aria-label="Your other trophies">
          <Button icon="back" blockedBy={blockedBy} onClick={() => step(-1)}>
            Previous
          </Button>
          <p id="trophy-place" aria-live="polite">
            <span className="unseen">{trophy.name}, </span>
            {owned.length === 1 ? 'Your only one' : `${at + 1} of ${owned.length}`}
          </p>
          <Button blockedBy={blockedBy} onClick={() => step(1)}>
            Next <Icon name="next" />
          </Button>
        </nav>
        <div className="trophy-story">
          <p className="trophy-lore">{trophy.desc}</p>
          <dl>
            {[...Object.entries(trophy.stats), ['Copies owned', String(copies)]].map(([name, value]) => (
              <div key={`${name} ${value}`}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <p className="trophy-source">{earnedText(trophy)}</p>
        </div>
      </div>
    </Screen>
  );
}
