import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIChatInputApplicationCommandInteraction,
  type APIModalSubmitInteraction,
  ComponentType,
} from 'discord.js';
import type { Choices } from '../engine/ui.ts';
import { displayName } from './call.ts';

/** A slash command as typed. Users, channels and files appear in `choices` by id. */
export interface Invocation {
  /** Such as `pack add`; empty for a command that has no subcommands. */
  subcommand: string;
  choices: Choices;
  users: Record<string, { name: string; isBot: boolean }>;
  files: Record<string, APIAttachment>;
}

export function readInvocation({
  data,
}: APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction): Invocation {
  const path: string[] = [];
  const invocation: Invocation = {
    subcommand: '',
    choices: {},
    users: {},
    files: data.resolved?.attachments ?? {},
  };
  const visit = (options: readonly APIApplicationCommandInteractionDataOption[] = []) => {
    for (const option of options) {
      if ('value' in option) {
        invocation.choices[option.name] = option.value;
      } else {
        path.push(option.name);
        visit(option.options);
      }
    }
  };
  visit(data.options);

  for (const [id, user] of Object.entries(data.resolved?.users ?? {})) {
    invocation.users[id] = { name: displayName(user, data.resolved?.members?.[id]), isBot: user.bot === true };
  }
  return { ...invocation, subcommand: path.join(' ') };
}

export function readAnswers({ data }: APIModalSubmitInteraction): Record<string, string> {
  const inputs = data.components.flatMap((row) => {
    if (row.type === ComponentType.Label) return [row.component];
    return row.type === ComponentType.ActionRow ? row.components : [];
  });
  return Object.fromEntries(
    inputs.flatMap((input) => (input.type === ComponentType.TextInput ? [[input.custom_id, input.value ?? '']] : [])),
  );
}
