/** Roles, pins, threads and scheduled events, as the bot reaches them. */
import { z } from 'zod';
import type { Channel, Server } from './model.ts';
import { channelJson, eventJson, guildJson, memberJson, userJson } from './payloads.ts';
import { type Permission, permissionsOf, rolesOf } from './permissions.ts';
import { demand, parseBody, Refusal } from './refusal.ts';
import type { Handler, Parts, Route } from './routes.ts';

const MAX_SERVERS_LISTED = 200;
const MAX_PINS = 250;
const MAX_ACTIVE_THREADS = 1000;
const MAX_UNFINISHED_EVENTS = 100;

const name = z.string().min(1).max(100);
const instant = z.iso.datetime({ offset: true }).transform(Date.parse);
const newThread = z.object({ name, auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional() });
/** Only external events: the other kinds need a voice channel. */
const newEvent = z.object({
  name,
  description: z.string().min(1).max(1000).optional(),
  entity_type: z.literal(3),
  entity_metadata: z.object({ location: name }),
  privacy_level: z.literal(2),
  scheduled_start_time: instant,
  scheduled_end_time: instant,
});

export function serverRoutes({ world, messages, clock, nextId, onChange, onThread }: Parts): Route[] {
  const { bot } = world;

  const listServers: Handler = ({ query }) => {
    const asked = new URLSearchParams(query);
    const limit = Number(asked.get('limit') ?? MAX_SERVERS_LISTED);
    demand(limit >= 1 && limit <= MAX_SERVERS_LISTED, 'A page lists from 1 to 200 servers');
    // Servers are made in the order of their ids.
    return [...world.servers.values()]
      .filter(({ id, botInstalled }) => botInstalled && BigInt(id) > BigInt(asked.get('after') ?? 0))
      .slice(0, limit)
      .map(({ id, name }) => ({ id, name }));
  };

  function need(permission: Permission, server: Server, channel?: Channel): void {
    if (!permissionsOf(bot, server, channel).includes(permission)) throw new Refusal('missingPermissions');
  }

  const member: Handler = (_call, serverId, userId) => {
    const server = world.serverForBot(serverId);
    const user = world.memberForBot(server, userId);
    return { ...memberJson(user, server), user: userJson(user) };
  };

  const setRole =
    (isHeld: boolean): Handler =>
    (_call, serverId, userId, roleId) => {
      const server = world.serverForBot(serverId);
      const role = server.roles.find(({ id }) => id === roleId);
      if (!role) throw new Refusal('unknownRole', roleId === server.id ? 'Nobody can be given @everyone' : null);
      const user = world.memberForBot(server, userId);
      need('ManageRoles', server);
      if (server.demandsTwoFactor) throw new Refusal('twoFactor');
      const [highest = server.botRole] = rolesOf(bot, server);
      if (role.managed || server.roles.indexOf(role) <= server.roles.indexOf(highest))
        throw new Refusal('missingPermissions');
      user.roles = [...user.roles.filter((id) => id !== role.id), ...(isHeld ? [role.id] : [])];
      onChange();
    };

  const setPin =
    (isPinned: boolean): Handler =>
    (_call, channelId, messageId) => {
      const channel = world.channelForBot(channelId);
      const message = messages.publicIn(channel, messageId);
      if (channel.server) need('PinMessages', channel.server, channel);
      if (channel.archived) throw new Refusal('threadArchived');
      if (isPinned && !message.pinned && messages.pinnedIn(channel.id).length >= MAX_PINS)
        throw new Refusal('tooManyPins');
      messages.setPin(message, isPinned);
    };

  const startThread: Handler = ({ json }, channelId, messageId) => {
    const channel = world.channelForBot(channelId);
    const { server } = channel;
    if (!server || channel.parent) throw new Refusal('wrongChannelType', 'A thread starts in a server’s text channel');
    const { name } = parseBody(newThread, json);
    const message = messages.publicIn(channel, messageId);
    need('CreatePublicThreads', server, channel);
    if (world.channels.has(message.id)) throw new Refusal('threadExists');
    if (world.channelsOf(server).filter(({ parent, archived }) => parent && !archived).length >= MAX_ACTIVE_THREADS)
      throw new Refusal('tooManyThreads');
    const thread = world.addChannel(server, name, { parent: channel }, message.id);
    onThread(thread);
    return channelJson(thread);
  };

  const unfinished = (server: Server) => server.events.filter(({ endsAt }) => endsAt > clock());

  const listEvents: Handler = (_call, serverId) => {
    const server = world.serverForBot(serverId);
    return unfinished(server).map((event) => eventJson(event, server, clock()));
  };

  const addEvent: Handler = ({ json }, serverId) => {
    const server = world.serverForBot(serverId);
    const body = parseBody(newEvent, json);
    const { name, description = '', scheduled_start_time: startsAt, scheduled_end_time: endsAt } = body;
    need('CreateEvents', server);
    demand(startsAt > clock(), 'An event cannot start in the past');
    demand(endsAt > startsAt, 'An event ends after it starts');
    if (unfinished(server).length >= MAX_UNFINISHED_EVENTS) throw new Refusal('tooManyEvents');
    const event = { id: nextId(), name, description, location: body.entity_metadata.location, startsAt, endsAt };
    server.events = [...server.events, event];
    onChange();
    return eventJson(event, server, clock());
  };

  const deleteEvent: Handler = (_call, serverId, eventId) => {
    const server = world.serverForBot(serverId);
    const event = server.events.find(({ id }) => id === eventId);
    if (!event) throw new Refusal('unknownEvent');
    if (event.endsAt <= clock()) throw new Refusal('eventFinished');
    if (!permissionsOf(bot, server).includes('ManageEvents')) need('CreateEvents', server);
    server.events = server.events.filter((other) => other !== event);
    onChange();
  };

  return [
    { pattern: /^\/users\/@me\/guilds$/, methods: { GET: listServers } },
    { pattern: /^\/guilds\/(\d+)$/, methods: { GET: (_call, id) => guildJson(world.serverForBot(id)) } },
    { pattern: /^\/guilds\/(\d+)\/members\/(\d+)$/, methods: { GET: member } },
    {
      pattern: /^\/guilds\/(\d+)\/members\/(\d+)\/roles\/(\d+)$/,
      methods: { PUT: setRole(true), DELETE: setRole(false) },
    },
    { pattern: /^\/guilds\/(\d+)\/scheduled-events$/, methods: { GET: listEvents, POST: addEvent } },
    { pattern: /^\/guilds\/(\d+)\/scheduled-events\/(\d+)$/, methods: { DELETE: deleteEvent } },
    { pattern: /^\/channels\/(\d+)\/messages\/pins\/(\d+)$/, methods: { PUT: setPin(true), DELETE: setPin(false) } },
    { pattern: /^\/channels\/(\d+)\/messages\/(\d+)\/threads$/, methods: { POST: startThread } },
  ];
}
