import { useEffect, useEffectEvent, useState } from 'react';

/**
 * The result of `load`, which runs again whenever `key` changes. The last result stays until the next arrives, so
 * nothing flashes. A failure is thrown to the nearest `FailureBoundary`.
 */
export function useLoaded<Value>(load: () => Promise<Value>, key: string = ''): Value | undefined {
  const [state, setState] = useState<{ value?: Value; error?: unknown }>({});
  const run = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    run().then(
      (value) => wanted && setState((last) => (last.value === value && last.error === undefined ? last : { value })),
      (error) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  if (state.error !== undefined) throw state.error;
  return state.value;
}
