import './room.css';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../core/words.ts';
import { claimDeeds } from '../../profile/trophies/award.ts';
import { copiesOf, kindsOwned, statsOf, unlocksOf } from '../../profile/trophies/copies.ts';
import { type Award, SHARED } from '../../profile/trophies/trophy.ts';
import { statsText } from '../../profile/trophies/words.ts';
import type { ShownCollection } from '../../server/published.ts';
import { HAS_SERVER } from '../edition.ts';
import { updateProfile, useProfile } from '../profile/store.ts';
import { gameLink, HOME, type Origin, tradeLink } from '../router.ts';
import { OpenTrades } from '../trade/OpenTrades.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Loading } from '../ui/Failure.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Shelf } from './Shelf.tsx';
import { type Exhibit, ROOM_SCENE, TrophyPage } from './TrophyPage.tsx';
import { UnlockScreen } from './UnlockScreen.tsx';
import { useCollections } from './use-collections.ts';

interface RoomProps {
  readonly collections: readonly ShownCollection[];
  readonly origin: Origin;
}

function exhibitsOf(collection: ShownCollection): Exhibit[] {
  return collection.trophies.map((trophy) => ({ collection, trophy }));
}

/** Gives and announces the trophies of deeds done outside a match, such as a tutorial. */
function Claimed({ collections }: Pick<RoomProps, 'collections'>): ReactNode {
  const [awards, setAwards] = useState<readonly Award[]>([]);
  useEffect(() => {
    let given: readonly Award[] = [];
    void updateProfile((stored) => {
      const claimed = claimDeeds(stored, collections);
      given = claimed.awards;
      return claimed.profile;
    }).then(() => setAwards(given));
  }, [collections]);
  return awards.length > 0 && <UnlockScreen unlocks={unlocksOf(awards, collections)} onClose={() => setAwards([])} />;
}

/** Owns up to trophies that no shelf shows. */
function Unlisted({ collections }: Pick<RoomProps, 'collections'>): ReactNode {
  const profile = useProfile();
  const count = kindsOwned(profile) - statsOf(profile, collections).unlocked;
  return (
    count > 0 && (
      <p className="panel trophies-unlisted">
        Your profile also keeps {counted(count, 'trophy', 'trophies')} that no game here has on its list.
      </p>
    )
  );
}

function Shelves({ collections, origin }: RoomProps): ReactNode {
  const profile = useProfile();
  const stats = statsOf(profile, collections);
  const [shared, own] = [true, false].map((wanted) => collections.filter(({ id }) => (id === SHARED) === wanted));
  const exhibits = shared.flatMap(exhibitsOf);
  const treasures = {
    title: 'Treasures',
    lead: 'Every match you win brings one, by luck. Some are much rarer than others.',
    exhibits: exhibits.filter(({ trophy }) => trophy.deed === undefined),
  };
  const deeds = {
    title: 'Deeds',
    lead: 'These are never found by luck. Do what each one asks.',
    exhibits: exhibits.filter(({ trophy }) => trophy.deed !== undefined),
  };
  // A newcomer's first trophy is a deed's, and is not to lie below a wall of silhouettes.
  const hasTreasure = treasures.exhibits.some(({ trophy }) => copiesOf(profile, SHARED, trophy.number) > 0);
  return (
    <Screen
      title="Trophy Room"
      lead={statsText(stats)}
      back={origin.from === undefined ? HOME : gameLink(origin.from)}
      scene={ROOM_SCENE}
      className="trophy-room"
    >
      <progress value={stats.unlocked} max={stats.total} aria-hidden="true" />
      {HAS_SERVER && (
        <LinkButton icon="people" href={tradeLink()}>
          Trade with a friend
        </LinkButton>
      )}
      <OpenTrades />
      <Unlisted collections={collections} />
      {own.map((collection) => (
        <Shelf
          key={collection.id}
          title={collection.title}
          lead={`Won only in this game: ${statsText(statsOf(profile, [collection]))}.`}
          exhibits={exhibitsOf(collection)}
          origin={origin}
        />
      ))}
      {(hasTreasure ? [treasures, deeds] : [deeds, treasures]).map((shelf) => (
        <Shelf key={shelf.title} {...shelf} origin={origin} />
      ))}
      <Claimed collections={collections} />
    </Screen>
  );
}

/** The room, or the page of the unlocked trophy that the query names. */
export function TrophyRoom({ query }: { readonly query: URLSearchParams }): ReactNode {
  const profile = useProfile();
  const collections = useCollections();
  if (collections === undefined) return <Loading />;
  const origin = {
    from: query.get('from') ?? undefined,
    result: query.has('result'),
    room: query.get('room') ?? undefined,
  };
  const owned = collections
    .flatMap(exhibitsOf)
    .filter(({ collection, trophy }) => copiesOf(profile, collection.id, trophy.number) > 0);
  const at = owned.findIndex(
    ({ collection, trophy }) => collection.id === query.get('in') && String(trophy.number) === query.get('number'),
  );
  if (at >= 0) return <TrophyPage owned={owned} at={at} origin={origin} />;
  return <Shelves collections={collections} origin={origin} />;
}
