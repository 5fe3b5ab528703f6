import './invitation.css';
import { type ReactNode, useId, useMemo } from 'react';
import { renderSVG } from 'uqr';
import { DEFAULT_PORT } from '../../server/published.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { useHosting } from './hosting.ts';

function QrCode({ text }: { readonly text: string }): ReactNode {
  const picture = useMemo(() => encodeURIComponent(renderSVG(text, { ecc: 'M', border: 4 })), [text]);
  return <img className="qr-code" src={`data:image/svg+xml,${picture}`} alt="QR code of the link" />;
}

function ShutIn(): ReactNode {
  const port = Number(location.port || 80);
  const command = `npx cardwright serve --host 0.0.0.0${port === DEFAULT_PORT ? '' : ` --port ${port}`}`;
  return (
    <div className="shut-in">
      <p>
        <strong>Only this computer can join for now.</strong> To let in friends on your Wi-Fi:
      </p>
      <ol>
        <li>In the window where Cardwright was started, press Ctrl+C to stop it.</li>
        <li>
          Start it again with this. If you named a game of your own, name it again. <code>{command}</code>
        </li>
        <li>Keep this page open. It carries on by itself, and shows what to send.</li>
      </ol>
    </div>
  );
}

interface InvitationProps {
  readonly code: string;
  /** Within the app: `#/…`. */
  readonly link: string;
  readonly heading?: string;
}

/** The three ways for a friend to come in: a QR code, a link and a code. */
export function Invitation({ code, link, heading = 'Invite a friend' }: InvitationProps): ReactNode {
  const hosting = useHosting();
  const id = useId();
  const [address, ...others] = hosting?.addresses ?? [];
  const { href, origin, pathname } = new URL(link, address ?? location.href);
  return (
    <section className="invite" aria-labelledby={id}>
      <h2 id={id}>{heading}</h2>
      {hosting && address === undefined && <ShutIn />}
      {address !== undefined && (
        <figure>
          <QrCode text={href} />
          <figcaption>They can point a phone’s camera at this.</figcaption>
        </figure>
      )}
      <div className="invite-ways">
        <p>
          {address === undefined ? 'The link:' : 'Or send them this link:'} <code className="invite-link">{href}</code>
        </p>
        <CopyButton text={href} noun="link" />
        <p>
          Or they open <code>{`${origin}${pathname}`.replace(/\/$/, '')}</code>, press “Join with a code” and type:
        </p>
        <p className="invite-code">
          <span>{code.slice(0, code.length / 2)}</span> <span>{code.slice(code.length / 2)}</span>
        </p>
      </div>
      {others.length > 0 && (
        <p className="invite-others">
          If that address does not open, try <code>{others.join(' or ')}</code>
        </p>
      )}
    </section>
  );
}
