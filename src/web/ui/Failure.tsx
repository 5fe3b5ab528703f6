import { Component, type ReactNode } from 'react';
import { InputError } from '../../core/errors.ts';
import { HOME } from '../router.ts';
import { Button } from './Button.tsx';
import { Screen } from './Screen.tsx';

export function Loading(): ReactNode {
  return (
    <main className="loading" aria-busy="true">
      Loading…
    </main>
  );
}

export function explain(error: unknown): string {
  return error instanceof InputError ? error.message : `Cardwright met a problem of its own: ${error}`;
}

function Failure({ error }: { readonly error: unknown }): ReactNode {
  return (
    <Screen title="That did not work" back={HOME} scene="storm">
      <div className="panel prose">
        <p role="alert">{explain(error)}</p>
        <Button kind="primary" onClick={() => location.reload()}>
          Try again
        </Button>
      </div>
    </Screen>
  );
}

interface BoundaryProps {
  /** The failure is forgotten when this changes. */
  readonly place: string;
  readonly children: ReactNode;
}

interface BoundaryState {
  readonly place?: string;
  readonly error?: unknown;
}

/** Shows whatever is thrown below it as a screen with a way out. */
export class FailureBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { error };
  }

  static getDerivedStateFromProps({ place }: BoundaryProps, state: BoundaryState): BoundaryState {
    return place === state.place ? state : { place, error: undefined };
  }

  override render(): ReactNode {
    return this.state.error === undefined ? this.props.children : <Failure error={this.state.error} />;
  }
}
