import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { explain } from '../../ui/Failure.tsx';

interface NameDialogProps {
  readonly title: string;
  /** On the button that goes ahead. */
  readonly verb: string;
  readonly initial?: string;
  /** Names that one press takes, under a line that says what they are. */
  readonly offer?: { readonly lead: string; readonly names: readonly string[] };
  /** Any other buttons. */
  readonly actions?: ReactNode;
  /** If it throws, the dialog says why and stays open. */
  onName(name: string): void | Promise<void>;
  onClose(): void;
}

export function NameDialog({ title, verb, initial = '', offer, actions, onName, onClose }: NameDialogProps): ReactNode {
  const [name, setName] = useState(initial);
  const [fault, setFault] = useState('');
  const form = useId();
  async function take(chosen: string): Promise<void> {
    if (chosen === '') return setFault('Type a name.');
    try {
      await onName(chosen);
      onClose();
    } catch (error) {
      setFault(explain(error));
    }
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    void take(name.trim());
  }
  return (
    <Dialog
      title={title}
      dismiss="Cancel"
      onClose={onClose}
      actions={
        <>
          {actions}
          <Button kind="primary" type="submit" form={form}>
            {verb}
          </Button>
        </>
      }
    >
      <form id={form} className="studio-form" onSubmit={submit}>
        <label>
          Name
          <input
            type="text"
            value={name}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        {fault !== '' && (
          <p className="studio-fault" role="alert">
            {fault}
          </p>
        )}
        {offer !== undefined && offer.names.length > 0 && (
          <>
            <p>{offer.lead}</p>
            <div className="studio-chips">
              {offer.names.map((offered) => (
                <Button key={offered} icon="plus" onClick={() => void take(offered)}>
                  {offered}
                </Button>
              ))}
            </div>
          </>
        )}
      </form>
    </Dialog>
  );
}
