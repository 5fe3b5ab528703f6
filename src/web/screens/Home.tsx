import './home.css';
import type { ReactNode } from 'react';
import { type GameListing, LIST_PATH } from '../../server/published.ts';
import { sceneOf } from '../boards/registry.ts';
import { fetchText } from '../fetch-text.ts';
import { gameLink } from '../router.ts';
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

export function Home(): ReactNode {
  const games = useLoaded(async () => JSON.parse(await fetchText(LIST_PATH)) as GameListing[]);
  return (
    <Screen title="Cardwright" lead="Choose a game to play." scene="night" className="home">
      <ul className="tiles">
        {games?.map((game) => (
          <li key={game.id}>
            <Tile {...game} />
          </li>
        ))}
      </ul>
      <footer>Card pictures from game-icons.net, by Lorc, Delapouite and others (CC BY 3.0).</footer>
    </Screen>
  );
}
