import { ok } from '../src/base/result.ts';
import {
  boardScreen,
  controlId,
  manageScreen,
  ownScreen,
  settleScreen,
  sheetOf,
  standingsScreen,
} from '../src/chat/competitions/tournament.ts';
import { FOR_THREADS } from '../src/chat/competitions/tournament-match.ts';
import { type ChatParts, type Interaction, inPanel, privately, type Reply, say } from '../src/chat/interaction.ts';
import { whyCannotPost, whyWrongChannel } from '../src/chat/permissions.ts';
import { findGame, gameText, heading } from '../src/chat/wording.ts';
import { isModeOn, zoneOf } from '../src/community/settings.ts';
import { begin, isStarter, join, leave, type Opening, openTournament } from '../src/competitions/tournament/entries.ts';
import { end, settle } from '../src/competitions/tournament/referee.ts';
import { parseStart } from '../src/competitions/tournament/starts.ts';
import { text } from '../src/competitions/tournament/text.ts';
import { DUEL, hasDuels, type Tournament, tournaments } from '../src/competitions/tournament/tournament.ts';
import type { Invocation, PagePress, SlashCommand } from '../src/discord/slash-command.ts';
import type { Game } from '../src/sdk/game.ts';
import { notice } from '../src/sdk/screen.ts';
import { choicesOf, inServers } from './shared.ts';

const DEFAULT_GAME = 'battleships';
const FORMATS = ['knockout', 'round-robin'] as const;

/** None if no installed game suits it. */
export function tournamentCommands(games: readonly Game[]): SlashCommand[] {
  return games.some(hasDuels) ? [tournamentCommand] : [];
}

const tournamentCommand: SlashCommand = {
  name: 'tournament',
  define({ games, locale }) {
    const t = text.in(locale);
    const duels = games.filter(hasDuels).map((game) => ({ name: gameText(game, 'title', locale), value: game.id }));
    return inServers(t('description'))
      .addStringOption((option) =>
        option.setName('game').setDescription(t('gameOption')).addChoices(duels.slice(0, 25)),
      )
      .addStringOption((option) =>
        option.setName('format').setDescription(t('formatOption')).addChoices(choicesOf(FORMATS, locale)),
      )
      .addStringOption((option) => option.setName('starts').setDescription(t('startsOption')).setMaxLength(40));
  },
  run: open,

  async press(parts, interaction, press) {
    const { player, location, locale } = interaction;
    const t = text.in(locale);
    const tournament = await parts.store.get(tournaments, press.args[0] ?? '');
    if (tournament?.serverId !== location.serverId) return inPanel(t('isOver'));
    const sheet = () => sheetOf(parts, tournament, { locale });
    switch (press.name) {
      case 'mine':
        return inPanel(await ownScreen(await sheet(), player.id));
      case 'standings':
        return inPanel(standingsScreen(await sheet()));
      case 'join':
      case 'leave':
      case 'forfeit':
      case 'start':
        return enter(parts, interaction, tournament, press);
      default:
        return manage(parts, interaction, tournament, press);
    }
  },
};

async function open(parts: ChatParts, interaction: Interaction, { choices }: Invocation): Promise<Reply[]> {
  const { key, player, location, parentChannelId, settings, locale, publicLocale } = interaction;
  const { serverId, channelId } = location;
  const t = text.in(locale);
  if (!serverId) return privately(t('serversOnly'));
  const offered = parts.games.filter(hasDuels);
  const game = offered.find(({ id }) => id === (choices.game ?? DEFAULT_GAME)) ?? (choices.game ? null : offered[0]);
  if (!game) return privately(t('noSuchGame'));
  const openedAt = parts.clock();
  const starts =
    choices.starts === undefined ? ok(null) : parseStart(String(choices.starts), openedAt, zoneOf(settings), locale);
  if (!starts.ok) return privately(say(starts, locale));
  const obstacle = whyNotHere(parts, interaction, game.id) ?? (await whyCannotPost(parts, serverId, channelId, locale));
  if (obstacle) return privately(obstacle);

  const opening: Opening = {
    id: key,
    serverId,
    channelId,
    locale: publicLocale,
    game: game.id,
    format: FORMATS.find((format) => format === choices.format) ?? 'knockout',
    usesThreads: parentChannelId === null,
    openedAt,
    startsAt: starts.value,
  };
  const lacking = opening.usesThreads ? await parts.server.lacking(serverId, channelId, FOR_THREADS) : [];
  const tournament = await parts.store.transact((tx) => openTournament(tx, opening, player.id));
  const isNew = tournament.id === opening.id;
  const screen = await boardScreen(await sheetOf(parts, tournament, isNew ? {} : { locale }));
  if (!isNew) return privately({ ...screen, parts: [t('alreadyOn'), ...screen.parts] });
  const advice =
    lacking.length > 0
      ? `-# ${text.in(publicLocale)('noThreads', { link: parts.server.grantLink(serverId, lacking) })}`
      : '';
  return [{ kind: 'public', screen: { ...screen, parts: [...screen.parts, advice] } }];
}

