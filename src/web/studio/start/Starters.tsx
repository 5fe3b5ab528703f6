import { type ReactNode, useState } from 'react';
import { capitalise } from '../../../core/words.ts';
import { RULESETS } from '../../../rulesets/registry.ts';
import { type GameListing, STARTERS_PATH, starterPath } from '../../../server/published.ts';
import { withNewShareId } from '../../../sheets/share-id.ts';
import { sceneOf } from '../../boards/registry.ts';
import { fetchFile, fetchText } from '../../fetch-text.ts';
import { Button } from '../../ui/Button.tsx';
import { Fan } from '../../ui/Card.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Options } from '../../ui/Options.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { useLoaded } from '../../use-loaded.ts';
import { blankGame } from '../project/blank.ts';
import type { Content } from '../project/content.ts';
import { withSetting } from '../project/edits.ts';
import { readArrival } from '../project/import.ts';
import { withSamples } from '../project/samples.ts';

interface StartersProps {
  /** Makes a project of what `make` gives, and opens it. */
  start(make: () => Promise<Content>): void;
}

async function copyOf({ id, key, title }: GameListing): Promise<Content> {
  const bytes = new Uint8Array(await (await fetchFile(starterPath(id))).arrayBuffer());
  const arrival = await readArrival([{ name: `${id}.zip`, size: bytes.length, read: async () => bytes }]);
  const { source, files } = (arrival as { content: Content }).content;
  const named = RULESETS.has(key) ? `My ${title}` : `${title} (copy)`;
  return { source: withNewShareId(withSetting(source, 'title', named)), files };
}

function BlankDialog({ games, start, onClose }: StartersProps & { games: GameListing[]; onClose(): void }): ReactNode {
  const choices = [...RULESETS.keys()].map((value) => {
    const model = games.find(({ key }) => key === value);
    return { value, label: model?.title ?? capitalise(value), note: model?.description ?? '' };
  });
  const [chosen, setChosen] = useState(choices[0].value);
  const ruleset = RULESETS.get(chosen);
  const create = (): void =>
    ruleset &&
    start(async () => ({ source: withNewShareId(withSamples(blankGame(ruleset, 'My game'))), files: new Map() }));
  return (
    <Dialog
      title="A blank game"
      dismiss="Cancel"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={create}>
          Create
        </Button>
      }
    >
      <Options legend="Whose rules does it play by?" choices={choices} value={chosen} onChange={setChosen} />
    </Dialog>
  );
}

/** A tile for each game that can be copied, and one for a blank game. */
export function Starters({ start }: StartersProps): ReactNode {
  const games = useLoaded(async () => JSON.parse(await fetchText(STARTERS_PATH)) as GameListing[]) ?? [];
  const [blank, setBlank] = useState(false);
  return (
    <>
      <ul className="starters">
        {games.map((game) => (
          <li key={game.id}>
            <button type="button" className="plaque" onClick={() => start(() => copyOf(game))}>
              <span className="starter-art">
                <Scene art={sceneOf(game.ruleset)} />
                <Fan faces={game.cover} unhurried />
              </span>
              <b>Copy {game.title}</b>
            </button>
          </li>
        ))}
        <li>
          <button type="button" className="plaque" onClick={() => setBlank(true)}>
            <span className="starter-art blank">
              <Icon name="plus" />
            </span>
            <b>Blank game</b>
          </button>
        </li>
      </ul>
      {blank && <BlankDialog games={games} start={start} onClose={() => setBlank(false)} />}
    </>
  );
}
