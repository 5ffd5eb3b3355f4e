/** Draws Discord's message components. Keys are positions, so an edit keeps focus and pictures in place. */
import type { Button, Component } from '../../testing/discord/limits/components.ts';
import type { PageAttachment } from '../protocol.ts';
import { Icon } from './icon.tsx';
import { Link } from './link.tsx';
import { FileCard, Picture, Spoiler } from './media.tsx';
import { RichText } from './rich-text.tsx';
import { emojiText, SelectMenu } from './select.tsx';

/** The message that components belong to. */
export interface Host {
  attachments: PageAttachment[];
  /** The custom ids still waiting for the bot. */
  pending: string[];
  press: (customId: string, values?: string[]) => void;
}

const STYLES = ['primary', 'secondary', 'success', 'danger', 'secondary', 'primary'];

export function accent(colour: number | null | undefined) {
  return typeof colour === 'number' ? { '--accent': `#${colour.toString(16).padStart(6, '0')}` } : {};
}

function ButtonView({ button, host }: { button: Button; host: Host }) {
  const { custom_id: customId, url, label, emoji, disabled = false } = button;
  const className = `button ${STYLES[button.style - 1]}`;
  const face = (
    <>
      {emoji && <span aria-hidden={Boolean(label)}>{emojiText(emoji)}</span>}
      {label && <span>{label}</span>}
    </>
  );
  if (url && !disabled) {
    return (
      <Link className={className} url={url}>
        {face} <Icon name="outside" />
      </Link>
    );
  }
  // A truly disabled button drops the keyboard's place, and the one just pressed often becomes disabled.
  return (
    <button
      type="button"
      class={className}
      aria-disabled={disabled}
      tabIndex={disabled ? -1 : 0}
      data-pending={host.pending.includes(customId ?? '')}
      onClick={() => customId && !disabled && host.press(customId)}
    >
      {face}
    </button>
  );
}

function Block({ node, host }: { node: Component; host: Host }) {
  const { attachments } = host;
  switch (node.type) {
    case 1:
      return (
        <div class="row">
          <Blocks components={node.components} host={host} />
        </div>
      );
    case 2:
      return <ButtonView button={node} host={host} />;
    case 9:
      return (
        <div class="section">
          <div>
            <Blocks components={node.components} host={host} />
          </div>
          <Block node={node.accessory} host={host} />
        </div>
      );
    case 10:
      return <RichText text={node.content} />;
    case 11:
      return (
        <div class="thumbnail">
          <Picture url={node.media.url} description={node.description} attachments={attachments} />
        </div>
      );
    case 12:
      return (
        <div class="gallery" data-count={node.items.length}>
          {node.items.map(({ media, description, spoiler }, index) => {
            const picture = <Picture key={index} url={media.url} description={description} attachments={attachments} />;
            return spoiler ? (
              <Spoiler key={index} block>
                {picture}
              </Spoiler>
            ) : (
              picture
            );
          })}
        </div>
      );
    case 13:
      return <FileCard url={node.file.url} attachments={attachments} />;
    case 14:
      return <hr data-divider={node.divider ?? true} data-spacing={node.spacing ?? 1} />;
    case 17:
      return (
        <div class="container" style={accent(node.accent_color)}>
          <Blocks components={node.components} host={host} />
        </div>
      );
    default:
      return <SelectMenu select={node} onPick={(values) => host.press(node.custom_id, values)} />;
  }
}

export function Blocks({ components, host }: { components: readonly Component[]; host: Host }) {
  return (
    <>
      {components.map((node, index) => {
        const block = <Block key={index} node={node} host={host} />;
        return 'spoiler' in node && node.spoiler ? (
          <Spoiler key={index} block>
            {block}
          </Spoiler>
        ) : (
          block
        );
      })}
    </>
  );
}
