import type { SlashCommandStringOption } from '@discordjs/builders';
import { MINUTE } from '../src/base/time.ts';
import { nightScreen, reminderButton } from '../src/chat/competitions/night.ts';
import { pageControlId } from '../src/chat/controls.ts';
import { type ChatParts, type Interaction, inPanel, privately, type Reply, say } from '../src/chat/interaction.ts';
import { whyCannotPost, whyWrongChannel } from '../src/chat/permissions.ts';
import { endNight, FIRST_ROUND_AFTER_MS, isStarter, nights, openNight } from '../src/competitions/night/night.ts';
import { gamesOnOffer, parseRounds, suggestRounds } from '../src/competitions/night/rounds.ts';
import { readTable } from '../src/competitions/night/table.ts';
import { text } from '../src/competitions/night/text.ts';
import { REMINDER_MS, readProgramme, switchNightReminder } from '../src/competitions/night/weekly.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import type { Game } from '../src/sdk/game.ts';
import { notice } from '../src/sdk/screen.ts';
import { type Locale, nameIn } from '../src/text/catalogue.ts';
import { inServers } from './shared.ts';

/** None if no installed game suits it. */
export function nightCommands(games: readonly Game[]): SlashCommand[] {
  return gamesOnOffer(games, null).length > 0 ? [nightCommand] : [];
}

export function gamesOption(locale: Locale) {
  return (option: SlashCommandStringOption) =>
    option.setName('games').setDescription(text.in(locale)('gamesOption')).setAutocomplete(true);
}

export async function suggestGames(
  { games, settings }: ChatParts,
  serverId: string | null,
  locale: Locale,
): Promise<string[]> {
  return suggestRounds(gamesOnOffer(games, await settings.get(serverId)).map((game) => nameIn(game, locale)));
}

const nightCommand: SlashCommand = {
  name: 'night',
  define: ({ locale }) => inServers(text.in(locale)('description')).addStringOption(gamesOption(locale)),

  async run(parts, interaction, { choices }) {
    const { key, player, location, settings, locale, publicLocale } = interaction;
    const { serverId, channelId } = location;
    const t = text.in(locale);
    if (!serverId) return privately(t('serversOnly'));
    const wrongChannel = whyWrongChannel(interaction);
    if (wrongChannel) return privately(wrongChannel);
    const rounds = parseRounds(choices.games, gamesOnOffer(parts.games, settings), locale);
    if (!rounds.ok) return privately(say(rounds, locale));
    const obstacle = await whyCannotPost(parts, serverId, channelId, locale);
    if (obstacle) return privately(obstacle);

    const dueAt = parts.clock() + FIRST_ROUND_AFTER_MS;
    const opening = { id: key, serverId, channelId, locale: publicLocale, rounds: rounds.value, weekly: null, dueAt };
    const night = await parts.store.transact((tx) => openNight(tx, opening, player.id));
    return night.id === key ? [{ kind: 'public', screen: await nightScreen(parts, night) }] : privately(t('alreadyOn'));
  },

  async press(parts, interaction, { name, args: [argument = ''] }) {
    const { player, location, locale } = interaction;
    const t = text.in(locale);
    const { serverId } = location;
    if (!serverId) return privately(t('serversOnly'));
    if (name === 'ask-to-end' || name === 'end') return end(parts, interaction, argument, name === 'end');
    if (name === 'score') {
      const table = await readTable(parts.store, argument, serverId);
      const own = table.find((line) => line.player === player.id);
      return privately(
        own ? t('ownPlace', { place: own.place, count: table.length, score: own.score }) : t('notOnTable'),
      );
    }

    const weekly = (await readProgramme(parts.store, serverId)).nights.find(
      ({ number }) => number === Number(argument),
    );
    if (!weekly) return inPanel(t('noSuchNight'));
    const isOn = name === 'remind';
    await switchNightReminder(parts.store, serverId, weekly.number, player.id, isOn);
    const line = isOn
      ? t('willRemind', { channel: `<#${weekly.channelId}>`, minutes: REMINDER_MS / MINUTE })
      : t('wontRemind');
    return inPanel(notice(line, reminderButton(weekly.number, !isOn, locale)));
  },

  suggest: (parts, { location, locale }) => suggestGames(parts, location.serverId, locale),
};

function end(
  { engine, store, clock }: ChatParts,
  interaction: Interaction,
  id: string,
  isSure: boolean,
): Promise<Reply[]> {
  const { player, location, isModerator, isManager, locale } = interaction;
  const t = text.in(locale);
  return store.transact(async (tx) => {
    const night = await tx.get(nights, location.channelId);
    if (night?.id !== id || night.phase === 'over') return inPanel(t('alreadyOver'));
    if (!isModerator && !isManager && !isStarter(night, player.id)) return inPanel(t('mayNotEnd'));
    if (!isSure)
      return inPanel(
        notice(t('askToEnd'), { id: pageControlId('night', 'end', id), label: t('confirmEnd'), style: 'danger' }),
      );
    await endNight(engine, tx, night, clock());
    return inPanel(t('ended'));
  });
}