function whyNotHere(parts: ChatParts, interaction: Interaction, game: string): string | null {
  const { settings, locale } = interaction;
  const wrongChannel = whyWrongChannel(interaction);
  if (wrongChannel) return wrongChannel;
  return isModeOn(settings, game, DUEL) ? null : text.in(locale)('duelsOff', { game: heading(parts, game, locale) });
}

/** Join, Leave and Start. */
async function enter(parts: ChatParts, interaction: Interaction, seen: Tournament, press: PagePress): Promise<Reply[]> {
  const { player, isModerator, isManager, locale } = interaction;
  const { name, isOnPrivate } = press;
  const t = text.in(locale);
  const obstacle = name === 'join' && whyNotHere(parts, interaction, seen.game);
  if (obstacle) return inPanel(obstacle);
  if (name === 'start' && !isModerator && !isManager && !isStarter(seen, player.id)) return inPanel(t('mayNotStart'));
  if (name === 'leave' && seen.phase === 'running')
    return inPanel(notice(t('askToLeave'), { id: controlId(seen, 'forfeit'), label: t('leave'), style: 'danger' }));

  const changed = await parts.store.transact(async (tx) => {
    const [stored, now] = [await tx.get(tournaments, seen.id), parts.clock()];
    if (!stored) return text.refuse('isOver');
    // Discord doesn't say which message answered the slash command, but a press on it does.
    const tournament = isOnPrivate ? stored : { ...stored, messageId: press.messageId };
    if (name === 'join') return join(tx, tournament, player, now);
    if (name === 'start') return begin(tx, tournament, findGame(parts, tournament.game), now);
    return leave(tx, tournament, player.id, now);
  });
  if (!changed.ok) return inPanel(say(changed, locale));
  if (isOnPrivate) return inPanel(t(name === 'join' ? 'joined' : name === 'start' ? 'hasBegun' : 'left'));
  return [{ kind: 'public', screen: await boardScreen(await sheetOf(parts, changed.value)), inPlace: true }];
}

/** Settling matches, and calling it off. Until it begins, its starter may do that too. */
async function manage(
  parts: ChatParts,
  interaction: Interaction,
  seen: Tournament,
  press: PagePress,
): Promise<Reply[]> {
  const { store, engine, clock } = parts;
  const { player, isModerator, isManager, locale } = interaction;
  const { name, args, picked } = press;
  const t = text.in(locale);
  if (seen.phase === 'over') return inPanel(t('isOver'));
  const isOwnLobby = seen.phase === 'open' && isStarter(seen, player.id);
  if (!isModerator && !isManager && !isOwnLobby) return inPanel(t('moderatorsOnly'));

  if (name === 'settle' || name === 'call-off') {
    const [id = '', matchId = '', ruling] = args;
    return store.transact(async (tx) => {
      const tournament = await tx.get(tournaments, id);
      if (!tournament || tournament.phase === 'over') return inPanel(t('isOver'));
      if (name === 'call-off') {
        await end(engine, tx, tournament, 'byHand', clock());
        return inPanel(t('byHand'));
      }
      const result = ruling === 'neither' ? ruling : Number(ruling);
      return inPanel(
        t((await settle(engine, tx, tournament, matchId, result, clock())) ? 'settled' : 'notBeingPlayed'),
      );
    });
  }
  if (name === 'ask-to-call-off' || seen.phase === 'open')
    return inPanel(
      notice(t('askToCallOff'), { id: controlId(seen, 'call-off'), label: t('callOff'), style: 'danger' }),
    );
  const sheet = await sheetOf(parts, seen, { locale });
  if (name !== 'match') return inPanel(manageScreen(sheet));
  const match = seen.live.find(({ id }) => id === picked);
  return inPanel(match ? settleScreen(sheet, match) : t('notBeingPlayed'));
}
