/** What the bot may do with an interaction: its one callback, then follow-ups and edits. */
import { z } from 'zod';
import type { SentFile } from './files.ts';
import { INTERACTION, type Interaction } from './interactions.ts';
import { parseChoices } from './limits/commands.ts';
import { FLAGS, parseMessageBody } from './limits/message.ts';
import { parseModal } from './limits/modal.ts';
import type { Draft, Messages } from './messages.ts';
import type { Channel, Message } from './model.ts';
import { isServerInstall } from './payloads.ts';
import { demand, parseBody, Refusal } from './refusal.ts';

export const CALLBACK = {
  reply: 4,
  deferReply: 5,
  deferUpdate: 6,
  update: 7,
  choices: 8,
  modal: 9,
  activity: 12,
} as const;

const { reply, deferReply, deferUpdate, update, choices, modal, activity } = CALLBACK;
const LEGAL_CALLBACKS: Record<number, number[]> = {
  [INTERACTION.command]: [reply, deferReply, modal, activity],
  [INTERACTION.component]: [reply, deferReply, deferUpdate, update, modal, activity],
  [INTERACTION.autocomplete]: [choices],
  [INTERACTION.modalSubmit]: [reply, deferReply, deferUpdate, update, activity],
};
const USER_INSTALL_FOLLOW_UPS = 5;

const callback = z.object({ type: z.int(), data: z.unknown().optional() });

function isEphemeral({ body }: Draft, { server }: Channel): boolean {
  const isForced = server !== null && !isServerInstall(server) && !server.allowsExternalApps;
  return isForced || ((body.flags ?? 0) & FLAGS.ephemeral) !== 0;
}

/** A refused callback changes nothing, so the bot may still send another. */
export function acknowledge(
  messages: Messages,
  { exchange, cause, channel }: Interaction,
  json: unknown,
  files: SentFile[],
): void {
  const { type, data } = parseBody(callback, json);
  demand(
    LEGAL_CALLBACKS[cause.type]?.includes(type),
    `Callback type ${type} cannot answer interaction type ${cause.type}`,
  );
  if (type === modal) exchange.modal = parseModal(data);
  else if (type === choices) exchange.choices = parseChoices(data);
  else if (type === deferUpdate) exchange.message = exchange.source;
  else if (type !== activity) {
    const draft = { body: parseMessageBody(data ?? {}), files };
    if (type === update) {
      if (!exchange.source) throw new Refusal('unknownMessage', 'A modal opened by a command has no message to update');
      exchange.message = messages.edit(exchange.source, draft);
    } else {
      demand(
        type === reply || !((draft.body.flags ?? 0) & ~FLAGS.ephemeral),
        'A deferred reply takes only the ephemeral flag',
      );
      exchange.message = messages.post(channel, type === reply ? draft : null, cause, isEphemeral(draft, channel));
    }
  }
  exchange.callbackType = type;
}

export function followUp(messages: Messages, { exchange, cause, channel }: Interaction, draft: Draft): Message {
  const original = exchange.message;
  if (exchange.callbackType === deferReply && original && original.flags & FLAGS.loading) {
    return messages.edit(original, draft);
  }
  if (channel.server && !isServerInstall(channel.server) && exchange.followUps.length >= USER_INSTALL_FOLLOW_UPS) {
    throw new Refusal('tooManyFollowUps', 'A user-installed app gets 5 follow-ups');
  }
  const message = messages.post(channel, draft, { ...cause, command: null }, isEphemeral(draft, channel));
  exchange.followUps.push(message);
  return message;
}

/** A token reaches its own `@original` and follow-ups, and no other message. */
export function messageOf({ exchange }: Interaction, id: string): Message {
  const isOriginal = id === '@original' || id === exchange.message?.id;
  const message = isOriginal ? exchange.message : exchange.followUps.find((candidate) => candidate.id === id);
  if (!message) throw new Refusal('unknownMessage', `This token has no message ${id}`);
  if (message.deleted) throw new Refusal('unknownMessage');
  return message;
}
