import type { Reply } from '../chat/interaction.ts';
import type { DiscordApi } from './api.ts';
import type { Courier } from './courier.ts';
import { isDiscordError, isRefusal } from './errors.ts';
import type { OpenInteraction } from './interaction.ts';
import type { PrivateReplies } from './private-replies.ts';

interface Senders {
  api: DiscordApi;
  courier: Courier;
  privateReplies: PrivateReplies;
}

/** Sends chat's replies in order. One that fails doesn't stop the rest: a saved game must still reach its message. */
export async function sendReplies(senders: Senders, interaction: OpenInteraction, replies: Reply[]): Promise<void> {
  const failures: unknown[] = [];
  for (const reply of replies) await send(senders, interaction, reply).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

async function send(senders: Senders, interaction: OpenInteraction, reply: Reply): Promise<unknown> {
  const { responder } = interaction;
  const { api, courier, privateReplies } = senders;
  switch (reply.kind) {
    case 'ignore':
      return responder.defer();
    case 'private': {
      const sent = await responder.replyPrivately(reply.screen);
      return reply.subject && privateReplies.replace(interaction, reply.subject, sent);
    }
    case 'clear':
      return privateReplies.clear(interaction, reply.subject);
    case 'panel':
      await responder.revise(reply.screen);
      return reply.move && privateReplies.clearBelow(interaction, reply.move);
    case 'form':
      return responder.openForm(reply.id, reply.form);
    case 'activity': {
      const instanceId = await responder.launchActivity();
      return instanceId && reply.onLaunched(instanceId);
    }
    case 'public':
      return responder[reply.inPlace ? 'update' : 'reply'](reply.screen).catch((error) => {
        if (!isDiscordError(error, 'textRefused')) throw error;
        return responder.replyPrivately(reply.screen);
      });
    case 'redraw': {
      const { session, focus, replaced } = reply;
      await courier.redraw({ session, focus, replaced, press: interaction });
      // While they only aim, a player may still be reading a hint.
      return focus === null && privateReplies.clear(interaction, { sessionId: session.id, panel: null });
    }
    case 'update':
      return courier.redraw({ session: reply.session, lastResort: reply.mayPostCopy ? interaction : undefined });
    case 'finish':
      return reply.work;
    case 'send': {
      const wasSent = await api.sendToChannel(reply.channelId, reply.screen, reply.nonce).then(Boolean, (error) => {
        if (!isRefusal(error)) throw error;
        return false;
      });
      return sendReplies(senders, interaction, await reply.next(wasSent));
    }
    case 'retire':
      return courier.retire(reply.message, reply.text);
    case 'post': {
      const posted = await courier.post(reply, interaction).catch(async (error) => {
        await reply.onFailure?.();
        throw error;
      });
      return sendReplies(senders, interaction, await reply.next(posted));
    }
  }
}
