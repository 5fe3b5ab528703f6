import type { ReactNode } from 'react';
import { counted } from '../../core/words.ts';
import { LADDER_RUNGS, nextRung, rungAt } from '../../lab/generate/ladder.ts';
import { craftable } from '../../profile/fleet/crafting.ts';
import { chosenDeck, chosenMercenary } from '../../profile/fleet/decks.ts';
import { ladderDuel, ownLoadout } from '../../profile/fleet/plan.ts';
import { countOf, owned } from '../../profile/fleet/progress.ts';
import { entryOf } from '../../profile/profile.ts';
import { medalsOf, priceFlagship } from '../../rulesets/armada/fleet/flagship.ts';
import { useProfile } from '../profile/store.ts';
import { gameLink, go } from '../router.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Card, describeFace } from '../ui/Card.tsx';
import { Screen } from '../ui/Screen.tsx';
import type { BerthProps } from './berth.ts';
import { collectables, DeckArt, leadersOf } from './cards/catalogue.tsx';
import { useLaunch } from './duel/use-launch.ts';
import { plainFace, useFlagshipFace } from './faces.ts';
import { nameMedal } from './flagship/Medals.tsx';
import { type RoomName, roomLink } from './links.ts';
import { GemArt, MedalArt, MercenaryArt, Ship } from './parts/Art.tsx';
import { LevelBar } from './parts/LevelBar.tsx';

interface Door {
  readonly room: RoomName;
  readonly name: string;
  readonly art: ReactNode;
  readonly note: string;
  /** Something worth doing there now. It takes the note's place. */
  readonly news?: string | false;
  readonly shut?: boolean;
}

/** Gems and mercenaries stay out of sight until a first duel has given something to use there. */
function Doors({ berth, ship }: BerthProps & { readonly ship: ReactNode }): ReactNode {
  const { open, fleet, progress, standing, flagship } = berth;
  const { budget, finalScore } = priceFlagship(fleet, flagship, standing.level);
  const cards = collectables(fleet);
  const held = cards.filter(({ card }) => owned(progress, card.id) > 0);
  const [best] = leadersOf(
    fleet,
    held.map(({ card }) => card.id),
  );
  const gems = [...fleet.gems.values()];
  const ready = craftable(fleet, progress);
  const deck = chosenDeck(fleet, progress);
  const green = progress.experience === 0;
  const doors: Door[] = [
    {
      room: 'flagship',
      name: 'Flagship',
      art: ship,
      note: 'Design your own ship',
      news:
        budget - finalScore >= Math.max(1, fleet.terms.budgetPerLevel) &&
        `${counted(budget - finalScore, 'point')} to spend`,
    },
    {
      room: 'decks',
      name: 'Decks',
      art: <DeckArt berth={berth} cards={deck?.cards ?? []} />,
      note: deck === undefined ? 'Build your first' : `Using ${deck.name}`,
      news: ownLoadout(fleet, progress).faults.length > 0 && 'Your deck needs mending',
    },
    {
      room: 'collection',
      name: 'Collection',
      art: best && <Card face={plainFace(open, best)} />,
      note: `${held.length} of ${counted(cards.length, 'card')}`,
    },
    {
      room: 'gems',
      name: 'Skillgems',
      art: gems.length > 0 && <GemArt berth={berth} gem={ready[0] ?? gems[0]} />,
      note: `${gems.filter(({ id }) => countOf(progress.gems, id) > 0).length} of ${gems.length} crafted`,
      news: ready.length > 0 && `${ready.length} ready to craft`,
      shut: green || gems.length === 0,
    },
    {
      room: 'mercenaries',
      name: 'Mercenaries',
      art: <MercenaryArt />,
      note: progress.mercenaries.length === 0 ? 'None yet' : `${progress.mercenaries.length} waiting`,
      shut: green,
    },
  ];
  return (
    <nav className="bay-doors" aria-label="Your fleet">
      {doors
        .filter(({ shut }) => !shut)
        .map(({ room, name, art, note, news }) => (
          <a key={room} className="plaque" href={roomLink(open, room)}>
            <span className="bay-door-art">{art}</span>
            <span>
              <strong>{name}</strong> {news ? <mark>{news}</mark> : note}
            </span>
          </a>
        ))}
    </nav>
  );
}

/** One press begins the next duel of the ladder. */
function Orders({ berth }: BerthProps): ReactNode {
  const { open, fleet, progress } = berth;
  const playing = entryOf(useProfile().latest, open.key)?.state === 'playing';
  const { launch, dialogs } = useLaunch(berth);
  const { rung, name } = rungAt(nextRung(progress.rung));
  const mercenary = chosenMercenary(fleet, progress);
  const first = progress.experience === 0;
  const fight = (): void =>
    ownLoadout(fleet, progress).faults.length > 0
      ? go(roomLink(open, 'ladder'))
      : launch((latest) => ladderDuel(open.game, latest, rung));
  const next = first
    ? `Your fleet is ready, and ${name} is an easy first opponent.`
    : progress.rung === LADDER_RUNGS
      ? 'You have beaten the whole ladder.'
      : `Next on the ladder: rung ${rung} of ${LADDER_RUNGS}.`;
  return (
    <div className="bay-orders">
      <p>
        {playing ? 'You have a duel in progress.' : `${next}${mercenary ? ` ${mercenary.name} comes with you.` : ''}`}
      </p>
      {playing ? (
        <LinkButton kind="primary" icon="play" href={gameLink(open.id, 'match')}>
          Continue the duel
        </LinkButton>
      ) : (
        <Button kind="primary" icon="swords" onClick={fight}>
          {first ? 'Start your first duel' : `Fight ${name}`}
        </Button>
      )}
      <LinkButton icon="sliders" href={roomLink(open, 'duel')}>
        Custom duel
      </LinkButton>
      <LinkButton icon="crown" href={roomLink(open, 'ladder')}>
        Ladder
      </LinkButton>
      {dialogs}
    </div>
  );
}

export function Hangar({ berth }: BerthProps): ReactNode {
  const { open, fleet, progress, standing } = berth;
  const face = useFlagshipFace(berth);
  return (
    <Screen title="Hangar" back={gameLink(open.id)} scene="space" className="bay bay-home">
      <div className="bay-dock">
        <section className="panel bay-stack" aria-label="Duels">
          <LevelBar experience={progress.experience} />
          <Orders berth={berth} />
        </section>
        <section className="bay-pad" aria-label="Your flagship">
          <span role="img" aria-label={describeFace(face)}>
            <Ship face={face} />
          </span>
          <h2>{face.title}</h2>
          <ul aria-label="Medals">
            {medalsOf(fleet, standing).map((medal) => (
              <li key={medal.id} title={nameMedal(fleet, medal)}>
                <MedalArt medal={medal} />
                <span className="unseen">{nameMedal(fleet, medal)}</span>
              </li>
            ))}
          </ul>
        </section>
      </div>
      <Doors berth={berth} ship={<Ship face={face} />} />
    </Screen>
  );
}
