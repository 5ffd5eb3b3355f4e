import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Clock } from '../../base/time.ts';
import type { Activities } from './activities.ts';
import type { Interactions } from './interactions.ts';
import { FLAGS, parseMessageBody } from './limits/message.ts';
import type { Draft, Messages } from './messages.ts';
import type { Channel, Exchange, Message } from './model.ts';
import { channelJson, isServerInstall, messageJson, userJson } from './payloads.ts';
import { botPermissions } from './permissions.ts';
import { demand, parseBody, Refusal } from './refusal.ts';
import type { Registry } from './registry.ts';
import { acknowledge, CALLBACK, followUp, messageOf } from './replies.ts';
import type { Payload } from './request.ts';
import { serverRoutes } from './server-routes.ts';
import type { World } from './world.ts';

export interface Call extends Payload {
  query: string;
  authorization: string | undefined;
}

/** Gets what the pattern captured. Returning nothing answers 204. */
export type Handler = (call: Call, ...captures: string[]) => object | undefined;

export interface Route {
  pattern: RegExp;
  /** It takes an interaction's token or OAuth2's credentials, so the bot's own is not needed. */
  byToken?: boolean;
  methods: Record<string, Handler>;
}

export interface Parts {
  world: World;
  messages: Messages;
  interactions: Interactions;
  activities: Activities;
  registry: Registry;
  gatewayUrl: string;
  shards: number;
  clock: Clock;
  nextId: () => string;
  onCommands: () => void;
  onChange: () => void;
  onThread: (thread: Channel) => void;
}

const draftOf = ({ json, files }: Call): Draft => ({ body: parseMessageBody(json), files });

function messageMethods({ world, messages }: Parts, find: (owner: string, id: string) => Message): Route['methods'] {
  return {
    GET: (_call, owner, id) => messageJson(find(owner, id), world.bot),
    PATCH: (call, owner, id) => messageJson(messages.edit(find(owner, id), draftOf(call)), world.bot),
    DELETE: (_call, owner, id) => void messages.delete(find(owner, id).id),
  };
}

function interactionRoutes(parts: Parts): Route[] {
  const { world, messages, interactions, activities } = parts;
  const callbackJson = ({ id, callbackType, message, activityId }: Exchange, type: number) => ({
    interaction: {
      id,
      type,
      activity_instance_id: activityId,
      response_message_id: message?.id,
      response_message_loading: callbackType === CALLBACK.deferReply,
      response_message_ephemeral: message?.ephemeral,
    },
    resource: {
      type: callbackType,
      activity_instance: activityId && { id: activityId },
      message: message && callbackType !== CALLBACK.deferUpdate ? messageJson(message, world.bot) : undefined,
    },
  });
  const callback: Handler = ({ json, files, query }, id, token) => {
    const interaction = interactions.awaitingCallback(id, token);
    acknowledge(messages, interaction, json, files);
    const { exchange, cause, channel } = interaction;
    if (exchange.callbackType === CALLBACK.activity) exchange.activityId = activities.join(cause.user, channel).id;
    interactions.settle(exchange);
    return query.includes('with_response=true') ? callbackJson(exchange, cause.type) : undefined;
  };
  return [
    { pattern: /^\/interactions\/(\d+)\/([^/]+)\/callback$/, byToken: true, methods: { POST: callback } },
    {
      pattern: new RegExp(`^/webhooks/${world.bot.id}/([^/]+)/messages/([^/]+)$`),
      byToken: true,
      methods: messageMethods(parts, (token, id) => messageOf(interactions.acknowledged(token), id)),
    },
    {
      pattern: new RegExp(`^/webhooks/${world.bot.id}/([^/]+)$`),
      byToken: true,
      methods: {
        POST: (call, token) =>
          messageJson(followUp(messages, interactions.acknowledged(token), draftOf(call)), world.bot),
      },
    },
  ];
}

