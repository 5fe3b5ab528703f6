import { type ReactNode, useId, useState } from 'react';
import { capitalise, counted } from '../../../core/words.ts';
import { craftable, craftGem, craftRefusal, nextLevelOf } from '../../../profile/fleet/crafting.ts';
import { chosenDeck } from '../../../profile/fleet/decks.ts';
import { countOf, owned } from '../../../profile/fleet/progress.ts';
import type { GemKind, GemLevel } from '../../../rulesets/armada/fleet/gems.ts';
import { complexityCapAt } from '../../../rulesets/armada/fleet/terms.ts';
import { playCue } from '../../sound/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { BerthProps, RoomProps } from '../berth.ts';
import { plainFace, useGemmedFaces } from '../faces.ts';
import { ComponentArt, GemArt } from '../parts/Art.tsx';
import { Room, tabsOf } from '../parts/Room.tsx';
import { CardTile } from './CardTile.tsx';
import { Crafted, type Made, sayGem } from './Crafted.tsx';
import { blueprintsOf } from './catalogue.tsx';

interface GemProps extends BerthProps {
  readonly gem: GemKind;
}

/** The cards that a gem acts on, as it leaves them. */
function Touched({ berth, gem, level, onClose }: GemProps & { readonly level: number; onClose(): void }): ReactNode {
  const { open, fleet, progress } = berth;
  const faces = useGemmedFaces(berth, [{ id: gem.id, level }]);
  return (
    <Dialog title={`With ${gem.name}`} onClose={onClose}>
      <ul className="card-grid">
        {blueprintsOf(fleet, gem.cards).map((one) => {
          const { id } = one.card;
          const lacking = owned(progress, id) === 0;
          return (
            <CardTile key={id} face={faces.get(id) ?? plainFace(open, one)} lacking={lacking}>
              {lacking && <p>Not yet won</p>}
            </CardTile>
          );
        })}
      </ul>
    </Dialog>
  );
}

/** Whether the deck in use could hold the gem's next level, and has a card that would gain by it. */
function isUseful({ berth: { fleet, progress, standing }, gem }: GemProps): boolean {
  const next = gem.levels.at(countOf(progress.gems, gem.id));
  const cards = chosenDeck(fleet, progress)?.cards ?? [];
  return (
    next !== undefined &&
    next.complexity <= complexityCapAt(fleet.terms, standing.level) &&
    cards.some((card) => gem.cards.has(card))
  );
}

function GemPanel({ berth, gem, onCraft }: GemProps & { onCraft(level: GemLevel): void }): ReactNode {
  const { fleet, progress, standing } = berth;
  const { id, name, levels } = gem;
  const [looking, setLooking] = useState(false);
  const note = useId();
  const reached = Math.min(levels.length, countOf(progress.gems, id));
  const [shown, next] = [levels[Math.max(0, reached - 1)], levels.at(reached)];
  const refusal = craftRefusal(fleet, progress, nextLevelOf(progress, id));
  const deck = chosenDeck(fleet, progress);
  const touched = deck?.cards.filter((card) => gem.cards.has(card)).length ?? 0;
  const cap = complexityCapAt(fleet.terms, standing.level);
  const verb = reached === 0 ? 'Craft' : 'Upgrade';
  return (
    <li className="panel bay-stack">
      <div className="bay-line">
        <GemArt berth={berth} gem={gem} />
        <div>
          <h2>{name}</h2>
          <p className={reached === 0 ? 'bay-hint' : 'bay-good'}>
            {reached === 0 ? 'Not crafted' : `Level ${reached} of ${levels.length}`}, complexity {shown.complexity}
          </p>
        </div>
      </div>
      <p>
        {sayGem(gem, shown)}{' '}
        {deck && `It would touch ${touched === 0 ? 'no card' : counted(touched, 'card')} in ${deck.name}.`}
      </p>
      {next && reached > 0 && (
        <p className="bay-hint">
          Level {next.level}, complexity {next.complexity}: {next.text}
        </p>
      )}
      {next && next.complexity > cap && (
        <p className="bay-advice">Too complex to use yet: at your level, a deck’s gems may add up to {cap}.</p>
      )}
      <div className="bay-foot bay-stack">
        {next && (
          <ul className="bay-purse" aria-label="Recipe">
            {Object.entries(next.recipe).map(([component, count]) => (
              <li key={component} data-short={countOf(progress.components, component) < count}>
                <ComponentArt name={component} /> {count} {component}
              </li>
            ))}
          </ul>
        )}
        <p id={note} className="bay-hint">
          {refusal}
        </p>
        <div className="bay-buttons">
          <Button
            kind={isUseful({ berth, gem }) ? 'primary' : 'plain'}
            aria-label={`${verb} ${name}`}
            blockedBy={refusal && note}
            onClick={() => next && onCraft(next)}
          >
            {verb}
          </Button>
          <Button aria-label={`See cards for ${name}`} onClick={() => setLooking(true)}>
            See cards
          </Button>
        </div>
      </div>
      {looking && <Touched berth={berth} gem={gem} level={shown.level} onClose={() => setLooking(false)} />}
    </li>
  );
}

/** The gem browser, where gems are also crafted and upgraded. */
export function Gems({ berth, query }: RoomProps): ReactNode {
  const { fleet, progress, change } = berth;
  const [made, setMade] = useState<Made>();
  const all = [...fleet.gems.values()];
  const ready = craftable(fleet, progress);
  const mine = all.filter(({ id }) => countOf(progress.gems, id) > 0);
  // Settled on arrival, so that crafting moves nothing.
  const [first] = useState(() =>
    [...ready.filter((gem) => isUseful({ berth, gem })), ...ready, ...mine].map(({ id }) => id),
  );
  const ordered = [...new Set([...first, ...fleet.gems.keys()])].flatMap((id) => fleet.gems.get(id) ?? []);
  const { tab, tabs } = tabsOf(
    { berth, query },
    { all: 'All', ready: `Ready to craft (${ready.length})`, mine: `Mine (${mine.length})` },
  );
  const shown = { all: ordered, ready, mine }[tab];

  function craft(gem: GemKind, level: GemLevel): void {
    change(craftGem, { id: gem.id, level: level.level });
    playCue('merge');
    setMade({ gem, level });
  }

  return (
    <Room
      berth={berth}
      query={query}
      title="Skillgems"
      lead="Craft a gem, socket it in a deck, and some cards gain an ability."
    >
      <div className="panel bay-stack">
        <div className="bay-line">
          <h2>Your components</h2>
          <ul className="bay-purse" aria-label="Your components">
            {fleet.components.map((component) => (
              <li key={component}>
                <ComponentArt name={component} /> <b>{countOf(progress.components, component)}</b>{' '}
                {capitalise(component)}
              </li>
            ))}
          </ul>
        </div>
        {tabs}
        {shown.length === 0 && <p>None yet. Every duel that you finish gives components.</p>}
      </div>
      <ul className="bay-panels" aria-label="Gems">
        {shown.map((gem) => (
          <GemPanel key={gem.id} berth={berth} gem={gem} onCraft={(level) => craft(gem, level)} />
        ))}
      </ul>
      {made && <Crafted berth={berth} query={query} {...made} onClose={() => setMade(undefined)} />}
    </Room>
  );
}
