import './credits.css';
import type { ReactNode } from 'react';
import { LICENCES_PATH, type Licence } from '../../share/edition.ts';
import { fetchText } from '../fetch-text.ts';
import { HOME } from '../router.ts';
import { Screen } from '../ui/Screen.tsx';
import { useLoaded } from '../use-loaded.ts';
import { ARTISTS } from './artists.ts';

const isFont = ({ name }: Licence): boolean => /^@(fontsource|expo-google-fonts)\/|-fonts-/.test(name);

function Notices({ licences }: { readonly licences: readonly Licence[] }): ReactNode {
  return (
    <ul>
      {licences.map(({ name, version, identifier, text }) => (
        <li key={`${name} ${version}`}>
          <details>
            <summary>
              <b>{name}</b> {version}, {identifier}
            </summary>
            <pre>{text}</pre>
          </details>
        </li>
      ))}
    </ul>
  );
}

export function Credits(): ReactNode {
  const licences = useLoaded(async () => JSON.parse(await fetchText(LICENCES_PATH)) as Licence[]) ?? [];
  return (
    <Screen
      title="Credits"
      lead="Cardwright is made with the work of these people."
      back={HOME}
      scene="night"
      className="credits"
    >
      <section className="panel" aria-label="Pictures">
        <h2>Pictures</h2>
        <p>
          The figures on cards and trophies come from game-icons.net, under the Creative Commons Attribution 3.0
          licence. Cardwright recolours, outlines and shades them.
        </p>
        <p>Icons made by {ARTISTS}.</p>
        <div className="credit-links">
          <a href="https://game-icons.net" target="_blank" rel="noreferrer">
            game-icons.net
          </a>
          <a href="https://creativecommons.org/licenses/by/3.0/" target="_blank" rel="noreferrer">
            CC BY 3.0
          </a>
        </div>
      </section>
      <section className="panel" aria-label="Fonts">
        <h2>Fonts</h2>
        <p>
          Titles are in Cinzel, and other text in Atkinson Hyperlegible Next. Each is by its project's authors, under
          the SIL Open Font License 1.1. Press a name to read its licence.
        </p>
        <Notices licences={licences.filter(isFont)} />
      </section>
      <section className="panel" aria-label="Software">
        <h2>Software</h2>
        <p>This copy holds the following. Press a name to read its licence.</p>
        <Notices licences={licences.filter((licence) => !isFont(licence))} />
      </section>
    </Screen>
  );
}