function channelRoutes(parts: Parts): Route[] {
  const { world, messages } = parts;
  const messageIdsByNonce = new LRUCache<string, string>({ max: 1000 });
  const send: Handler = (call, channelId) => {
    const channel = world.channelForBot(channelId);
    if (channel.recipient?.dmsClosed || channel.recipient?.bot) throw new Refusal('dmRefused');
    const needed = channel.parent ? 'SendMessagesInThreads' : 'SendMessages';
    if (channel.server && !botPermissions(world.bot, channel).includes(needed)) throw new Refusal('missingPermissions');
    const draft = draftOf(call);
    const { flags, nonce, enforce_nonce } = draft.body;
    demand(!((flags ?? 0) & FLAGS.ephemeral), 'Only a reply to an interaction can be ephemeral');
    const earlier = enforce_nonce && messages.get(messageIdsByNonce.get(String(nonce)) ?? '');
    const message = earlier || messages.post(channel, draft, null, false);
    if (nonce) messageIdsByNonce.set(String(nonce), message.id);
    return messageJson(message, world.bot);
  };
  const find = (channelId: string, id: string) => messages.publicIn(world.channelForBot(channelId), id);
  const openDm: Handler = ({ json }) => {
    const { recipient_id } = parseBody(z.object({ recipient_id: z.string() }), json);
    return channelJson(world.dmChannel(world.userForBot(recipient_id)));
  };
  return [
    { pattern: /^\/channels\/(\d+)\/messages\/(\d+)$/, methods: messageMethods(parts, find) },
    { pattern: /^\/channels\/(\d+)\/messages$/, methods: { POST: send } },
    { pattern: /^\/channels\/(\d+)$/, methods: { GET: (_call, id) => channelJson(world.channelForBot(id)) } },
    { pattern: /^\/users\/@me\/channels$/, methods: { POST: openDm } },
    { pattern: /^\/users\/(\d+)$/, methods: { GET: (_call, id) => userJson(world.userForBot(id)) } },
  ];
}

function applicationRoutes({ world, registry, gatewayUrl, shards, onCommands }: Parts): Route[] {
  const { bot } = world;
  const scope = (serverId: string | undefined) => {
    const server = world.servers.get(serverId ?? '');
    if (serverId && !(server && isServerInstall(server))) throw new Refusal('missingAccess');
    return serverId;
  };
  const changing =
    (change: Handler): Handler =>
    (...args) => {
      const result = change(...args);
      onCommands();
      return result;
    };
  const commandsPath = `^/applications/${bot.id}(?:/guilds/(\\d+))?/commands`;
  const application = () => ({
    id: bot.id,
    name: bot.name,
    description: '',
    icon: null,
    flags: 0,
    bot_public: true,
    bot: userJson(bot),
    integration_types_config: { 0: {}, 1: {} },
    ...world.portal,
  });
  const session_start_limit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
  return [
    { pattern: /^\/gateway\/bot$/, methods: { GET: () => ({ url: gatewayUrl, shards, session_start_limit }) } },
    { pattern: /^\/users\/@me$/, methods: { GET: () => userJson(bot) } },
    { pattern: /^(?:\/oauth2)?\/applications\/@me$/, methods: { GET: application } },
    {
      pattern: new RegExp(`${commandsPath}$`),
      methods: {
        GET: (_call, serverId) => registry.inScope(scope(serverId)),
        PUT: changing(({ json }, serverId) => registry.replace(scope(serverId), json)),
        POST: changing(({ json }, serverId) => registry.create(scope(serverId), json)),
      },
    },
    {
      pattern: new RegExp(`${commandsPath}/(\\d+)$`),
      methods: { DELETE: changing((_call, serverId, id) => void registry.delete(scope(serverId), id)) },
    },
  ];
}

export function makeRoutes(parts: Parts): Route[] {
  return [
    ...interactionRoutes(parts),
    ...channelRoutes(parts),
    ...serverRoutes(parts),
    ...applicationRoutes(parts),
    ...parts.activities.routes(parts.world.bot.id),
  ];
}
