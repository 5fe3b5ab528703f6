import './builder.css';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { isError } from '../../../core/source.ts';
import { counted, fold } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Desk } from '../design/desk.ts';
import { previewOf } from '../project/preview.ts';
import { fieldsAt, namedRows, type RowPlace, usersOf } from '../project/rows.ts';
import { CardPreview } from '../ui/CardPreview.tsx';
import { effectNamed, unmarked } from '../words/candidates.ts';
import { abilityAt, newAbilityId, withAbility, withoutAbility } from './attach.ts';
import { Choice, Faults, type Sentence, Typed } from './Blank.tsx';
import { firstAbility, problemsOf, withWord } from './sentence.ts';

interface BuilderProps {
  readonly desk: Desk;
  /** The card that gets the ability. Without it, the designer picks one. */
  readonly card?: RowPlace;
  /** The id of the ability to change. Without it, a new one is made. */
  readonly ability?: string;
  onClose(): void;
}

const PEOPLE = /^(me|enemy|all players)$|all(y|ies)$|enemies$/;
/** Positions that name their cards outright, and so need no location. */
const PLACELESS = ['this', 'cause', 'foe', 'same', 'adjacent', 'ahead', 'behind', 'opposite'];

function Blanks({ sentence }: { readonly sentence: Sentence }): ReactNode {
  const { effect = '', position = '', location = '', values = '' } = sentence.fields;
  const definition = effectNamed(sentence.source, effect);
  const onPlayers = definition?.reach === 'players' && position === '';
  const placed = !PLACELESS.includes(fold(position)) || sentence.problems.some(({ column }) => column === 'location');
  return (
    <>
      <div className="clause">
        <Choice sentence={sentence} column="trigger" lead="When" />
      </div>
      <div className="clause">
        <Typed sentence={sentence} column="condition" lead="if" placeholder="(always)" />
      </div>
      <div className="clause">
        <Choice sentence={sentence} column="effect" lead="do" />
        {(definition?.values !== '' || values !== '') && (
          <Typed sentence={sentence} column="values" lead="with" placeholder="(nothing more)" />
        )}
        {definition && (
          <p className="studio-hint">
            {unmarked(`${definition.summary}${definition.values && ` It takes ${definition.values}.`}`)}
          </p>
        )}
      </div>
      <div className="clause">
        {!onPlayers && (
          <Choice
            sentence={sentence}
            column="position"
            lead="to"
            blank={PEOPLE.test(location) ? 'a player' : undefined}
          />
        )}
        {placed && (
          <Choice
            sentence={sentence}
            column="location"
            blank={onPlayers ? 'you (the usual)' : undefined}
            lead={onPlayers ? 'for' : PEOPLE.test(location) ? 'being' : 'in'}
          />
        )}
      </div>
      <div className="clause">
        <Typed sentence={sentence} column="filter" lead="only" placeholder="(any kind of card)" />
      </div>
      <div className="clause">
        <Typed sentence={sentence} column="modifiers" lead="and" placeholder="(no limit, chance or cost)" />
      </div>
    </>
  );
}

/** Writes one row of the abilities sheet as a sentence, and shows the card that it makes. */
export function AbilityBuilder({ desk, card: given, ability, onClose }: BuilderProps): ReactNode {
  const { state, icons, good } = desk;
  const { source } = state;
  const cards = useMemo(() => (given ? [] : namedRows(source, 'cards')), [source]);
  const [card, setCard] = useState(given ?? { sheet: 'cards', at: cards.at(-1)?.at ?? -1 });
  const [fields, setFields] = useState(() => {
    const at = abilityAt(source, ability);
    return at === undefined ? firstAbility(source, card) : fieldsAt(source, 'abilities', at);
  });
  const status = useId();
  const id = ability ?? newAbilityId(source, card, fields.effect ?? '');
  const written = useMemo(() => withAbility(source, card, id, fields), [source, card, id, fields]);
  const preview = useMemo(() => previewOf({ ...state, source: written }, card, icons, good), [written]);
  const problems = problemsOf(written, card, id, preview?.problems ?? []);
  const users = useMemo(() => usersOf(source, id).length, [source, id]);
  const bare = useMemo(() => (ability ? withoutAbility(source, card, ability) : source), [source, card]);
  const sentence: Sentence = {
    source,
    fields,
    problems,
    set: (column, word) => setFields(withWord(bare, card, fields, column, word)),
  };

  function save(): void {
    desk.change(ability ? 'change an ability' : 'add an ability', (now) => withAbility(now, card, id, fields));
    if (given === undefined) desk.goTo({ sheet: 'abilities', at: abilityAt(written, id) ?? 0, place: 0 }, 'show');
    onClose();
  }

  return (
    <Dialog
      title={ability ? 'Change the ability' : 'A new ability'}
      dismiss="Cancel"
      onClose={onClose}
      actions={
        <Button
          kind="primary"
          icon="check"
          blockedBy={problems.some(isError) || card.at < 0 ? status : undefined}
          onClick={save}
        >
          {ability && given ? 'Save' : 'Add to the card'}
        </Button>
      }
    >
      <div className="builder">
        <div className="sentence">
          {given === undefined && (
            <div className="clause">
              <label>
                <b>On</b>
                <select
                  value={card.at}
                  onChange={({ target }) => setCard({ sheet: 'cards', at: Number(target.value) })}
                >
                  {cards.map(({ at, name }) => (
                    <option key={at} value={at}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
            </div>
          )}
          <Blanks sentence={sentence} />
          <div id={status} className="builder-outcome" role="status">
            {card.at < 0 && <p>Add a card first.</p>}
            {!problems.some(isError) && (
              <p className="rules-text">{preview?.abilities.find((one) => one.id === id)?.text}</p>
            )}
            <Faults problems={problems} />
            {users > 1 && (
              <p className="studio-hint">{counted(users, 'card')} share this ability, and all will change.</p>
            )}
          </div>
        </div>
        {preview && <CardPreview preview={preview} />}
      </div>
    </Dialog>
  );
}
