import { useEffect, useState } from 'react';
import { HOSTING_PATH, type Hosting } from '../../online/protocol.ts';

const ASK_AGAIN_MS = 3000;
const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

async function askServer(): Promise<Hosting> {
  const response = await fetch(HOSTING_PATH, { cache: 'no-cache' });
  // A plain web host has the app, and no such file.
  if (response.status === 404) return { online: false, addresses: [] };
  const hosting: Hosting = await response.json();
  // The address that this page came by is known to work, through any proxy or router on the way.
  return THIS_COMPUTER.test(location.hostname)
    ? hosting
    : { ...hosting, addresses: [new URL('.', location.href).href] };
}

/** Undefined until the server has said. While friends cannot get in, it keeps asking, and so notices a restart. */
export function useHosting(): Hosting | undefined {
  const [hosting, setHosting] = useState<Hosting>();
  const settled = hosting !== undefined && (!hosting.online || hosting.addresses.length > 0);
  useEffect(() => {
    if (settled) return undefined;
    const ask = (): void => void askServer().then(setHosting, () => undefined);
    const timer = setInterval(ask, ASK_AGAIN_MS);
    ask();
    return () => clearInterval(timer);
  }, [settled]);
  return hosting;
}
