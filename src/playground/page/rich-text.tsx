import { type ComponentChild, h } from 'preact';
import { useMemo } from 'preact/hooks';
import { SECOND } from '../../base/time.ts';
import { useNow } from './clock.tsx';
import { Link } from './link.tsx';
import { type Markup, parseMarkdown } from './markdown.ts';
import { Spoiler } from './media.tsx';
import { type Tab, useTab } from './tab.ts';
import { formatTimestamp } from './time.ts';

function Timestamp({ seconds, style }: { seconds: number; style: string }) {
  const now = useNow(style === 'R');
  const locale = useTab().scene.locales.player;
  const instant = seconds * SECOND;
  return <time title={formatTimestamp(instant, 'F', now, locale)}>{formatTimestamp(instant, style, now, locale)}</time>;
}

function draw(node: Markup, tab: Tab): ComponentChild {
  if (typeof node === 'string') return node;
  const children = 'children' in node ? node.children.map((child) => draw(child, tab)) : [];
  switch (node.kind) {
    case 'tag':
      return h(node.tag, null, children);
    case 'spoiler':
      return <Spoiler>{children}</Spoiler>;
    case 'link':
      return <Link url={node.url}>{children}</Link>;
    case 'user':
      return <span class="mention">@{tab.scene.people.find(({ id }) => id === node.id)?.name ?? 'unknown-user'}</span>;
    case 'role':
      return <span class="mention">@{tab.scene.roles.find(({ id }) => id === node.id)?.name ?? 'unknown-role'}</span>;
    case 'channel': {
      const channel = tab.scene.channels.find(({ id }) => id === node.id);
      return (
        <button type="button" class="mention" onClick={() => channel && tab.goTo(channel)}>
          #{channel?.name ?? 'unknown'}
        </button>
      );
    }
    case 'command':
      return (
        <button type="button" class="mention" onClick={() => tab.typeCommand(node.name)}>
          /{node.name}
        </button>
      );
    case 'time':
      return <Timestamp seconds={node.seconds} style={node.style} />;
  }
}

export function RichText({ text }: { text: string }) {
  const tab = useTab();
  const nodes = useMemo(() => parseMarkdown(text), [text]);
  return <div class="rich-text">{nodes.map((node) => draw(node, tab))}</div>;
}
