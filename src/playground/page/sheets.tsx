/** The lists that open over the chat: a channel's pinned messages, and the server's events. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useNow } from './clock.tsx';
import { Icon } from './icon.tsx';
import { MessageView } from './message.tsx';
import { RichText } from './rich-text.tsx';
import { pinsHere, useTab } from './tab.ts';
import { formatTimestamp } from './time.ts';

function Sheet({ title, children }: { title: string; children: ComponentChildren[] }) {
  const { showSheet } = useTab();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" aria-label={title} onClose={() => showSheet(null)}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="icon-button" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </header>
      <ul>{children.length > 0 ? children : <li>There are none.</li>}</ul>
    </dialog>
  );
}

export function Pins() {
  const tab = useTab();
  return (
    <Sheet title="Pinned messages">
      {pinsHere(tab).map((message) => (
        <li key={message.id} class="pin">
          <div inert>
            <MessageView message={message} />
          </div>
          <button type="button" class="button secondary" onClick={() => tab.goTo(tab.channel, message.id)}>
            Jump
          </button>
        </li>
      ))}
    </Sheet>
  );
}

export function useEvents() {
  const now = useNow();
  return useTab().scene.events.filter(({ endsAt }) => endsAt > now);
}

export function Events() {
  const locale = useTab().scene.locales.player;
  const now = useNow();
  return (
    <Sheet title="Events">
      {useEvents().map(({ id, name, description, location, startsAt }) => (
        <li key={id} class="event">
          <p class="when" data-live={startsAt <= now}>
            <Icon name="event" />
            {startsAt <= now
              ? 'Happening now'
              : `${formatTimestamp(startsAt, 'F', now, locale)} · ${formatTimestamp(startsAt, 'R', now, locale)}`}
          </p>
          <h3>{name}</h3>
          <RichText text={description} />
          <footer>
            <Icon name="place" /> <RichText text={location} />
          </footer>
        </li>
      ))}
    </Sheet>
  );
}
