import type { WebSocket } from 'ws';
import { SLOW_CONNECTION } from '../testing/discord/manners.ts';
import type { Breach, Channel, Exchange, Message, StandIn, Upload, User } from '../testing/discord/stand-in.ts';
import { type Cast, EXTRA_PERMISSIONS } from './cast.ts';
import type { PlaygroundClock } from './clock.ts';
import { type Answer, type PageAction, type PageFile, pageRequest, type Update } from './protocol.ts';
import { channelsOf, pageCommands, pageMessage, sceneFor, serverSceneFor } from './scene.ts';

const POLICY_VIOLATION = 1008;

function decode<Plain extends string | number | boolean>(value: Plain | PageFile): Plain | Upload {
  return typeof value === 'object' ? { filename: value.filename, bytes: Buffer.from(value.base64, 'base64') } : value;
}

function mapValues<From, To>(record: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
}

function parseRequest(text: string) {
  try {
    return pageRequest.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** Joins one browser tab to the stand-in as one player. It is sent only what that player may see. */
export function seat(socket: WebSocket, discord: StandIn, cast: Cast, player: User, clock: PlaygroundClock): void {
  const findChannel = (channelId: string) => channelsOf(discord, cast, player).find(({ id }) => id === channelId);
  const send = (update: Update) => socket.send(JSON.stringify(update));
  const canSee = ({ channelId, visibleTo }: Message) =>
    (!visibleTo || visibleTo === player.id) && findChannel(channelId) !== undefined;
  let modalOpener: Exchange | undefined;
  let activityChannel: Channel | undefined;

  function leaveActivity(): void {
    if (activityChannel) discord.activities.leave(player, activityChannel);
    activityChannel = undefined;
  }

  function joinActivity(channelId: string): Answer {
    const channel = findChannel(channelId);
    if (!channel) throw new Error('That channel is gone.');
    if (channel !== activityChannel) leaveActivity();
    activityChannel = channel;
    const instanceId = discord.activities.join(player, channel).id;
    return { launch: { applicationId: discord.applicationId, instanceId, channelId } };
  }

  function visibleMessage(id: string): Message {
    const message = discord.message(id);
    if (!message || !canSee(message)) throw new Error('That message is gone.');
    return message;
  }

  function interact(
    action: Extract<PageAction, { kind: 'command' | 'autocomplete' | 'press' | 'submit' }>,
  ): Promise<Exchange> {
    if (action.kind === 'press')
      return discord.press(player, visibleMessage(action.messageId), action.customId, action.values);
    if (action.kind === 'submit') {
      if (!modalOpener) throw new Error('That form has closed.');
      return discord.submit(
        player,
        modalOpener,
        mapValues(action.fields, (values) => values.map(decode)),
      );
    }
    const channel = findChannel(action.channelId);
    if (!channel) throw new Error('That channel is gone.');
    const commands = pageCommands(discord, cast, player);
    const command = commands.find(({ name }) => name === action.name);
    const defaultOf = (shown: string) => command?.options.find(({ name }) => name === shown)?.defaultName ?? shown;
    const name = command?.defaultName ?? action.name;
    const options = Object.fromEntries(
      Object.entries(action.options).map(([key, value]) => [defaultOf(key), decode(value)]),
    );
    return action.kind === 'command'
      ? discord.command(player, channel, name, options)
      : discord.autocomplete(player, channel, name, options, defaultOf(action.focused));
  }

  async function perform(action: PageAction): Promise<Answer> {
    if (action.kind === 'speed') {
      discord.manners = action.isSlow ? SLOW_CONNECTION : {};
      return {};
    }
    if (action.kind === 'locale') {
      (action.of === 'server' ? cast.server : player).locale = action.locale;
      discord.emit('server');
      return {};
    }
    if (action.kind === 'permit') {
      discord.admin[action.hasExtras ? 'grant' : 'revoke'](cast.server, ...EXTRA_PERMISSIONS);
      return {};
    }
    if (action.kind === 'jump') {
      await clock.jump(action.by);
      return {};
    }
    if (action.kind === 'dismiss') {
      const message = visibleMessage(action.messageId);
      if (message.ephemeral) discord.deleteMessage(message);
      return {};
    }
    if (action.kind === 'join') return joinActivity(action.channelId);
    if (action.kind === 'authorize') return { code: discord.activities.authorize(player) };
    if (action.kind === 'leave') {
      leaveActivity();
      return {};
    }
    const exchange = await clock.between(() => interact(action));
    if (exchange.callbackType === null) return { problem: 'The bot did not respond.' };
    if (exchange.activityId) return joinActivity(exchange.channelId);
    if (exchange.modal) modalOpener = exchange;
    return { modal: exchange.modal, choices: exchange.choices };
  }

  const onMessage = (message: Message) => canSee(message) && send({ kind: 'message', message: pageMessage(message) });
  const onBreach = (breach: Breach) => send({ kind: 'breach', breach });
  const onCommands = () => send({ kind: 'commands', commands: pageCommands(discord, cast, player) });
  discord.on('message', onMessage).on('breach', onBreach).on('commands', onCommands);
  socket.on('close', () => discord.off('message', onMessage).off('breach', onBreach).off('commands', onCommands));
  const onManners = () => send({ kind: 'speed', isSlow: discord.manners === SLOW_CONNECTION });
  const onServer = () => send({ kind: 'server', server: serverSceneFor(discord, cast, player) });
  discord.on('manners', onManners).on('server', onServer);
  socket.on('close', () => discord.off('manners', onManners).off('server', onServer));
  socket.on('close', leaveActivity);
  socket.on('error', () => socket.terminate());
  socket.on('message', async (data) => {
    const request = parseRequest(String(data));
    if (!request) return socket.close(POLICY_VIOLATION);
    const answer = await perform(request.action).catch((error: Error) => ({ problem: error.message }));
    send({ kind: 'answer', id: request.id, answer });
  });
  send({ kind: 'scene', scene: sceneFor(discord, cast, player, clock.skippedMs) });
}
