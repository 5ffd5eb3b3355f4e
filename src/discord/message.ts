import {
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIContainerComponent,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  TextInputStyle,
} from 'discord.js';
import type { Image } from '../render/image.ts';
import {
  BUTTONS_IN_A_ROW,
  type Button,
  type Form,
  type Picture,
  type Screen,
  type Select,
  type Tone,
} from '../sdk/screen.ts';
import { clipped } from '../text/markdown.ts';
import type { Upload } from './multipart.ts';

/** A game's screen says which version of the session it shows. */
export type Versioned = Screen & { version?: number };

/** A screen in Discord's wire format, Components V2. */
export interface Rendered {
  screen: Versioned;
  components: [APIContainerComponent];
  files: Upload[];
}

/** The version goes in the container's numeric id, above any that Discord gives out, so that no control's id has to change. */
const FIRST_VERSION_ID = 1000;
/** Release 1 put it in the id of How to play. */
const OLD_VERSION = /:!help:(\d+)"/;
const MAX_TEXT = 4000;
const MAX_ALT_TEXT = 1024;
const ACCENTS: Record<Tone, number> = { playing: 0xe8a33d, won: 0x4caf6e, lost: 0xd4574e, quiet: 0x8a8f98 };
const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** `draw` gives null for a picture that is to be left out: the text alone always tells the whole state. */
export async function renderScreen(
  screen: Versioned,
  draw: (picture: Picture) => Promise<Image | null>,
): Promise<Rendered> {
  const components: APIComponentInContainer[] = [];
  const files: Upload[] = [];
  let textLeft = MAX_TEXT;

  for (const part of screen.parts) {
    if (typeof part === 'string') {
      if (part === '' || textLeft <= 0) continue;
      const content = clipped(part, textLeft);
      textLeft -= content.length;
      components.push({ type: ComponentType.TextDisplay, content });
    } else if (Array.isArray(part)) {
      for (let first = 0; first < part.length; first += BUTTONS_IN_A_ROW) {
        components.push({
          type: ComponentType.ActionRow,
          components: part.slice(first, first + BUTTONS_IN_A_ROW).map(button),
        });
      }
    } else if (part.kind === 'select') {
      components.push(select(part));
    } else if (part.kind === 'item') {
      textLeft -= part.text.length;
      const text = { type: ComponentType.TextDisplay, content: part.text } as const;
      components.push({ type: ComponentType.Section, components: [text], accessory: button(part.button) });
    } else if (part.kind === 'download') {
      files.push({ name: part.filename, bytes: part.bytes, type: 'application/octet-stream' });
      components.push({ type: ComponentType.File, file: { url: `attachment://${part.filename}` } });
    } else if (part.kind === 'web-picture') {
      components.push(gallery(part.url, part.alt));
    } else {
      const image = await draw(part);
      if (!image) continue;
      const name = `picture-${files.length + 1}.${image.type}`;
      files.push({ name, bytes: image.bytes, type: `image/${image.type}` });
      components.push(gallery(`attachment://${name}`, part.alt));
    }
  }
  return {
    screen,
    components: [
      {
        type: ComponentType.Container,
        id: screen.version === undefined ? undefined : FIRST_VERSION_ID + screen.version,
        accent_color: ACCENTS[screen.tone ?? 'playing'],
        components,
      },
    ],
    files,
  };
}

function gallery(url: string, alt: string): APIComponentInContainer {
  return { type: ComponentType.MediaGallery, items: [{ media: { url }, description: clipped(alt, MAX_ALT_TEXT) }] };
}

function button({ id, label, style = 'secondary', disabled, url }: Button): APIButtonComponent {
  if (url) return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
  return {
    type: ComponentType.Button,
    custom_id: id,
    label,
    style: STYLES[style],
    disabled: disabled || undefined,
  };
}

function select({ id, placeholder, isMultiple, options }: Select): APIComponentInContainer {
  return {
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: id,
        placeholder,
        max_values: isMultiple ? options.length : undefined,
        options: options.map(({ selected, ...option }) => ({ ...option, default: selected })),
      },
    ],
  };
}

export function renderForm(id: string, { title, text, fields }: Form): APIModalInteractionResponseCallbackData {
  const labels = fields.map(
    (field) =>
      ({
        type: ComponentType.Label,
        label: field.label,
        description: field.description,
        component: {
          type: ComponentType.TextInput,
          custom_id: field.name,
          style: TextInputStyle.Short,
          placeholder: field.placeholder,
          value: field.value,
          required: !field.optional,
          max_length: field.maxLength,
        },
      }) as const,
  );
  return {
    custom_id: id,
    title,
    components: text ? [{ type: ComponentType.TextDisplay, content: text }, ...labels] : labels,
  };
}

export function isEphemeral(message: APIMessage): boolean {
  return ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

/** Null if the message is not a game's. */
export function versionShown({
  components = [],
}: {
  components?: readonly { id?: number | null | undefined }[];
}): number | null {
  const id = components[0]?.id ?? 0;
  if (id >= FIRST_VERSION_ID) return id - FIRST_VERSION_ID;
  const [, old] = OLD_VERSION.exec(JSON.stringify(components)) ?? [];
  return old === undefined ? null : Number(old);
}
