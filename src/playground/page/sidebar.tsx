import { useRef } from 'preact/hooks';
import { LOCALES, UNSPOKEN } from '../locales.ts';
import type { PageAction, PageChannel, Person } from '../protocol.ts';
import { ClockControl } from './clock.tsx';
import { Avatar, BotAvatar, hueOf, Icon } from './icon.tsx';
import { useEvents } from './sheets.tsx';
import { useTab } from './tab.ts';

function ChannelLink({ channel }: { channel: PageChannel }) {
  const tab = useTab();
  const isOpen = channel.id === tab.channel.id;
  const messages = tab.scene.messages.filter(({ channelId }) => channelId === channel.id);
  const seen = useRef<Set<string> | null>(null);
  if (isOpen || !seen.current) seen.current = new Set(messages.map(({ id }) => id));
  const unread = messages.filter(({ id }) => !seen.current?.has(id));
  const alerts = unread.filter(({ pinged }) => channel.kind === 'dm' || pinged.includes(tab.scene.me.id)).length;
  return (
    <li class={channel.kind}>
      <button
        type="button"
        class="entry"
        aria-current={isOpen}
        data-unread={unread.length > 0}
        onClick={() => tab.goTo(channel)}
      >
        {channel.kind === 'dm' ? <BotAvatar /> : <Icon name={channel.kind} />}
        <span class="name">{channel.name}</span>
        {alerts > 0 && <span class="badge">{alerts}</span>}
      </button>
    </li>
  );
}

function PlayerLink({ person }: { person: Person }) {
  const { scene, channel, playAs } = useTab();
  const roles = scene.roles.filter(({ holders }) => holders.includes(person.id));
  const inNewTab = `Open a new tab as ${person.name}`;
  return (
    <li>
      <button
        type="button"
        class="entry"
        aria-label={person.name}
        aria-describedby={`roles-${person.id}`}
        aria-current={person.id === scene.me.id}
        onClick={() => playAs(person.name)}
      >
        <Avatar person={person} />
        <span>
          {person.name}
          <span class="roles" id={`roles-${person.id}`}>
            {roles.map(({ id, name }) => (
              <span key={id} style={{ '--hue': hueOf(id) }}>
                {name}
              </span>
            ))}
          </span>
        </span>
        {person.moderator && <Icon name="shield" />}
      </button>
      <a
        class="icon-button"
        href={`?${new URLSearchParams({ player: person.name, channel: channel.slug })}`}
        target="_blank"
        rel="noreferrer"
        aria-label={inNewTab}
        title={inNewTab}
      >
        <Icon name="outside" />
      </a>
    </li>
  );
}

function Switch({
  icon,
  label,
  isOn,
  action,
}: {
  icon: 'slow' | 'shield';
  label: string;
  isOn: boolean;
  action: PageAction;
}) {
  const { act } = useTab();
  return (
    <li>
      <button type="button" class="entry" role="switch" aria-checked={isOn} onClick={() => act(action)}>
        <Icon name={icon} />
        {label}
        {isOn && <Icon name="tick" />}
      </button>
    </li>
  );
}

function LocalePicker({ of, label }: { of: 'player' | 'server'; label: string }) {
  const { act, scene } = useTab();
  const pick = (value: string) =>
    act({ kind: 'locale', of, locale: LOCALES.find((each) => each === value) ?? 'en-GB' });
  return (
    <label class="locale">
      {label}
      <select value={scene.locales[of]} onChange={({ currentTarget }) => pick(currentTarget.value)}>
        {LOCALES.map((locale) => (
          <option key={locale} value={locale}>
            {new Intl.DisplayNames(locale, { type: 'language' }).of(locale)}
            {locale === UNSPOKEN && ' (not translated)'}
          </option>
        ))}
      </select>
    </label>
  );
}

function EventsLink() {
  const { showSheet } = useTab();
  const { length } = useEvents();
  if (length === 0) return null;
  return (
    <ul>
      <li>
        <button type="button" class="entry" onClick={() => showSheet('events')}>
          <Icon name="event" />
          {length === 1 ? '1 event' : `${length} events`}
        </button>
      </li>
    </ul>
  );
}

export function Sidebar() {
  const { serverName, channels, people, isSlow, hasExtras } = useTab().scene;
  const links = (areDms: boolean) =>
    channels
      .filter(({ kind }) => (kind === 'dm') === areDms)
      .map((channel) => <ChannelLink key={channel.id} channel={channel} />);
  return (
    <nav class="sidebar" aria-label="Channels and players">
      <header class="top brand">
        <BotAvatar />
        <b>Parlour</b>
        <span>{serverName}</span>
      </header>
      <EventsLink />
      <h2>Text channels</h2>
      <ul>{links(false)}</ul>
      <h2>Direct messages</h2>
      <ul>{links(true)}</ul>
      <section class="players">
        <h2>Play as</h2>
        <ul>
          {people
            .filter(({ bot }) => !bot)
            .map((person) => (
              <PlayerLink key={person.id} person={person} />
            ))}
        </ul>
      </section>
      <h2>Language</h2>
      <LocalePicker of="player" label="This player" />
      <p class="locale-note">For private replies. Public games follow the server’s language.</p>
      <LocalePicker of="server" label="The server" />
      <h2>Try</h2>
      <ClockControl />
      <ul>
        <Switch
          icon="shield"
          label="Extra permissions"
          isOn={hasExtras}
          action={{ kind: 'permit', hasExtras: !hasExtras }}
        />
        <Switch icon="slow" label="Slow connection" isOn={isSlow} action={{ kind: 'speed', isSlow: !isSlow }} />
      </ul>
    </nav>
  );
}
