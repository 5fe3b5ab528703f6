import type { ReactNode } from 'react';
import { baseSvg } from '../../../art/pieces.ts';
import { capitalise } from '../../../core/words.ts';
import { LADDER_RUNGS, nextRung, rungAt, starterAt } from '../../../lab/generate/ladder.ts';
import { ladderDuel } from '../../../profile/fleet/plan.ts';
import { MERCENARY_RUNG } from '../../../profile/fleet/rewards.ts';
import { budgetAt } from '../../../rulesets/armada/fleet/terms.ts';
import { Figures } from '../../profile/Figures.tsx';
import { goInstead } from '../../router.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Sprite } from '../../ui/Sprite.tsx';
import type { BerthProps, RoomProps } from '../berth.ts';
import { colorsIn } from '../faces.ts';
import { sameRoomLink } from '../links.ts';
import { Chips } from '../parts/Chips.tsx';
import { Room } from '../parts/Room.tsx';
import { LaunchBar } from './LaunchBar.tsx';
import { LoadoutPicker } from './LoadoutPicker.tsx';

const RUNGS = Array.from({ length: LADDER_RUNGS }, (_, at) => at + 1);

function Opponent({ berth: { fleet, progress }, rung }: BerthProps & { readonly rung: number }): ReactNode {
  const { name, bot, power, level } = rungAt(rung);
  const [color] = colorsIn(fleet, starterAt(fleet, rung)?.cards ?? []);
  const prize = `Your first win here gives twice the reward${rung % MERCENARY_RUNG === 0 ? ', and a mercenary' : ''}.`;
  return (
    <div className="bay-opponent">
      <Sprite className="bay-ship" of={[color, name]} draw={() => baseSvg(color, name)} />
      <div>
        <h2>{name}</h2>
        <Figures
          className="bay-figures"
          figures={[
            ['Faction', fleet.factions.find((faction) => faction.color === color)?.name ?? 'Mixed'],
            ['Skill', capitalise(bot)],
            ['Deck power', `${power} of ${rungAt(LADDER_RUNGS).power}`],
            ['Flagship budget', budgetAt(fleet.terms, level)],
          ]}
        />
      </div>
      <p className="bay-hint">{rung <= progress.rung ? 'Beaten. Fight again for the usual reward.' : prize}</p>
    </div>
  );
}

export function Ladder({ berth, query }: RoomProps): ReactNode {
  const { open, progress } = berth;
  const next = nextRung(progress.rung);
  const rung = RUNGS.find((one) => String(one) === query.get('rung')) ?? next;
  const choices = RUNGS.map((value) => {
    const state = value <= progress.rung ? 'beaten' : value === next ? 'next' : 'locked';
    return {
      value,
      label: `Rung ${value}, ${state}`,
      art: (
        <span className="bay-rung" data-state={state} aria-hidden="true">
          {value}
          <Icon name={state === 'beaten' ? 'check' : state === 'next' ? 'swords' : 'lock'} />
        </span>
      ),
    };
  });
  return (
    <Room berth={berth} query={query} title="The ladder" lead="The higher you climb, the harder they fight.">
      <div className="bay-columns">
        <section className="panel bay-stack bay-ladder" aria-label="Opponents">
          <Opponent berth={berth} rung={rung} />
          <Chips
            legend={`${progress.rung} of ${LADDER_RUNGS} beaten`}
            look="pictures"
            choices={choices}
            value={rung}
            onChange={(chosen) => goInstead(sameRoomLink(open, query, { rung: String(chosen) }))}
          />
        </section>
        <LoadoutPicker berth={berth} flagships back={String(query)} />
      </div>
      <LaunchBar
        berth={berth}
        summary={`Rung ${rung}: ${rungAt(rung).name}.`}
        obstacle={rung > next ? `Rung ${rung} is locked. Beat rung ${next} next.` : undefined}
        duel={(latest) => ladderDuel(open.game, latest, rung)}
      />
    </Room>
  );
}
