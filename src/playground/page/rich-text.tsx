import { type ComponentChild, h } from 'preact';
import { useMemo } from 'preact/hooks';
import { SECOND } from '../../base/time.ts';
import { useNow } from './clock.tsx';
import { Link } from './link.tsx';
import { type Markup, parseMarkdown } from './markdown.ts';
import { Spoiler } from './media.tsx';
import { type Room, useRoom } from './room.ts';
import { formatTimestamp } from './time.ts';

function Timestamp({ seconds, style }: { seconds: number; style: string }) {
  const now = useNow(style === 'R');
  const locale = useRoom().scene.locales.player;
  const instant = seconds * SECOND;
  return <time title={formatTimestamp(instant, 'F', now, locale)}>{formatTimestamp(instant, style, now, locale)}</time>;
}

function draw(node: Markup, room: Room): ComponentChild {
  if (typeof node === 'string') return node;
  const children = 'children' in node ? node.children.map((child) => draw(child, room)) : [];
  switch (node.kind) {
    case 'tag':
      return h(node.tag, null, children);
    case 'spoiler':
      return <Spoiler>{children}</Spoiler>;
    case 'link':
      return <Link url={node.url}>{children}</Link>;
    case 'user':
      return <span class="mention">@{room.scene.people.find(({ id }) => id === node.id)?.name ?? 'unknown-user'}</span>;
    case 'role':
      return <span class="mention">@{room.scene.roles.find(({ id }) => id === node.id)?.name ?? 'unknown-role'}</span>;
    case 'channel': {
      const channel = room.scene.channels.find(({ id }) => id === node.id);
      return (
        <button type="button" class="mention" onClick={() => channel && room.goTo(channel)}>
          #{channel?.name ?? 'unknown'}
        </button>
      );
    }
    case 'command':
      return (
        <button type="button" class="mention" onClick={() => room.typeCommand(node.name)}>
          /{node.name}
        </button>
      );
    case 'time':
      return <Timestamp seconds={node.seconds} style={node.style} />;
  }
}

export function RichText({ text }: { text: string }) {
  const room = useRoom();
  const nodes = useMemo(() => parseMarkdown(text), [text]);
  return <div class="rich-text">{nodes.map((node) => draw(node, room))}</div>;
}
