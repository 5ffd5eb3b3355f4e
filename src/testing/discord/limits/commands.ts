import { z } from 'zod';
import { demand, demandUnique, parseBody, Refusal } from '../refusal.ts';
import { between, text } from './components.ts';

export const OPTION = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;
export const SLASH_COMMAND = 1;
export const ENTRY_POINT = 4;

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const LOCALES =
  'bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW'.split(
    ' ',
  );
const COMMANDS_PER_TYPE = new Map([
  [SLASH_COMMAND, 100],
  [2, 15],
  [3, 15],
  [ENTRY_POINT, 1],
]);

const translations = (maxLength: number) => z.record(z.string(), text(maxLength)).nullish();
const localised = { name_localizations: translations(32), description_localizations: translations(100) };
// Discord leaves false flags out of what it sends back, which trips a naive "have the commands changed?".
const flag = z
  .boolean()
  .transform((value) => value || undefined)
  .optional();

const choices = z
  .array(
    z.object({
      name: text(100),
      name_localizations: translations(100),
      value: z.union([z.string().max(100), z.number()]),
    }),
  )
  .max(25);
const optionFields = z.object({
  type: between(1, 11),
  name: z.string(),
  description: text(100),
  ...localised,
  required: flag,
  autocomplete: flag,
  choices: choices.optional(),
  channel_types: z.array(z.int()).optional(),
  file_types: z.array(z.string()).max(10).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: between(0, 6000).optional(),
  max_length: between(1, 6000).optional(),
});
const option: z.ZodType<CommandOption> = optionFields.extend({
  options: z.lazy(() => z.array(option).max(25)).optional(),
});
const command = z.object({
  type: between(1, 4).default(SLASH_COMMAND),
  name: text(32),
  description: z.string().max(100).default(''),
  ...localised,
  options: z.array(option).max(25).optional(),
  default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
  contexts: z.array(between(0, 2)).min(1).nullable().default(null),
  integration_types: z.array(between(0, 1)).min(1).default([0]),
  nsfw: z.boolean().default(false),
  handler: between(1, 2).optional(),
});

export type Choice = z.output<typeof choices>[number];
export type CommandOption = z.output<typeof optionFields> & { options?: CommandOption[] };
export type CommandDefinition = z.output<typeof command>;

export const isBranch = ({ type }: CommandOption) => type === OPTION.subcommand || type === OPTION.group;

function checkName(name: string): void {
  demand(NAME.test(name) && name === name.toLowerCase(), `"${name}" is not a valid lower-case name`);
}

/** In each locale, no two share a name, and none takes another's default one. */
function checkTranslatedNames(siblings: (CommandDefinition | CommandOption)[]): void {
  for (const locale of new Set(siblings.flatMap((item) => Object.keys(item.name_localizations ?? {})))) {
    demand(LOCALES.includes(locale), `${locale} is not one of Discord's locales`);
    const names = siblings.flatMap((item) => [...new Set([item.name, item.name_localizations?.[locale] ?? item.name])]);
    for (const name of names) checkName(name);
    demandUnique(names, `name in ${locale}`);
  }
}

function checkOptions({ name, options = [] }: CommandDefinition | CommandOption): void {
  demandUnique(
    options.map((item) => item.name),
    'option name',
  );
  checkTranslatedNames(options);
  demand(options.every(isBranch) || !options.some(isBranch), `${name} mixes subcommands with other options`);
  options.forEach((item, index) => {
    checkName(item.name);
    demand(
      !item.required || index === 0 || options[index - 1]?.required,
      `Required option ${item.name} must come first`,
    );
    demand(!(item.autocomplete && item.choices?.length), `${item.name} has both choices and autocomplete`);
    const valueType = item.type === OPTION.string ? 'string' : 'number';
    demand(
      (item.choices ?? []).every(({ value }) => typeof value === valueType),
      `${item.name} has a choice of the wrong type`,
    );
    const fitsInside = (child: CommandOption) =>
      item.type === OPTION.group
        ? child.type === OPTION.subcommand
        : item.type === OPTION.subcommand && !isBranch(child);
    demand((item.options ?? []).every(fitsInside), `${item.name} nests deeper than command, group, subcommand`);
    checkOptions(item);
  });
}

function longest(original: string, others?: Record<string, string> | null): number {
  return Math.max(original.length, ...Object.values(others ?? {}).map((other) => other.length));
}

function sizeOf(node: CommandDefinition | CommandOption): number {
  let size = longest(node.name, node.name_localizations) + longest(node.description, node.description_localizations);
  for (const choice of ('choices' in node && node.choices) || []) {
    size += longest(choice.name, choice.name_localizations) + String(choice.value).length;
  }
  return (node.options ?? []).reduce((sum, child) => sum + sizeOf(child), size);
}

export function parseCommands(body: unknown): CommandDefinition[] {
  const commands = parseBody(z.array(command), body);
  for (const [type, limit] of COMMANDS_PER_TYPE) {
    const names = commands.filter((item) => item.type === type).map((item) => item.name);
    if (names.length > limit) throw new Refusal('tooManyCommands', `At most ${limit} commands of type ${type}`);
    demandUnique(names, 'command name');
  }
  const slashCommands = commands.filter(({ type }) => type === SLASH_COMMAND);
  checkTranslatedNames(slashCommands);
  for (const item of slashCommands) {
    checkName(item.name);
    demand(item.description, `/${item.name} needs a description`);
    checkOptions(item);
    demand(sizeOf(item) <= 8000, `/${item.name} is over 8000 characters`);
  }
  return commands;
}

export function parseChoices(body: unknown): Choice[] {
  return parseBody(z.object({ choices }), body).choices;
}
