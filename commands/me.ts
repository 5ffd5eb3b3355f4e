import { gzipSync } from 'node:zlib';
import { anyServerOf, type PlayerId } from '../src/base/player.ts';
import { isoDate } from '../src/base/time.ts';
import { pageControlId } from '../src/chat/controls.ts';
import { type ChatParts, type Interaction, inPanel, privately } from '../src/chat/interaction.ts';
import { findGame, historyOf } from '../src/chat/wording.ts';
import { erasePlayer, readPlayerData } from '../src/community/player-data.ts';
import { reminders, switchReminder } from '../src/community/reminder.ts';
import { dayOfPuzzle } from '../src/competitions/daily.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import type { Session } from '../src/engine/session.ts';
import { awardsOf } from '../src/scores/record.ts';
import { type Download, notice, type Screen } from '../src/sdk/screen.ts';
import { lines, timestamp } from '../src/text/markdown.ts';
import { anywhere } from './shared.ts';
import { text } from './text.ts';

/** Safely under Discord's 10 MiB. */
const MAX_PLAIN_BYTES = 8_000_000;

export const meCommand: SlashCommand = {
  name: 'me',
  define: ({ locale }) => anywhere(text.in(locale)('meDescription')),
  isPrivate: true,
  alwaysAllowed: true,
  run: async (parts, interaction) => privately(await mePage(parts, interaction)),

  async press(parts, interaction, { name, args: [argument] }) {
    const { player, locale } = interaction;
    const t = text.in(locale);
    if (name === 'export')
      return privately({ tone: 'quiet', parts: [t('exported'), await exportOf(parts, interaction)] });
    if (name === 'ask-to-delete') {
      return inPanel(
        notice(
          t('deletionWarning'),
          { id: pageControlId('me', 'delete', player.id), label: t('confirmDeletion'), style: 'danger' },
          { id: pageControlId('me', 'show'), label: t('keepData') },
        ),
      );
    }
    if (name === 'delete' && argument === player.id) {
      await erasePlayer(parts.engine, player.id);
      return inPanel(t('deleted'));
    }
    if (name === 'reminder') await switchReminder(parts.store, player.id, argument === 'on', parts.clock());
    return inPanel(await mePage(parts, interaction));
  },
};

async function mePage({ store }: ChatParts, { player, locale }: Interaction): Promise<Screen> {
  const t = text.in(locale);
  const nextAt = (await store.get(reminders, player.id))?.nextAt;
  return {
    tone: 'quiet',
    parts: [
      lines(
        `### ${t('meTitle')}`,
        nextAt ? t('reminderOn', { time: timestamp(nextAt, 't') }) : t('reminderOff'),
        nextAt === null && t('dmsClosed'),
      ),
      [
        nextAt
          ? { id: pageControlId('me', 'reminder', 'off'), label: t('turnReminderOff') }
          : { id: pageControlId('me', 'reminder', 'on'), label: t('turnReminderOn'), style: 'success' },
      ],
      t('yourData'),
      [
        { id: pageControlId('me', 'export'), label: t('exportData') },
        { id: pageControlId('me', 'ask-to-delete'), label: t('deleteData'), style: 'danger' },
      ],
    ],
  };
}

/** Everything stored about a player, as JSON. A game appears as they saw it, never with its secrets or its token. */
async function exportOf(parts: ChatParts, interaction: Interaction): Promise<Download> {
  const player = interaction.player.id;
  const { sessions, records } = await readPlayerData(parts.engine, player, text.in(interaction.locale)('withheld'));
  const games = sessions.map((session) => exportedGame(parts, interaction, session));
  const exported = { format: 1, player, exportedAt: new Date(parts.clock()).toISOString(), games, records };
  const bytes = Buffer.from(JSON.stringify(exported, null, 2));
  return bytes.length <= MAX_PLAIN_BYTES
    ? { kind: 'download', filename: 'parlour-data.json', bytes }
    : { kind: 'download', filename: 'parlour-data.json.gz', bytes: gzipSync(bytes) };
}

function exportedGame(parts: ChatParts, { player, locale }: Interaction, session: Session) {
  const { game, mode, location, ending } = session;
  const day = dayOfPuzzle(session);
  const result = ending?.outcome.find((each) => each.player === player.id);
  return {
    game,
    mode,
    daily: day === null ? null : isoDate(day),
    playedAs: session.names[player.id],
    serverId: anyServerOf(location),
    channelId: location.channelId,
    startedAt: new Date(session.startedAt).toISOString(),
    finishedAt: ending && new Date(ending.at).toISOString(),
    won: result && result.verdict !== 'cleared' ? result.verdict === 'won' : null,
    verdict: result?.verdict ?? null,
    levelsCleared: result?.levels ?? null,
    score: result?.score ?? null,
    unranked: result ? result.unranked === true : null,
    points: awardsOf(session).find((award) => award.player === player.id)?.points ?? null,
    details: detailsOf(parts, session, player.id),
    moves: historyOf(parts, session, player.id, locale),
  };
}

function detailsOf(parts: ChatParts, session: Session, player: PlayerId): unknown {
  try {
    return findGame(parts, session.game)?.exportFor?.(session.state, player) ?? null;
  } catch (err) {
    // One game's fault must not spoil an export of all of them.
    parts.log.error({ err, game: session.game, session: session.id }, 'A game’s details could not be exported');
    return null;
  }
}
