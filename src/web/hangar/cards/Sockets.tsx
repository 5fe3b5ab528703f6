import { type ReactNode, useId } from 'react';
import { tally } from '../../../core/tally.ts';
import { counted, series } from '../../../core/words.ts';
import { countOf } from '../../../profile/fleet/progress.ts';
import type { GemKind } from '../../../rulesets/armada/fleet/gems.ts';
import { complexityOf } from '../../../rulesets/armada/fleet/loadout.ts';
import { TOP_LEVEL } from '../../../rulesets/armada/fleet/rank.ts';
import { complexityCapAt } from '../../../rulesets/armada/fleet/terms.ts';
import type { Gem } from '../../../rulesets/armada/fleet/types.ts';
import { playCue } from '../../sound/sound.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { roomLink } from '../links.ts';
import { GemArt, Meter } from '../parts/Art.tsx';
import { Stepper } from '../parts/Stepper.tsx';
import { sayGem } from './Crafted.tsx';
import { blueprintsOf } from './catalogue.tsx';
import type { DraftProps } from './DeckCards.tsx';

function Socket({ berth, deck, gem, edit, refuse }: DraftProps & { readonly gem: GemKind }): ReactNode {
  const { fleet, progress, standing } = berth;
  const { id, name, levels } = gem;
  const note = useId();
  const reached = Math.min(levels.length, countOf(progress.gems, id));
  const set = deck.gems.find((one) => one.id === id);
  const others = deck.gems.filter((one) => one !== set);
  const room = complexityCapAt(fleet.terms, standing.level) - complexityOf(fleet, others);
  const best = levels.slice(0, reached).findLast(({ complexity }) => complexity <= room);
  const shown = (set ? levels[set.level - 1] : best) ?? levels[0];
  const at = (level: number): Gem[] => [...others, { id, level }];
  const touched = deck.cards.filter((card) => gem.cards.has(card));
  const titles = blueprintsOf(fleet, tally(touched).keys()).map(({ card }) => card.title);

  function refusalAt(level: number): string | undefined {
    if (level < 1) return 'That is its lowest level.';
    if (level > reached) return `You have crafted ${name} to level ${reached}.`;
    const { complexity } = levels[level - 1];
    return complexity > room
      ? `Level ${level} needs ${complexity} complexity, and the deck has room for ${Math.max(0, room)}.`
      : undefined;
  }
  function toggle(): void {
    if (set === undefined) playCue('ability');
    edit({ gems: set ? others : at(shown.level) });
  }

  const refusal = set ? undefined : refusalAt(shown.level);
  return (
    <li className="bay-item" data-chosen={set !== undefined}>
      <GemArt berth={berth} gem={gem} />
      <div>
        <p>
          <b>{name}</b>{' '}
          <small>
            level {shown.level}, complexity {shown.complexity}
          </small>
        </p>
        <p>{sayGem(gem, shown)}</p>
        <p className={touched.length === 0 ? 'bay-advice' : 'bay-good'}>
          {touched.length === 0
            ? 'It touches no card of this deck.'
            : `It touches ${counted(touched.length, 'card')} here: ${series(titles)}.`}
        </p>
        <p id={note} className="bay-fault">
          {refusal}
        </p>
      </div>
      {set && reached > 1 && (
        <Stepper
          subject={name}
          refusal={(by) => (by < 0 && set.level > 1 ? undefined : refusalAt(set.level + by))}
          onStep={(by) => edit({ gems: at(set.level + by) })}
          onRefuse={refuse}
        >
          <strong>{set.level}</strong>
        </Stepper>
      )}
      <Button aria-label={`${set ? 'Take out' : 'Socket'} ${name}`} blockedBy={refusal && note} onClick={toggle}>
        {set ? 'Take out' : 'Socket'}
      </Button>
    </li>
  );
}

/** `back` is the query that crafting comes back to. */
export function Sockets({ back, ...draft }: DraftProps & { readonly back: string }): ReactNode {
  const { berth, deck, edit } = draft;
  const { open, fleet, progress, standing } = berth;
  const [used, cap] = [complexityOf(fleet, deck.gems), complexityCapAt(fleet.terms, standing.level)];
  const { levelsPerComplexity } = fleet.terms;
  const rise = (Math.floor(standing.level / levelsPerComplexity) + 1) * levelsPerComplexity;
  const known = deck.gems.filter(({ id }) => fleet.gems.has(id));
  const held = [...fleet.gems.values()].filter(
    ({ id }) => countOf(progress.gems, id) > 0 || known.some((gem) => gem.id === id),
  );
  return (
    <div className="panel bay-stack">
      <div className="bay-level">
        <strong>
          Complexity {used} of {cap}
        </strong>
        {rise <= TOP_LEVEL && <span>The cap rises at level {rise}</span>}
        <Meter value={used} max={cap} />
      </div>
      {held.length === 0 ? (
        <p>
          A skillgem gives an ability to some of a deck’s cards. You have none yet: duels give the components to craft
          one.
        </p>
      ) : (
        <ul className="bay-items" aria-label="Your gems">
          {held.map((gem) => (
            <Socket key={gem.id} {...draft} gem={gem} />
          ))}
        </ul>
      )}
      <div className="bay-buttons">
        <LinkButton href={roomLink(open, 'gems', { back })}>Craft gems</LinkButton>
        {known.length < deck.gems.length && (
          <Button icon="bin" onClick={() => edit({ gems: known })}>
            Take out the gems that have left the game
          </Button>
        )}
      </div>
    </div>
  );
}
