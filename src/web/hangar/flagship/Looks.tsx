import { type ReactNode, useState } from 'react';
import { paletteOf, tinted, tone } from '../../../art/palette.ts';
import { flagshipPictures } from '../../../rulesets/armada/fleet/flagship.ts';
import type { Blueprint } from '../../../rulesets/armada/fleet/fleet.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useCardFilter } from '../cards/use-filter.tsx';
import { plainFace, useFlagshipFace } from '../faces.ts';
import { Ship } from '../parts/Art.tsx';
import { Chips } from '../parts/Chips.tsx';
import { NameField } from '../parts/NameField.tsx';
import type { BenchProps } from './bench.ts';

const HUES = {
  Red: 0,
  Orange: 25,
  Gold: 48,
  Lime: 85,
  Green: 130,
  Teal: 170,
  Sky: 195,
  Blue: 220,
  Indigo: 250,
  Violet: 280,
  Pink: 320,
};

const TINTS = [
  { value: null, label: 'No tint', art: <Icon name="cross" /> },
  ...Object.entries(HUES).map(([label, value]) => ({
    value,
    label,
    art: <span className="bay-swatch" style={{ background: tone(tinted(paletteOf(), value)) }} />,
  })),
];

function PictureChoice({ berth, tryEdit, take, onClose }: BenchProps & { onClose(): void }): ReactNode {
  const { open, fleet, standing, flagship } = berth;
  const allowed = flagshipPictures(fleet, standing).map(({ id }) => fleet.blueprints.get(id) as Blueprint);
  const { shown, filters, pager } = useCardFilter(berth, allowed, 'pictures');
  function choose(picture: string): void {
    take(tryEdit({ set: { picture } }));
    onClose();
  }
  return (
    <Dialog title="Choose a picture" onClose={onClose}>
      <p className="bay-hint">Any card that you have collected will do, except a legend.</p>
      {filters}
      <ul className="bay-pictures">
        {shown.map((blueprint) => {
          const { id, title } = blueprint.card;
          return (
            <li key={id}>
              <button type="button" aria-pressed={id === flagship.picture} onClick={() => choose(id)}>
                <Ship face={plainFace(open, blueprint)} unhurried />
                {title}
              </button>
            </li>
          );
        })}
      </ul>
      {pager}
    </Dialog>
  );
}

export function Looks(bench: BenchProps): ReactNode {
  const { berth, tryEdit, take } = bench;
  const { flagship } = berth;
  const [choosing, setChoosing] = useState(false);
  function rename(name: string): string | undefined {
    const { design, refusal } = tryEdit({ set: { name } });
    if (design !== undefined) take({ design }, 'name');
    return refusal;
  }
  return (
    <>
      <NameField name={flagship.name} rename={rename} />
      <div className="bay-paintshop">
        <Ship face={useFlagshipFace(berth)} />
        <div className="bay-stack">
          <Button icon="image" onClick={() => setChoosing(true)}>
            Choose a picture
          </Button>
          <label className="tickbox">
            <input
              type="checkbox"
              checked={flagship.flip}
              onChange={() => take(tryEdit({ set: { flip: !flagship.flip } }))}
            />
            Flip it left to right
          </label>
          <p className="bay-hint">Looks are free: they add nothing to the score.</p>
        </div>
      </div>
      <Chips<number | null>
        legend="Tint"
        look="pictures"
        choices={TINTS}
        value={flagship.tint}
        onChange={(tint) => take(tryEdit({ set: { tint } }), 'tint')}
      />
      {choosing && <PictureChoice {...bench} onClose={() => setChoosing(false)} />}
    </>
  );
}
