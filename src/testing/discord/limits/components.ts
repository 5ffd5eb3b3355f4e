import { z } from 'zod';
import { demand, demandUnique } from '../refusal.ts';

export const text = (maxLength: number) => z.string().min(1).max(maxLength);
export const optionalText = (maxLength: number) => z.string().max(maxLength).nullish();
export const between = (min: number, max: number) => z.int().min(min).max(max);
export const customId = text(100);

/** The shape of one component type, with the fields that all of them share. */
export function component<const Type extends number | readonly number[], Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
) {
  const literal = z.literal(type as number) as z.ZodLiteral<
    Type extends readonly number[] ? Type[number] : Type & number
  >;
  return z.object({ type: literal, id: between(0, 2 ** 31 - 1).optional(), ...shape });
}

// Built from a string because the `v` flag is newer than the compile target, though Node 20 has it.
const EMOJI_PATTERN = String.raw`^(?:\p{RGI_Emoji}|\p{Regional_Indicator})$`;
const EMOJI = new RegExp(EMOJI_PATTERN, 'v');
const isEmoji = (name: string) =>
  [name, `${name}\ufe0f`, name.replaceAll('\ufe0f', '')].some((form) => EMOJI.test(form));

const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish(), animated: z.boolean().optional() })
  .refine(({ id, name }) => id || isEmoji(name ?? ''), 'Invalid emoji');

const button = component(2, {
  style: between(1, 6),
  label: optionalText(80),
  emoji: emoji.nullish(),
  custom_id: customId.optional(),
  url: z
    .url({ protocol: /^(https?|discord)$/ })
    .max(512)
    .optional(),
  sku_id: z.string().optional(),
  disabled: z.boolean().optional(),
});

export const option = z.object({
  label: text(100),
  value: text(100),
  description: optionalText(100),
  emoji: emoji.nullish(),
  default: z.boolean().optional(),
});

const selectFields = {
  custom_id: customId,
  placeholder: optionalText(150),
  min_values: between(0, 25).optional(),
  max_values: between(1, 25).optional(),
  required: z.boolean().optional(),
  disabled: z.boolean().optional(),
};
export const stringSelect = component(3, { ...selectFields, options: z.array(option).min(1).max(25) });
export const entitySelect = component([5, 6, 7, 8], { ...selectFields, channel_types: z.array(z.int()).optional() });

const media = z.object({ url: text(2048).regex(/^(https?|attachment):\/\/./) });
const picture = { media, description: optionalText(1024), spoiler: z.boolean().optional() };

const row = component(1, {
  components: z
    .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
    .min(1)
    .max(5),
});
export const textDisplay = component(10, { content: text(4000).regex(/\S/, 'Text cannot be blank') });
const section = component(9, {
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, component(11, picture)]),
});
const gallery = component(12, { items: z.array(z.object(picture)).min(1).max(10) });
const file = component(13, {
  file: z.object({ url: z.string().startsWith('attachment://') }),
  spoiler: z.boolean().optional(),
});
const separator = component(14, { divider: z.boolean().optional(), spacing: between(1, 2).optional() });
const blocks = [row, section, textDisplay, gallery, file, separator] as const;
const container = component(17, {
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
  accent_color: between(0, 0xffffff).nullish(),
  spoiler: z.boolean().optional(),
});
export const topLevelComponent = z.discriminatedUnion('type', [...blocks, container]);

export type TopLevelComponent = z.output<typeof topLevelComponent>;
export type Button = z.output<typeof button>;
export type Select = z.output<typeof stringSelect> | z.output<typeof entitySelect>;
export type Component = TopLevelComponent | Select | z.output<typeof section>['accessory'];

/** Every component of a message, parents before their children. */
export function flatten(components: readonly Component[], found: Component[] = []): Component[] {
  for (const node of components) {
    found.push(node);
    if ('components' in node) flatten(node.components, found);
    if (node.type === 9) found.push(node.accessory);
  }
  return found;
}

export function mediaUrls(node: Component): string[] {
  if (node.type === 11) return [node.media.url];
  if (node.type === 12) return node.items.map((item) => item.media.url);
  return node.type === 13 ? [node.file.url] : [];
}

export function checkSelect(select: Select): void {
  const { min_values: min = 1, max_values: max = 1 } = select;
  demand(min <= max, 'A select has min_values above max_values');
  if (select.type !== 3) return;
  demand(max <= select.options.length, 'A select has fewer options than max_values');
  demand(select.options.filter((item) => item.default).length <= max, 'A select has more defaults than max_values');
  demandUnique(
    select.options.map((item) => item.value),
    'option value',
  );
}

function checkButton({ style, custom_id, url, sku_id, label, emoji }: Button): void {
  const target = style === 6 ? sku_id : style === 5 ? url : custom_id;
  const targets = Number(Boolean(custom_id)) + Number(Boolean(url)) + Number(Boolean(sku_id));
  demand(target && targets === 1, 'A button needs only a custom_id (styles 1 to 4), a url (5) or a sku_id (6)');
  demand(style === 6 || label?.trim() || emoji, 'A button needs a label or an emoji');
}

/** The rules that span components, which no schema of a single one can state. */
export function checkComponents(topLevel: readonly TopLevelComponent[], isV2: boolean): void {
  const nodes = flatten(topLevel);
  const customIds: string[] = [];
  const ids: number[] = [];
  let textLength = 0;
  for (const node of nodes) {
    if (node.id) ids.push(node.id);
    if ('custom_id' in node && node.custom_id) customIds.push(node.custom_id);
    if (node.type === 10) textLength += node.content.length;
    else if (node.type === 2) checkButton(node);
    else if (node.type === 1) {
      const isLegal = node.components.length === 1 || node.components.every((child) => child.type === 2);
      demand(isLegal, 'A select must be alone in its row');
    } else if ('custom_id' in node) checkSelect(node);
  }
  demandUnique(customIds, 'custom_id');
  demandUnique(ids, 'component id');
  if (isV2) {
    demand(nodes.length <= 40, `A message holds 40 components, not ${nodes.length}`);
    demand(textLength <= 4000, `A message holds 4000 characters of text, not ${textLength}`);
  } else {
    demand(
      topLevel.every((node) => node.type === 1),
      'Only rows are allowed without the Components V2 flag',
    );
    demand(topLevel.length <= 5, 'A message without the Components V2 flag holds 5 rows');
  }
}
