import { useRef } from 'preact/hooks';
import type { PageChannel, Person } from '../protocol.ts';
import { Avatar, BotAvatar, Icon } from './icon.tsx';
import { useRoom } from './room.ts';

function ChannelLink({ channel }: { channel: PageChannel }) {
  const room = useRoom();
  const isOpen = channel.id === room.channel.id;
  const messages = room.scene.messages.filter(({ channelId }) => channelId === channel.id);
  const seen = useRef<Set<string> | null>(null);
  if (isOpen || !seen.current) seen.current = new Set(messages.map(({ id }) => id));
  const unread = messages.filter(({ id }) => !seen.current?.has(id));
  const alerts = unread.filter(({ pinged }) => channel.kind === 'dm' || pinged.includes(room.scene.me.id)).length;
  return (
    <li class={channel.kind}>
      <button
        type="button"
        class="entry"
        aria-current={isOpen}
        data-unread={unread.length > 0}
        onClick={() => room.goTo(channel)}
      >
        {channel.kind === 'dm' ? <BotAvatar /> : <Icon name={channel.kind} />}
        {channel.name}
        {alerts > 0 && <span class="badge">{alerts}</span>}
      </button>
    </li>
  );
}

function PlayerLink({ person }: { person: Person }) {
  const { scene, channel, playAs } = useRoom();
  const inNewTab = `Open a new tab as ${person.name}`;
  return (
    <li>
      <button type="button" class="entry" aria-current={person.id === scene.me.id} onClick={() => playAs(person.name)}>
        <Avatar person={person} />
        {person.name}
        {person.moderator && <Icon name="shield" />}
      </button>
      <a
        class="icon-button"
        href={`?${new URLSearchParams({ player: person.name, channel: channel.name })}`}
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

function SpeedSwitch() {
  const { scene, act } = useRoom();
  return (
    <button
      type="button"
      class="entry"
      role="switch"
      aria-checked={scene.isSlow}
      onClick={() => act({ kind: 'speed', isSlow: !scene.isSlow })}
    >
      <Icon name="slow" />
      Slow connection
      {scene.isSlow && <Icon name="tick" />}
    </button>
  );
}

export function Sidebar() {
  const { serverName, channels, people } = useRoom().scene;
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
      <h2>Text channels</h2>
      <ul>{links(false)}</ul>
      <h2>Direct messages</h2>
      <ul>{links(true)}</ul>
      <h2>Try</h2>
      <ul>
        <li>
          <SpeedSwitch />
        </li>
      </ul>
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
    </nav>
  );
}
