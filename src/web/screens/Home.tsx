import './home.css';
import type { ReactNode } from 'react';
import { type GameListing, LIST_PATH, USUAL_URL } from '../../server/published.ts';
import { sceneOf } from '../boards/registry.ts';
import { fetchText, isSharedFile } from '../fetch-text.ts';
import { WayBack } from '../online/WayBack.tsx';
import { useProfile } from '../profile/store.ts';
import { useReloads } from '../Reloads.tsx';
import { gameLink, joinLink, settingsLink, studioLink, trophyLink } from '../router.ts';
import { HOME_THEME, useMusic } from '../sound/sound.ts';
import { OpenTrades } from '../trade/OpenTrades.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Fan } from '../ui/Card.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Scene } from '../ui/Scene.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useLoaded } from '../use-loaded.ts';

function Tile({ id, title, description, ruleset, cover }: GameListing): ReactNode {
  return (
    <a className="plaque tile" href={gameLink(id)}>
      <span className="tile-art">
        <Scene art={sceneOf(ruleset)} />
        <Fan faces={cover} />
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
  if (!isEmpty || isSharedFile() || `${location.origin}/` === USUAL_URL) return null;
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
      {!isSharedFile() && (
        <div className="home-join">
          <LinkButton href={joinLink()} icon="people">
            Join with a code
          </LinkButton>
        </div>
      )}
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
      {!isSharedFile() && (
        <LinkButton href={studioLink()} icon="pencil">
          Studio: make your own game
        </LinkButton>
      )}
      <footer>Card pictures from game-icons.net, by Lorc, Delapouite and others (CC BY 3.0).</footer>
    </Screen>
  );
}
