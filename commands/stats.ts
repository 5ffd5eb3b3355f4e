import { anyServerOf, type Person } from '../src/base/player.ts';
import { dayOf } from '../src/base/time.ts';
import { type Card, cardTask } from '../src/chat/card.ts';
import { type ChatParts, type Interaction, privately } from '../src/chat/interaction.ts';
import { text as chatText } from '../src/chat/text.ts';
import { gameText, heading } from '../src/chat/wording.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { combined, memberId, members, profiles } from '../src/scores/profiles.ts';
import { allTimeStanding } from '../src/scores/standings.ts';
import { currentLength } from '../src/scores/streak.ts';
import type { Picture, Screen } from '../src/sdk/screen.ts';
import { translate } from '../src/text/catalogue.ts';
import { dotted, lines, literal } from '../src/text/markdown.ts';
import { anywhere } from './shared.ts';
import { text } from './text.ts';

export const statsCommand: SlashCommand = {
  name: 'stats',
  define: ({ locale }) =>
    anywhere(text.in(locale)('statsDescription')).addUserOption((option) =>
      option.setName('player').setDescription(text.in(locale)('statsPlayerOption')),
    ),

  async run(parts, interaction, { choices, users }) {
    const { player: caller, location, locale } = interaction;
    const id = String(choices.player ?? caller.id);
    if (users[id]?.isBot) return privately(text.in(locale)('botsHaveNoStats'));
    if (id !== caller.id && !location.serverId) return privately(text.in(locale)('ownCardOnly'));
    const player = id === caller.id ? caller : { id, name: users[id]?.name ?? chatText.in(locale)('someone') };
    return [{ kind: 'public', screen: await statsPage(parts, interaction, player) }];
  },
};

/** A server sees its own games, and those the caller played outside any server; never another server's. */
async function statsPage(
  parts: ChatParts,
  { player: caller, location, locale }: Interaction,
  player: Person,
): Promise<Screen> {
  const { store, boards, clock } = parts;
  const { serverId } = location;
  const t = text.in(locale);
  const ratingBoards = boards.all.filter(({ kind }) => kind === 'rating');
  const [profile, member, standings] = await Promise.all([
    store.get(profiles, player.id),
    serverId ? store.get(members, memberId(serverId, player.id)) : undefined,
    serverId ? Promise.all(ratingBoards.map((board) => allTimeStanding(store, serverId, board, player.id))) : [],
  ]);
  const isCaller = player.id === caller.id;
  const own = isCaller ? (anyServerOf(location) ? profile?.outsideServers : profile?.everywhere) : undefined;
  const streak = isCaller || member ? profile?.streak : null;
  const games = parts.games.map((game) => {
    const totals = combined(member?.totals[game.id], own?.[game.id]);
    const average = totals.played === 0 ? 0 : totals.total / totals.played;
    return { title: gameText(game, 'title', locale), game: heading(parts, game.id, locale), ...totals, average };
  });
  const ratings = ratingBoards.flatMap(({ title }, index) => {
    const standing = standings[index];
    return standing ? [{ board: translate(title, locale), rating: standing.value }] : [];
  });
  const rating = ratings.length === 0 ? null : Math.max(...ratings.map((each) => each.rating));
  const card: Card = {
    locale,
    name: player.name,
    games,
    rating,
    streak: currentLength(streak, dayOf(clock())),
    bestStreak: streak?.best ?? 0,
  };

  const picture: Picture = { kind: 'picture', alt: t('cardAlt'), draw: (workers) => workers.run(cardTask, card) };
  const figures = games.map((each) => `-# ${each.played === 0 ? t('gameNotPlayed', each) : t('gameFigures', each)}`);
  // The card has room for one rating, the best. With several games to be rated in, the text names each.
  const named = ratingBoards.length > 1 ? ratings.map((each) => `${each.board}: ${each.rating}`) : [];
  const extras = dotted(
    ...(named.length > 0 ? named : [rating === null ? t('duelUnrated') : t('duelRating', { rating })]),
    t('streakFigures', { days: card.streak, best: card.bestStreak }),
  );
  return { parts: [`### 📊 ${literal(player.name)}`, picture, lines(...figures, `-# ${extras}`)] };
}
