import { type ReactNode, useState } from 'react';
import type { CardIndex } from '../../../core/ruleset.ts';
import { Words } from '../../rules/Words.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { GameProps } from '../board.ts';
import { Portrait } from '../table/pieces/Token.tsx';
import { copiesIn } from '../table/spots.ts';
import { Seed } from './screens/Seed.tsx';
import { type RunProps, rulesOf } from './spots.ts';

const RELICS_PICTURED = 6;

function Relics({
  game,
  pictures,
  title,
  relics,
}: GameProps & { readonly title: string; readonly relics: readonly CardIndex[] }): ReactNode {
  if (relics.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul className="relics">
        {copiesIn(relics).map(([card, copies]) => (
          <li key={card}>
            <Portrait game={game} pictures={pictures} card={card} />
            <span>
              <strong>
                {game.cards[card].title}
                {copies > 1 && ` ×${copies}`}.
              </strong>{' '}
              {game.cards[card].text}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function About({ table }: { readonly table: RunProps }): ReactNode {
  const { game, pictures, mode, view, deal } = table;
  const drawn = rulesOf(table).content.mythologies.filter(({ id }) => view.mythologies.includes(id));
  return (
    <div className="rules about-run">
      <p>
        <strong>{mode.name}.</strong> {mode.summary}{' '}
        {view.relics.length === 0 && 'Beat an elite or a boss to win a relic.'}
      </p>
      {deal && <Seed game={deal.game} mode={mode.id} seed={deal.seed} />}
      <Relics game={game} pictures={pictures} title="Your relics" relics={view.relics} />
      <Relics game={game} pictures={pictures} title="This enemy’s relics" relics={view.enemyRelics} />
      <Words title="Mythologies" entries={drawn.map(({ name, flavor }) => [name, flavor])} />
    </div>
  );
}

interface StatusProps {
  readonly table: RunProps;
  readonly mapOpen: boolean;
  /** Absent while the map cannot be opened or closed. */
  readonly onMap?: () => void;
}

/** Lives, gold and depth, with the ways to the map and to the relics. */
export function Status({ table, mapOpen, onMap }: StatusProps): ReactNode {
  const { game, pictures, view } = table;
  const { lives, mostLives, gold, relics, path, route } = view;
  const [reading, setReading] = useState(false);
  const depth = `${path.length}/${route.length}`;
  return (
    <div className="standing" data-keys>
      <p className="purse plate" data-spot="player-0">
        <span className="lives" data-spot="lives">
          <Icon name="heart" />
          <strong key={lives}>{lives}</strong>
          <span className="wordy">
            {lives === 1 ? 'life' : 'lives'} of {mostLives}
          </span>
        </span>{' '}
        <span className="gold" data-spot="gold">
          <span className="coin" />
          <strong key={gold}>{gold}</strong>
          <span className="wordy">gold</span>
        </span>
      </p>
      {onMap ? (
        <Button icon={mapOpen ? 'back' : 'map'} data-key="m" aria-keyshortcuts="m" onClick={onMap}>
          {mapOpen ? 'Shop' : `Map ${depth}`}
        </Button>
      ) : (
        <p className="depth plate">Fight {depth}</p>
      )}
      <Button data-spot="relics" onClick={() => setReading(true)}>
        <span className="relic-pictures">
          {copiesIn(relics.slice(-RELICS_PICTURED)).map(([card]) => (
            <Portrait key={card} game={game} pictures={pictures} card={card} />
          ))}
        </span>
        Relics {relics.length}
      </Button>
      {reading && (
        <Dialog title="This run" onClose={() => setReading(false)}>
          <About table={table} />
        </Dialog>
      )}
    </div>
  );
}
