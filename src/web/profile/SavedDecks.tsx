import './profile.css';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { capitalise, quote, series } from '../../core/words.ts';
import { decksOn, deleteDeck, hasCards, hasName, type Shelf, saveDeck } from '../../profile/decks.ts';
import type { SavedDeck } from '../../profile/profile.ts';
import type { OpenGame } from '../open-game.ts';
import { goInstead } from '../router.ts';
import { deckLink, isComplete, type Plan } from '../screens/plan.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { askToPersist, updateProfile, useProfile } from './store.ts';

const LONGEST_NAME = 40;

interface SaveProps {
  readonly shelf: Shelf;
  readonly cards: readonly string[];
  onClose(): void;
}

function SaveDialog({ shelf, cards, onClose }: SaveProps): ReactNode {
  const { saved } = decksOn(useProfile(), shelf);
  const twin = saved.find((deck) => hasCards(deck, cards));
  const [typed, setTyped] = useState(twin?.name ?? '');
  const [form, effects] = [useId(), useId()];
  const name = typed.trim();
  const namesake = saved.find((deck) => deck !== twin && hasName(deck, name));

  function save(event: FormEvent): void {
    event.preventDefault();
    if (name === '') return;
    askToPersist();
    void updateProfile((profile) => saveDeck(profile, shelf, { name, cards })).then(onClose);
  }

  return (
    <Dialog
      title={twin ? 'Rename this deck' : 'Save this deck'}
      dismiss="Cancel"
      onClose={onClose}
      actions={
        <Button type="submit" form={form} kind={namesake ? 'danger' : 'primary'} blockedBy={name ? undefined : effects}>
          {namesake ? 'Replace' : 'Save'}
        </Button>
      }
    >
      <form id={form} className="deck-name" onSubmit={save}>
        <label>
          Deck name
          <input type="text" value={typed} maxLength={LONGEST_NAME} onChange={({ target }) => setTyped(target.value)} />
        </label>
      </form>
      <p id={effects} role="status">
        {name === '' && 'Type a name for it.'}
        {namesake && `This replaces your other deck called ${quote(namesake.name)}.`}
      </p>
    </Dialog>
  );
}

interface SavedDecksProps {
  readonly open: OpenGame;
  readonly plan: Plan;
  /** The card ids in the address. Some may have left the game. */
  readonly asked: readonly string[];
  /** The id of the text that says how many cards are missing or extra. */
  readonly status: string;
}

/** Saves the deck being built, and brings back those saved for its mode. */
export function SavedDecks({ open, plan, asked, status }: SavedDecksProps): ReactNode {
  const { key, game } = open;
  const { mode } = plan;
  const shelf = { key, mode: mode.id };
  const { saved, last } = decksOn(useProfile(), shelf);
  const [dialog, setDialog] = useState<'save' | 'list'>();
  const close = (): void => setDialog(undefined);
  const titles = new Map(mode.ruleset.pool.map((card) => [game.cards[card].id, game.cards[card].title]));
  const cards = plan.deck.map((card) => game.cards[card].id);
  const twin = saved.find((deck) => hasCards(deck, cards));
  const isLast = cards.length > 0 && hasCards({ cards: last }, cards);

  function goneFrom(ids: readonly string[]): ReactNode {
    const gone = ids.filter((id) => !titles.has(id)).map((id) => quote(capitalise(id)));
    if (gone.length === 0) return null;
    return (
      <p
        className="warning"
        role="status"
      >{`${series(gone)} ${gone.length === 1 ? 'is' : 'are'} no longer in ${mode.name}.`}</p>
    );
  }

  function load(deck: SavedDeck): void {
    goInstead(deckLink(open, mode, deck.cards));
    close();
  }

  return (
    <section className="panel actions saved-decks" aria-label="Saved decks">
      <p role="status">{twin ? <strong>{twin.name}</strong> : isLast ? 'Your last deck' : 'New deck'}</p>
      <Button blockedBy={isComplete(plan) ? undefined : status} onClick={() => setDialog('save')}>
        {twin ? 'Rename' : 'Save deck'}
      </Button>
      <Button onClick={() => setDialog('list')}>My decks ({saved.length})</Button>
      <Button onClick={() => goInstead(deckLink(open, mode, []))}>Clear</Button>
      {goneFrom(asked)}
      {dialog === 'save' && <SaveDialog shelf={shelf} cards={cards} onClose={close} />}
      {dialog === 'list' && (
        <Dialog title={`My ${mode.name} decks`} onClose={close}>
          {saved.length === 0 && <p>None yet. Choose your cards, then press Save deck to keep them for next time.</p>}
          <ul className="rows">
            {saved.map((deck) => (
              <li key={deck.name}>
                <div className="row-words">
                  <strong>{deck.name}</strong>
                  <p>{deck.cards.flatMap((id) => titles.get(id) ?? []).join(', ')}</p>
                  {goneFrom(deck.cards)}
                </div>
                <div className="actions">
                  <Button kind="primary" aria-label={`Use ${deck.name}`} onClick={() => load(deck)}>
                    Use
                  </Button>
                  <Confirm
                    label="Delete"
                    subject={deck.name}
                    question="Delete this deck?"
                    yes="Yes, delete"
                    onConfirm={() => updateProfile((profile) => deleteDeck(profile, shelf, deck.name))}
                  >
                    {quote(deck.name)} will be gone from your saved decks.
                  </Confirm>
                </div>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </section>
  );
}
