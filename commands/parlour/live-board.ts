import { ChannelType } from 'discord.js';
import type { ChatParts } from '../../src/chat/interaction.ts';
import { whyCannotPost } from '../../src/chat/permissions.ts';
import { liveBoards, placeLiveBoard, removeLiveBoard } from '../../src/competitions/live-board.ts';
import { overall } from '../../src/scores/boards.ts';
import { defineText } from '../../src/text/catalogue.ts';
import { lines } from '../../src/text/markdown.ts';
import { choicesOf } from '../shared.ts';
import type { Manager, Section } from './subcommand.ts';

const text = defineText('live-setting', {
  description: 'Pin a board that keeps itself current',
  channelOption: 'Where. Leave both options out to switch it off',
  boardOption: 'Which board; overall if left out',
  needsChannel: 'Choose a channel for the board.',
  on: 'The **{board}** board keeps itself current in {channel}.',
  off: 'The live board is off.',
  cannotPin: 'I need Pin Messages there to pin it. [Grant it]({link}), then use `/parlour live` again.',
  notPinned: '⚠️ I couldn’t pin it. If the channel has room for a pin, use `/parlour live` again.',
  channelGone: '⚠️ The live board’s channel was deleted. Choose another with `/parlour live`.',
  refused: '⚠️ Discord refused the live board’s last update. I’ll try again later.',
});

async function whyCannotPin({ server }: ChatParts, { serverId, locale }: Manager, channelId: string) {
  const lacking = await server.lacking(serverId, channelId, ['PinMessages']);
  return lacking.length === 0 ? null : text.in(locale)('cannotPin', { link: server.grantLink(serverId, lacking) });
}

export const liveBoardSection: Section = {
  define(builder, { boards, locale }) {
    const t = text.in(locale);
    builder.addSubcommand((sub) =>
      sub
        .setName('live')
        .setDescription(t('description'))
        .addChannelOption((option) =>
          option
            .setName('channel')
            .setDescription(t('channelOption'))
            .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement),
        )
        .addStringOption((option) =>
          option
            .setName('board')
            .setDescription(t('boardOption'))
            .addChoices(
              choicesOf(
                boards.all.map(({ id }) => id),
                locale,
              ),
            ),
        ),
    );
  },

  subcommands: {
    async live(parts, manager, { choices }) {
      const { store, boards, clock, engine } = parts;
      const { serverId, locale } = manager;
      const t = text.in(locale);
      if (choices.channel === undefined && choices.board === undefined) {
        await store.transact((tx) => removeLiveBoard(tx, serverId, clock()));
        return t('off');
      }
      const channelId = choices.channel?.toString() ?? (await store.get(liveBoards, serverId))?.channelId;
      if (!channelId) return t('needsChannel');
      const [cannotPost, cannotPin] = await Promise.all([
        whyCannotPost(parts, serverId, channelId, locale),
        whyCannotPin(parts, manager, channelId),
      ]);
      if (cannotPost) return cannotPost;

      const board = boards.find(choices.board) ?? overall;
      const place = { serverId, channelId, board: board.id, posting: engine.parts.newSeed() };
      await store.transact((tx) => placeLiveBoard(tx, place, clock()));
      return lines(t('on', { board: board.title, channel: `<#${channelId}>` }), cannotPin);
    },
  },

  async summary(parts, manager) {
    const { serverId, locale } = manager;
    const t = text.in(locale);
    const live = await parts.store.get(liveBoards, serverId);
    if (!live) return t('off');
    const { channelId, board, trouble, pin } = live;
    if (trouble === 'channelGone') return t('channelGone');
    return lines(
      t('on', { board: (parts.boards.find(board) ?? overall).title, channel: `<#${channelId}>` }),
      trouble && lines(t('refused'), await whyCannotPost(parts, serverId, channelId, locale)),
      pin === 'refused' && ((await whyCannotPin(parts, manager, channelId)) ?? t('notPinned')),
    );
  },
};
