import { anyServerOf, type Person } from '../src/base/player.ts';
import { type Card, cardTask } from '../src/chat/card.ts';
import { titlesLine } from '../src/chat/competitions/seasons.ts';
import { type ChatParts, type Interaction, inPublic, privately } from '../src/chat/interaction.ts';
import { text as chatText } from '../src/chat/text.ts';
import { gameText, heading } from '../src/chat/wording.ts';
import { DAILY } from '../src/community/daily-origin.ts';
import { zoneOf } from '../src/community/settings.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { overall } from '../src/scores/boards.ts';
import { earlierGames, type Figures, type Ledger, sumOf } from '../src/scores/figures.ts';
import { memberId, memberLedger, members, profileLedger, profiles } from '../src/scores/profiles.ts';
import { allTimeStanding, ownRow } from '../src/scores/standings.ts';
import { lengthIn } from '../src/scores/streak.ts';
import type { Game } from '../src/sdk/game.ts';
import type { Picture, Screen } from '../src/sdk/screen.ts';
import { type Locale, labelIn, translate } from '../src/text/catalogue.ts';
import { clipped, dotted, lines, literal } from '../src/text/markdown.ts';
import { anywhere } from './shared.ts';
import { text } from './text.ts';

/** With more, a phone would shrink the card until it can't be read. The text lists them all. */
const MAX_CARD_ROWS = 8;
const MAX_FIGURES_LENGTH = 2800;

interface Row extends Figures {
  /** Empty where it would only repeat the game's name. */
  mode: string;
  /** Null for the earlier games, which are of mixed modes. */
  average: number | null;
}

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
    return [{ kind: 'public', screen: await statsPage(parts, inPublic(interaction), player) }];
  },
};

/** A server sees its own games, and those the caller played outside any server; never another server's. */
async function statsPage(
  parts: ChatParts,
  { player: caller, location, locale, settings }: Interaction,
  player: Person,
): Promise<Screen> {
  const { store, boards, clock } = parts;
  const { serverId } = location;
  const t = text.in(locale);
  const ratingBoards = boards.all.filter(({ kind }) => kind === 'rating');
  const [profile, member, standings, points, titles] = await Promise.all([
    store.get(profiles, player.id),
    serverId ? store.get(members, memberId(serverId, player.id)) : undefined,
    serverId ? Promise.all(ratingBoards.map((board) => allTimeStanding(store, serverId, board, player.id))) : [],
    serverId ? ownRow(store, { serverId, board: overall, period: 'all', now: clock() }, player.id) : null,
    serverId ? titlesLine(parts, locale, serverId, player.id) : '',
  ]);
  const isCaller = player.id === caller.id;
  const own = profileLedger(isCaller ? profile : undefined, anyServerOf(location) ? 'outsideServers' : 'everywhere');
  const streak = isCaller || member ? profile?.streak : null;
  const games = [...new Set([...parts.games, ...parts.liveGames.map(({ game }) => game)])]
    .map((game) => ({ game, rows: rowsOf(game, [memberLedger(member), own], locale) }))
    // A game that is only played live may not be on offer at all, so it is listed once it has been played.
    .filter(({ game, rows }) => rows.length > 0 || parts.games.includes(game));
  const ratings = ratingBoards.flatMap(({ title }, index) => {
    const standing = standings[index];
    return standing ? [{ board: translate(title, locale), rating: standing.value }] : [];
  });
  const rating = ratings.length === 0 ? null : Math.max(...ratings.map((each) => each.rating));
  const card: Card = {
    locale,
    name: player.name,
    games: cardRows(games, locale),
    rating,
    streak: lengthIn(streak, zoneOf(settings), clock()),
    bestStreak: streak?.best ?? 0,
  };

  const picture: Picture = { kind: 'picture', alt: t('cardAlt'), draw: (workers) => workers.run(cardTask, card) };
  const figures = games.flatMap(({ game, rows }) => describeGame(heading(parts, game.id, locale), rows, locale));
  // The card has room for one rating, the best. With several games to be rated in, the text names each.
  const named = ratingBoards.length > 1 ? ratings.map((each) => `${each.board}: ${each.rating}`) : [];
  const extras = dotted(
    ...(named.length > 0 ? named : [rating === null ? t('duelUnrated') : t('duelRating', { rating })]),
    t('streakFigures', { days: card.streak, best: card.bestStreak }),
  );
  return {
    parts: [
      `### 📊 ${literal(player.name)}`,
      picture,
      lines(
        titles,
        points && t('overallPoints', { points: points.value, rank: points.rank }),
        clipped(lines(...figures), MAX_FIGURES_LENGTH),
        `-# ${extras}`,
        points && `-# ${t('scoresAndPoints')}`,
      ),
    ],
  };
}

/** A row for each mode played, in the game's own order. */
function rowsOf({ id, modes }: Game, ledgers: Ledger[], locale: Locale): Row[] {
  const t = text.in(locale);
  const stored = ledgers.flatMap(({ byMode }) => Object.keys(byMode[id] ?? {}));
  const rows = [...new Set([...Object.keys(modes), ...stored])].map((mode): Row => {
    const figures = sumOf(ledgers.map(({ byMode }) => byMode[id]?.[mode]));
    return {
      ...figures,
      mode: mode === DAILY ? t('dailyMode') : labelIn(mode, locale),
      average: figures.total / figures.played,
    };
  });
  const earlier = sumOf(ledgers.map((ledger) => earlierGames(ledger, id)));
  const shown = [...rows, { ...earlier, mode: t('earlierGames'), average: null }].filter(({ played }) => played > 0);
  const [only] = shown;
  const needsNoName = Object.keys(modes).length === 1 && shown.length === 1 && only === rows[0];
  return only && needsNoName ? [{ ...only, mode: '' }] : shown;
}

function describeGame(game: string, rows: Row[], locale: Locale): string[] {
  const t = text.in(locale);
  const counts = ({ played, won, tied, runs, levels }: Figures) =>
    dotted(
      t('playedAndWon', { played, won }),
      tied > 0 && t('tiedCount', { tied }),
      runs > 0 && t('cleared', { levels }),
    );
  const scores = ({ total, average, best }: Row) =>
    dotted(
      t('totalScore', { total }),
      average !== null && t('averageScore', { average }),
      best !== null && t('bestScore', { best }),
    );
  const [first] = rows;
  if (!first) return [`-# ${t('gameNotPlayed', { game })}`];
  if (rows.length === 1)
    return [`-# ${game}: ${dotted(counts(first), scores(first))}${first.mode && ` (${first.mode})`}`];
  return [
    `-# ${game}: ${counts(sumOf(rows))}`,
    ...rows.map((row) => `-# ↳ ${row.mode}: ${dotted(counts(row), scores(row))}`),
  ];
}

/** The most played, in the same order as the text. */
function cardRows(games: { game: Game; rows: Row[] }[], locale: Locale): Card['games'] {
  const all = games.flatMap(({ game, rows }) =>
    rows.map((row) => ({ ...row, title: gameText(game, 'title', locale) })),
  );
  const shown = all.toSorted((a, b) => b.played - a.played).slice(0, MAX_CARD_ROWS);
  return all.filter((row) => shown.includes(row));
}
