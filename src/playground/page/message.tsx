import { useState } from 'preact/hooks';
import type { Embed } from '../../testing/discord/limits/message.ts';
import type { PageMessage } from '../protocol.ts';
import { useNow } from './clock.tsx';
import { accent, Blocks, type Host } from './components.tsx';
import { Avatar, BotAvatar, Icon } from './icon.tsx';
import { FileCard, isPicture, Picture } from './media.tsx';
import { RichText } from './rich-text.tsx';
import { useProblem, useTab } from './tab.ts';
import { formatSentAt } from './time.ts';

function EmbedView({ embed, message }: { embed: Embed; message: PageMessage }) {
  const { color, author, title, description, fields, footer } = embed;
  const pictures = [embed.thumbnail, embed.image].flatMap((picture) => picture?.url ?? []);
  return (
    <div class="container" style={accent(color)}>
      {author && <b>{author.name}</b>}
      {title && <RichText text={`### ${title}`} />}
      {description && <RichText text={description} />}
      {fields?.map(({ name, value }, index) => (
        <RichText key={index} text={`**${name}**\n${value}`} />
      ))}
      {pictures.map((url) => (
        <Picture key={url} url={url} attachments={message.attachments} />
      ))}
      {footer && <small>{footer.text}</small>}
    </div>
  );
}

/** Without Components V2, a message is content, embeds, and whichever files the embeds don't show. */
function LegacyBody({ message }: { message: PageMessage }) {
  const { content, embeds, attachments } = message;
  const shown = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  const loose = attachments.map(({ filename }) => `attachment://${filename}`).filter((url) => !shown.includes(url));
  return (
    <>
      {content && <RichText text={content} />}
      {loose.map((url) =>
        isPicture(url) ? (
          <Picture key={url} url={url} attachments={attachments} />
        ) : (
          <FileCard key={url} url={url} attachments={attachments} />
        ),
      )}
      {embeds.map((embed, index) => (
        <EmbedView key={index} embed={embed} message={message} />
      ))}
    </>
  );
}

export function MessageView({ message }: { message: PageMessage }) {
  const { scene, act, goTo, typeCommand } = useTab();
  const now = useNow(false);
  const [pending, setPending] = useState<string[]>([]);
  const [problem, setProblem] = useProblem();
  const { id: messageId, cause } = message;
  const command = cause?.command;
  const botName = scene.people.find(({ bot }) => bot)?.name;
  const thread = scene.channels.find(({ id }) => id === messageId);
  const replies = thread ? scene.messages.filter(({ channelId }) => channelId === thread.id).length : 0;

  const host: Host = {
    attachments: message.attachments,
    pending,
    async press(customId, values) {
      setProblem(undefined);
      setPending((ids) => [...ids, customId]);
      const answer = await act({ kind: 'press', messageId, customId, values });
      setPending((ids) => ids.filter((id) => id !== customId));
      setProblem(answer.problem);
    },
  };

  return (
    <article
      class="message"
      tabIndex={-1}
      data-id={messageId}
      data-edits={message.edits}
      data-private={message.ephemeral}
      data-pinged={message.pinged.includes(scene.me.id)}
      aria-busy={pending.length > 0 || message.thinking}
    >
      {command && (
        <p class="cause">
          <Avatar person={cause.user} />
          <b>{cause.user.name}</b> used
          <button type="button" class="mention" onClick={() => typeCommand(command)}>
            /{command}
          </button>
        </p>
      )}
      <BotAvatar />
      <header>
        <b>{botName}</b> <span class="app-tag">APP</span>{' '}
        <time>{formatSentAt(message.createdAt, now, scene.locales.player)}</time>
        {message.pinned && (
          <span class="pinned" title="Pinned">
            <Icon name="pin" />
          </span>
        )}
      </header>
      <div class="body">
        {message.thinking && (
          <p class="thinking">
            <span class="dots" /> {botName} is thinking…
          </p>
        )}
        {!message.componentsV2 && <LegacyBody message={message} />}
        <Blocks components={message.components} host={host} />
        {thread && (
          <button type="button" class="thread-card" onClick={() => goTo(thread)}>
            <Icon name="thread" /> <b>{thread.name}</b>{' '}
            <span>{replies === 1 ? '1 message' : `${replies} messages`} ›</span>
          </button>
        )}
        {problem && (
          <p class="problem" role="alert">
            <Icon name="warning" /> {problem}
          </p>
        )}
        {message.ephemeral && (
          <p class="private-note">
            <Icon name="eye" /> Only you can see this ·
            <button type="button" aria-label="Dismiss message" onClick={() => act({ kind: 'dismiss', messageId })}>
              Dismiss <span>message</span>
            </button>
          </p>
        )}
      </div>
    </article>
  );
}
