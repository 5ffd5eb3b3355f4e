import { useState } from 'preact/hooks';
import type { Breach } from '../../testing/discord/model.ts';
import { Icon } from './icon.tsx';
import { useTab } from './tab.ts';

/** What the bot sent that Discord would refuse, newest first. */
export function Breaches() {
  const { breaches } = useTab().scene;
  const [lastRead, setLastRead] = useState<Breach>();
  const unread = breaches.slice(lastRead ? breaches.indexOf(lastRead) + 1 : 0).reverse();
  if (unread.length === 0) return null;
  return (
    <section class="breaches" role="alert">
      <header>
        <Icon name="warning" />
        <h2>Discord would refuse {unread.length === 1 ? 'this request' : `these ${unread.length} requests`}</h2>
        <button
          type="button"
          class="icon-button"
          aria-label="Clear breaches"
          onClick={() => setLastRead(breaches.at(-1))}
        >
          <Icon name="close" />
        </button>
      </header>
      <ol>
        {unread.map(({ rule, method, path, status, code }, index) => (
          <li key={index}>
            {rule}
            <small>
              {method} {path} → {status}, code {code}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}
