import './rewards.css';
import type { ReactNode } from 'react';
import { tally } from '../../core/tally.ts';
import { LADDER_RUNGS } from '../../lab/generate/ladder.ts';
import { rungOf } from '../../profile/fleet/plan.ts';
import { owned } from '../../profile/fleet/progress.ts';
import type { Reward } from '../../profile/fleet/types.ts';
import { medalsOf } from '../../rulesets/armada/fleet/flagship.ts';
import { mercenaryFaults } from '../../rulesets/armada/fleet/mercenary.ts';
import { budgetAt } from '../../rulesets/armada/fleet/terms.ts';
import type { SummaryProps } from '../boards/board.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { type BerthProps, useBerth } from './berth.ts';
import { CardTile } from './cards/CardTile.tsx';
import { blueprintsOf } from './cards/catalogue.tsx';
import { MercenaryTile } from './cards/Mercenaries.tsx';
import { plainFace } from './faces.ts';
import { nameMedal } from './flagship/Medals.tsx';
import { roomLink } from './links.ts';
import { ComponentArt, MedalArt } from './parts/Art.tsx';
import { LevelBar } from './parts/LevelBar.tsx';

interface RewardProps extends BerthProps {
  readonly reward: Reward;
}

function Cards({ berth, reward: { cards, mercenary } }: RewardProps): ReactNode {
  const { open, fleet, progress } = berth;
  const copies = tally(cards);
  if (cards.length === 0 && mercenary === undefined) return null;
  return (
    <ul className="bay-spoils" aria-label="Cards won">
      {blueprintsOf(fleet, copies.keys()).map((one) => {
        const [won, held] = [copies.get(one.card.id), owned(progress, one.card.id)];
        return (
          <CardTile key={one.card.id} face={plainFace(open, one)} price={one.price}>
            <span>{won === held ? <mark>New{won > 1 && ` × ${won}`}</mark> : `${held} owned`}</span>
          </CardTile>
        );
      })}
      {mercenary && mercenaryFaults(fleet, mercenary).length === 0 && (
        <MercenaryTile berth={berth} mercenary={mercenary}>
          <span>
            <mark>Mercenary</mark>
          </span>
        </MercenaryTile>
      )}
    </ul>
  );
}

export function Gains({ berth, reward }: RewardProps): ReactNode {
  const { fleet, progress, standing } = berth;
  const { kind, rung, experience, components, modules, medals } = reward;
  const [was, level] = reward.levels;
  if (kind === 'conceded')
    return <p>A duel earns nothing if you give it up, or if the others do so at its very start.</p>;
  return (
    <>
      <h2>+{experience} experience</h2>
      {kind === 'fallen' && <p>The reward is smaller, as your base fell.</p>}
      {rung !== undefined && <p>Your first win on rung {rung} doubles the reward.</p>}
      <LevelBar experience={progress.experience} />
      {level > was && (
        <p className="bay-promotion">
          <Icon name="up" /> Level up! Your flagship’s budget is now {budgetAt(fleet.terms, level)}.
        </p>
      )}
      <Cards berth={berth} reward={reward} />
      <ul className="bay-purse" aria-label="Also won">
        {Object.entries(components).map(([name, count]) => (
          <li key={name}>
            <ComponentArt name={name} /> +{count} {name}
          </li>
        ))}
        {medalsOf(fleet, standing)
          .filter(({ id }) => medals.includes(id))
          .map((medal) => (
            <li key={`medal ${medal.id}`}>
              <MedalArt medal={medal} /> {nameMedal(fleet, medal)}
            </li>
          ))}
        {modules.map((id) => (
          <li key={`module ${id}`}>
            <Icon name="bolt" /> Flagship ability: {fleet.modules.get(id)?.name}
          </li>
        ))}
      </ul>
    </>
  );
}

/** What a duel gave. It only shows that: the profile took it in the change that ended the duel. */
export function Rewards({ open, replay }: Pick<SummaryProps, 'open' | 'replay'>): ReactNode {
  const berth = useBerth(open);
  const { reward, rung: beaten } = berth.progress;
  const above = (rungOf(replay) ?? LADDER_RUNGS) + 1;
  return (
    <section className="bay-rewards" aria-label="Rewards">
      {reward?.seed === replay.seed && <Gains berth={berth} reward={reward} />}
      <div className="actions">
        {above <= Math.min(LADDER_RUNGS, beaten + 1) && (
          <LinkButton
            kind={above > beaten ? 'primary' : 'plain'}
            icon="up"
            href={roomLink(open, 'ladder', { rung: String(above) })}
          >
            Next rung
          </LinkButton>
        )}
        <LinkButton href={roomLink(open)}>Hangar</LinkButton>
      </div>
    </section>
  );
}
