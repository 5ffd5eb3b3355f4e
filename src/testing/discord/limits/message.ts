import { z } from 'zod';
import { demand, parseBody, Refusal } from '../refusal.ts';
import {
  between,
  checkComponents,
  flatten,
  mediaUrls,
  optionalText,
  type TopLevelComponent,
  text,
  topLevelComponent,
} from './components.ts';

export const FLAGS = { ephemeral: 64, loading: 128, silent: 4096, componentsV2: 32768 } as const;
export const FILE_LIMIT_BYTES = 10 * 2 ** 20;
export const REQUEST_LIMIT_BYTES = 25 * 2 ** 20;

const image = z.object({ url: text(2048) }).nullish();
const embed = z.object({
  title: optionalText(256),
  description: optionalText(4096),
  url: optionalText(2048),
  color: between(0, 0xffffff).nullish(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
  footer: z.object({ text: text(2048) }).nullish(),
  author: z.object({ name: text(256) }).nullish(),
  image,
  thumbnail: image,
});
const idList = z.array(z.string().regex(/^\d+$/)).max(100).nullish();
const messageBody = z.object({
  content: optionalText(2000),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topLevelComponent).nullish(),
  flags: z.int().nullish(),
  attachments: z
    .array(
      z.object({ id: z.union([z.string(), z.int()]), filename: optionalText(1024), description: optionalText(1024) }),
    )
    .nullish(),
  allowed_mentions: z
    .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(), users: idList, roles: idList })
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  sticker_ids: z.array(z.string()).max(3).nullish(),
  poll: z.unknown().optional(),
});

export type Embed = z.output<typeof embed>;
export type MessageBody = z.output<typeof messageBody>;

export function parseMessageBody(json: unknown): MessageBody {
  const body = parseBody(messageBody, json);
  const mentions = body.allowed_mentions;
  for (const kind of ['users', 'roles'] as const) {
    demand(
      !(mentions?.parse?.includes(kind) && mentions[kind]?.length),
      `allowed_mentions both parses and lists ${kind}`,
    );
  }
  if ((body.flags ?? 0) & FLAGS.componentsV2) {
    demand(!body.poll && !body.sticker_ids?.length, 'A Components V2 message cannot have a poll or stickers');
  }
  return body;
}

function embedLength({ title, description, footer, author, fields }: Embed): number {
  const fieldTexts = fields?.map(({ name, value }) => name + value) ?? [];
  return [title, description, footer?.text, author?.name, ...fieldTexts].join('').length;
}

interface Content {
  flags: number;
  content: string;
  embeds: Embed[];
  components: TopLevelComponent[];
  attachments: { filename: string; bytes: Uint8Array }[];
}

/** Checks a message as it would stand, since an edit is judged together with what it leaves in place. */
export function checkMessage(
  { flags, content, embeds, components, attachments }: Content,
  fileLimitBytes = FILE_LIMIT_BYTES,
): void {
  if (attachments.length > 10) throw new Refusal('tooManyFiles', `A message holds 10 files, not ${attachments.length}`);
  const oversized = attachments.find(({ bytes }) => bytes.length > fileLimitBytes);
  if (oversized) throw new Refusal('fileTooLarge', `${oversized.filename} is over ${fileLimitBytes / 2 ** 20} MiB`);

  const isV2 = (flags & FLAGS.componentsV2) !== 0;
  demand(!isV2 || (content === '' && embeds.length === 0), 'A Components V2 message cannot have content or embeds');
  if (components.length === 0 && (isV2 || (!content.trim() && embeds.length + attachments.length === 0))) {
    throw new Refusal('emptyMessage', 'A message needs something to show');
  }
  checkComponents(components, isV2);
  demand(embeds.reduce((sum, item) => sum + embedLength(item), 0) <= 6000, 'Embeds hold 6000 characters in all');

  const embedUrls = embeds.flatMap((item) => [item.image?.url ?? '', item.thumbnail?.url ?? '']);
  for (const url of [...flatten(components).flatMap(mediaUrls), ...embedUrls]) {
    if (!url.startsWith('attachment://')) continue;
    demand(
      attachments.some(({ filename }) => url === `attachment://${filename}`),
      `${url} names no attached file`,
    );
  }
}
