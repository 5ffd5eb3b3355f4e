import { DAY, dayOf, isoDate } from '../src/base/time.ts';
import { Builtin, pageControlId, panelControlId, resumeButton } from '../src/chat/controls.ts';
import { type ChatParts, type Interaction, privately } from '../src/chat/interaction.ts';
import { startGame } from '../src/chat/start.ts';
import { text as chatText } from '../src/chat/text.ts';
import { findGame, heading } from '../src/chat/wording.ts';
import { attemptAt, dailyFixture } from '../src/competitions/daily.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { profiles } from '../src/scores/profiles.ts';
import { currentLength } from '../src/scores/streak.ts';
import type { Game } from '../src/sdk/game.ts';
import type { Button, Part, Screen } from '../src/sdk/screen.ts';
import { translate } from '../src/text/catalogue.ts';
import { lines, timestamp } from '../src/text/markdown.ts';
import { anywhere } from './shared.ts';
import { text } from './text.ts';

export const dailyCommand: SlashCommand = {
  name: 'daily',
  define: ({ locale }) => anywhere(text.in(locale)('dailyDescription')),
  isPrivate: true,
  run: async (parts, interaction) => privately(await dailyPage(parts, interaction)),

  async press(parts, interaction, { args: [gameId = ''] }) {
    const game = findGame(parts, gameId);
    if (!game?.daily) return privately(await dailyPage(parts, interaction));
    const fixture = await dailyFixture(parts.engine, game, dayOf(parts.clock()), interaction.player.id);
    return startGame(parts, interaction, { game: game.id, choices: { private: true }, fixture });
  },
};

async function dailyPage(parts: ChatParts, interaction: Interaction): Promise<Screen> {
  const { player, locale } = interaction;
  const t = text.in(locale);
  const today = dayOf(parts.clock());
  const [profile, items] = await Promise.all([
    parts.store.get(profiles, player.id),
    Promise.all(parts.games.map((game) => puzzleItem(parts, interaction, game))),
  ]);
  const days = currentLength(profile?.streak, today);
  const advice = profile?.streak?.latest.last === today ? 'streakSafe' : days > 0 ? 'streakKeep' : 'streakStart';
  const title = `### 📅 ${chatText.in(locale)('dailyTitle', { date: isoDate(today) })}`;
  return {
    parts: [
      lines(title, t('dailyStreak', { days }), `-# ${t(advice)}`),
      ...items,
      `-# ${t('dailyFooter', { when: timestamp((today + 1) * DAY, 'R') })}`,
    ],
  };
}

async function puzzleItem(parts: ChatParts, { player, locale }: Interaction, { id, daily }: Game): Promise<Part> {
  if (!daily) return '';
  const t = text.in(locale);
  const item = (status: string, button: Button): Part => ({
    kind: 'item',
    text: `**${heading(parts, id, locale)}**\n-# ${status}`,
    button,
  });
  const attempt = await attemptAt(parts.engine, id, dayOf(parts.clock()), player.id);
  if (!attempt) {
    return item(t('notPlayed'), {
      id: pageControlId('daily', 'play', id),
      label: translate(daily.playLabel, locale),
      style: 'primary',
    });
  }
  if (!attempt.ending) return item(t('inProgress'), resumeButton(attempt.id, locale));
  const share: Button = {
    id: panelControlId(attempt.id, Builtin.share),
    label: chatText.in(locale)('share'),
    style: 'success',
  };
  return item(t(attempt.ending.outcome[0]?.verdict === 'won' ? 'solved' : 'finished'), share);
}
