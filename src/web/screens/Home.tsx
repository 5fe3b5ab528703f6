import './home.css';
import type { ReactNode } from 'react';
import { type GameListing, LIST_PATH, USUAL_URL } from '../../server/published.ts';
import { sceneOf } from '../boards/registry.ts';
import { EDITION, HAS_SERVER, HAS_STUDIO } from '../edition.ts';
import { fetchText } from '../fetch-text.ts';
import { WayBack } from '../online/WayBack.tsx';
import { useProfile } from '../profile/store.ts';
import { useReloads } from '../Reloads.tsx';
import { CREDITS, gameLink, joinLink, settingsLink, studioLink, trophyLink } from '../router.ts';
import { InstallButton, NewVersion, OfflineStatus } from '../site/controls.tsx';
import { HOME_THEME, useMusic } from '../sound/sound.ts';
import { OpenTrades } from '../trade/OpenTrades.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Fan } from '../ui/Card.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Scene } from '../ui/Scene.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useLoaded } from '../use-loaded.ts';
import { QuitButton } from './Quit.tsx';

function Tile({ id, title, description, ruleset, cover }: GameListing): ReactNode {
  return (
    <a className="plaque tile" href={gameLink(id)}>
      <span className="tile-art">
        <Scene art={sceneOf(ruleset)} />
        <Fan faces={cover} unhurried />
      </span>
      <h2>{title}</h2>
      <p>{description}</p>
      <span className="button primary">
        <Icon name="play" />
        Open
      </span>
    </a>
  );
}

/** A browser keeps a profile for each address, so an empty one here may not mean a new player. */
function OtherAddress(): ReactNode {
  const { games, trophies } = useProfile();
  const isEmpty = Object.keys({ ...games, ...trophies.copies }).length === 0;
  // A site or a file has an address of its own by nature, and so has the server of a friend.
  const couldBeUsual = (HAS_SERVER || EDITION === 'program') && location.hostname === new URL(USUAL_URL).hostname;
  if (!isEmpty || !couldBeUsual || `${location.origin}/` === USUAL_URL) return null;
  return (
    <p className="panel other-address">
      Played before? Each address has its own profile, and this one is empty. Export yours in Settings at the address
      you used (usually {USUAL_URL}), then import it here.
    </p>
  );
}

export function Home(): ReactNode {
  useMusic(HOME_THEME);
  const games = useLoaded(async () => JSON.parse(await fetchText(LIST_PATH)) as GameListing[], String(useReloads()));
  return (
    <Screen title="Cardwright" lead="Choose a game to play." scene="night" className="home">
      <div className="home-corner">
        {HAS_SERVER && (
          <LinkButton href={joinLink()} icon="people">
            Join with a code
          </LinkButton>
        )}
        {EDITION === 'program' && <QuitButton />}
        <InstallButton />
      </div>
      <NewVersion />
      <WayBack />
      <OpenTrades pressing />
      <OtherAddress />
      <ul className="tiles">
        {games?.map((game) => (
          <li key={game.id}>
            <Tile {...game} />
          </li>
        ))}
      </ul>
      <nav className="actions" aria-label="Your profile">
        <LinkButton href={trophyLink()} icon="trophy">
          Trophy Room
        </LinkButton>
        <LinkButton href={settingsLink()} icon="sliders">
          Settings
        </LinkButton>
      </nav>
      {HAS_STUDIO && (
        <LinkButton href={studioLink()} icon="pencil">
          Studio: make your own game
        </LinkButton>
      )}
      <footer>
        <OfflineStatus />
        <p>Card pictures from game-icons.net, by Lorc, Delapouite and others (CC BY 3.0).</p>
        <LinkButton href={CREDITS}>Credits</LinkButton>
      </footer>
    </Screen>
  );
}
