import './profile.css';
import './gallery.css';
import type { ReactNode } from 'react';
import { matchNoun } from '../../core/game.ts';
import { gameRecord, type PlayerRecord } from '../../profile/profile.ts';
import { matchesIn, resetPlayer, totalOf, winLossRatio } from '../../profile/statistics.ts';
import { sceneOf } from '../boards/registry.ts';
import type { OpenGame } from '../open-game.ts';
import { gameLink } from '../router.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Screen } from '../ui/Screen.tsx';
import { CardGallery } from './CardGallery.tsx';
import { ByDay, ByOpponent, Legend } from './Charts.tsx';
import { Figures } from './Figures.tsx';
import { Invitation } from './Invitation.tsx';
import { updateProfile, useProfile } from './store.ts';

function MatchRecord({ player }: { readonly player: PlayerRecord }): ReactNode {
  const total = totalOf(player);
  return (
    <>
      <Figures
        className="totals"
        figures={[
          ['Matches played', matchesIn(total)],
          ['Won', total.won],
          ['Lost', total.lost],
          ['Drawn', total.drawn],
          ['Wins per loss', winLossRatio(total)],
          ['Cards played', player.cardsPlayed],
        ]}
      />
      <div className="charts">
        <ByDay tallies={player.byDay} />
        <ByOpponent tallies={player.byOpponent} />
      </div>
    </>
  );
}

function YourRecord({ open }: { readonly open: OpenGame }): ReactNode {
  const { player } = gameRecord(useProfile(), open.key);
  const { Record = MatchRecord } = open.kit;
  if (matchesIn(totalOf(player)) === 0) {
    return (
      <Invitation open={open}>
        Your wins, losses and charts will appear here after your first {matchNoun(open.game)}.
      </Invitation>
    );
  }
  return (
    <>
      <Record open={open} player={player} />
      <div className="spread">
        <Legend />
        <Confirm
          label="Reset my record"
          question="Reset your record?"
          yes="Yes, reset"
          onConfirm={() => updateProfile((profile) => resetPlayer(profile, open.key))}
        >
          Your totals and charts in {open.game.title} go back to zero. Your card statistics, decks, history and trophies
          stay.
        </Confirm>
      </div>
    </>
  );
}

export function GalleryScreen({ open }: { readonly open: OpenGame }): ReactNode {
  const { id, game } = open;
  return (
    <Screen
      title="Gallery"
      lead={`Your record in ${game.title}, and every card.`}
      back={gameLink(id)}
      scene={sceneOf(game.ruleset)}
      className="gallery"
    >
      <section className="panel sheet" aria-label="Your record">
        <h2>Your record</h2>
        <YourRecord open={open} />
      </section>
      <CardGallery open={open} />
    </Screen>
  );
}
