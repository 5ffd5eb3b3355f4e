import type { ComponentChildren } from 'preact';
import { useTab } from './tab.ts';

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

/** A link to one of the playground's channels or messages leads there. Any other opens in a new tab. */
export function Link({ url, className, children }: { url: string; className?: string; children: ComponentChildren }) {
  const { scene, goTo } = useTab();
  const [, channelId, messageId] = DISCORD_LINK.exec(url) ?? [];
  const channel = scene.channels.find(({ id }) => id === channelId);
  if (!channel) {
    return (
      <a class={className} href={url} title={url} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  }
  const follow = (event: MouseEvent) => {
    event.preventDefault();
    goTo(channel, messageId);
  };
  return (
    <a
      class={className}
      href={`?${new URLSearchParams({ player: scene.me.name, channel: channel.slug })}`}
      onClick={follow}
    >
      {children}
    </a>
  );
}
