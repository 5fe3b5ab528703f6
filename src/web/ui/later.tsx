import { type ComponentType, type ReactNode, startTransition, useEffect, useState } from 'react';

/**
 * A component whose code is fetched when it is first shown, with `waiting` in its place until then. A failure is thrown
 * to the nearest `FailureBoundary`. React's own `lazy` would keep `waiting` up for 300 ms, however soon the code came.
 */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  waiting: ReactNode = null,
): (props: Props) => ReactNode {
  let fetched: ComponentType<Props> | undefined;
  return function Later(props: Props): ReactNode {
    const [{ Shown, error }, setState] = useState<{ Shown?: ComponentType<Props>; error?: unknown }>({
      Shown: fetched,
    });
    useEffect(() => {
      if (Shown !== undefined) return;
      load().then(
        (loaded) => {
          fetched = loaded;
          // In slices, so that the tap which asked for it is painted first.
          startTransition(() => setState({ Shown: loaded }));
        },
        (failure) => setState({ error: failure }),
      );
    }, [Shown]);
    if (error !== undefined) throw error;
    return Shown === undefined ? waiting : <Shown {...props} />;
  };
}
