/** A tournament's messages. */

import type { PlayerId } from '../../base/player.ts';
import { readyMatches, type Seed, seedsOut, standingsOf, winnerOf } from '../../competitions/tournament/bracket.ts';
import { text } from '../../competitions/tournament/text.ts';
import { type Field, type LiveMatch, readField, type Tournament } from '../../competitions/tournament/tournament.ts';
import { type Button, notice, type Picture, type Screen, type Select } from '../../sdk/screen.ts';
import type { Locale } from '../../text/catalogue.ts';
import { clipped, dotted, lines, literal, timestamp } from '../../text/markdown.ts';
import { pageControlId } from '../controls.ts';
import { linkTo } from '../display.ts';
import type { ChatParts } from '../interaction.ts';
import { channelLink } from '../server.ts';
import { text as chatText } from '../text.ts';
import { heading } from '../wording.ts';
import { roundName } from './tournament-match.ts';
import { tournamentTask } from './tournament-picture.ts';

/** Short enough that 64 of them fit in a message, even with every character escaped. */
const NAME_LENGTH = 18;
const MATCHES_LISTED = 8;
const LEADERS_LISTED = 3;
const OPTIONS_IN_A_SELECT = 25;

/** A tournament for one reader. */
export interface Sheet {
  parts: ChatParts;
  tournament: Tournament;
  field: Field;
  locale: Locale;
  /** By seed, and not yet escaped. */
  names: string[];
}

/** `censored` leaves names out, for a server's AutoMod. */
export async function sheetOf(
  parts: ChatParts,
  tournament: Tournament,
  { locale = tournament.locale, censored = false } = {},
): Promise<Sheet> {
  const field = await readField(parts.store, tournament);
  const unnamed = (seed: Seed) =>
    tournament.size > 0 ? text.in(locale)('seed', { number: seed + 1 }) : chatText.in(locale)('someone');
  const names = field.map((entrant, seed) =>
    entrant && !censored ? clipped(entrant.name, NAME_LENGTH) : unnamed(seed),
  );
  return { parts, tournament, field, locale, names };
}

export function controlId({ id }: Tournament, name: string, ...args: (string | number)[]): string {
  return pageControlId('tournament', name, id, ...args);
}

/** The message that follows a tournament from its opening to its end. */
export async function boardScreen(sheet: Sheet): Promise<Screen> {
  const { parts, tournament, field, locale } = sheet;
  const { phase, format, game, startsAt, size } = tournament;
  const t = text.in(locale);
  const title = lines(`### 🏆 ${t('title')}`, `-# ${dotted(heading(parts, game, locale), t(format))}`);
  const button = (name: string, label: string, style?: Button['style']) => ({
    id: controlId(tournament, name),
    label,
    style,
  });
  const manage = button('manage', t('manage'));
  const standings = button('standings', t('standings'));

  if (phase === 'open') {
    const joined = field.flatMap((entrant, place) => (entrant ? [nameOf(sheet, place)] : []));
    const when = startsAt === null ? t('waitsForStart') : t('startsAt', { when: timestamp(startsAt, 'R') });
    return {
      tone: 'playing',
      parts: [
        lines(title, t('players', { count: joined.length }), dotted(...joined), `-# ${when}`),
        [
          button('join', t('join'), 'success'),
          button('leave', t('leave')),
          button('start', t('start'), 'primary'),
          manage,
        ],
      ],
    };
  }
  if (size === 0) return notice(lines(title, endLine(sheet)));

  const leaders = format === 'round-robin' && lines(...standingLines(sheet).slice(0, LEADERS_LISTED));
  if (phase === 'over') {
    const tone = championOf(tournament) === null ? 'quiet' : 'won';
    return { tone, parts: [title, picture(sheet), lines(endLine(sheet), leaders), [standings]] };
  }
  return {
    tone: 'playing',
    parts: [
      title,
      picture(sheet),
      lines(leaders, await playingNow(sheet)),
      [button('mine', t('myMatch'), 'primary'), standings, manage],
    ],
  };
}

export function endScreen(sheet: Sheet): Screen {
  const { tournament, locale } = sheet;
  const standings = { id: controlId(tournament, 'standings'), label: text.in(locale)('standings') };
  return { tone: championOf(tournament) === null ? 'quiet' : 'won', parts: [endLine(sheet), [standings]] };
}

/** Not escaped, as it also names threads and options. */
export function matchTitle({ tournament, names, locale }: Sheet, { round, sides }: LiveMatch): string {
  const [one = '', other = ''] = sides.map((seed) => names[seed]);
  return dotted(roundName(tournament, round, locale), text.in(locale)('versus', { one, other }));
}

/** Where a player stands, and the way to their match. */
export async function ownScreen(sheet: Sheet, player: PlayerId): Promise<Screen> {
  const { tournament, field, locale } = sheet;
  const t = text.in(locale);
  const seed = field.findIndex((entrant) => entrant?.id === player);
  const standings = { id: controlId(tournament, 'standings'), label: t('standings') };
  if (tournament.phase === 'over') return endScreen(sheet);
  if (seed < 0) return notice(t('notIn'), standings);
  if (seedsOut(tournament).has(seed)) return notice(t('youAreOut'), standings);

  const table = tournament.format === 'round-robin' ? standingsOf(tournament) : [];
  const at = table.findIndex((row) => row.seed === seed);
  const place = at >= 0 && t('yourPlace', { place: at + 1, count: table.length, points: table[at]?.points ?? 0 });
  const live = tournament.live.find(({ sides }) => sides.includes(seed));
  const match = live ?? readyMatches(tournament).find(({ sides }) => sides.includes(seed));
  const leave = { id: controlId(tournament, 'leave'), label: t('leave') };
  if (!match) return notice(lines(t(place ? 'youAreDone' : 'youWait'), place), standings, leave);

  const name = nameOf(sheet, match.sides[0] === seed ? match.sides[1] : match.sides[0]);
  const next = live ? t('yourMatch', { name, link: await linkToMatch(sheet, live) }) : t('yourNext', { name });
  return notice(lines(`**${roundName(tournament, match.round, locale)}**`, next, place), standings, leave);
}

export function standingsScreen(sheet: Sheet): Screen {
  return notice(lines(`### 🏆 ${text.in(sheet.locale)('standings')}`, ...standingLines(sheet)));
}

export function manageScreen(sheet: Sheet): Screen {
  const { tournament, locale } = sheet;
  const t = text.in(locale);
  const options = tournament.live.map((match) => ({ value: match.id, label: matchTitle(sheet, match) }));
  const selects = Array.from(
    { length: Math.ceil(options.length / OPTIONS_IN_A_SELECT) },
    (_, page): Select => ({
      kind: 'select',
      id: controlId(tournament, 'match', page),
      placeholder: t('pickMatch'),
      options: options.slice(page * OPTIONS_IN_A_SELECT, (page + 1) * OPTIONS_IN_A_SELECT),
    }),
  );
  const callOff = { id: controlId(tournament, 'ask-to-call-off'), label: t('callOff') };
  return { tone: 'quiet', parts: [t('manageIntro'), ...selects, [callOff]] };
}

export function settleScreen(sheet: Sheet, match: LiveMatch): Screen {
  const t = text.in(sheet.locale);
  const ruling = (result: Seed | 'neither', label: string) => ({
    id: controlId(sheet.tournament, 'settle', match.id, result),
    label,
  });
  return notice(
    literal(matchTitle(sheet, match)),
    ...match.sides.map((seed) => ruling(seed, t('wins', { name: sheet.names[seed] ?? '' }))),
    ruling('neither', t('bothForfeit')),
  );
}

function nameOf({ names }: Sheet, seed: Seed): string {
  return literal(names[seed] ?? '');
}

function championOf(tournament: Tournament): Seed | null {
  return tournament.calledOff ? null : (winnerOf(tournament) ?? null);
}

function endLine(sheet: Sheet): string {
  const t = text.in(sheet.locale);
  const champion = championOf(sheet.tournament);
  return champion === null
    ? t(sheet.tournament.calledOff ?? 'noWinner')
    : t('champion', { name: nameOf(sheet, champion) });
}

/** A round robin by place, and a knockout by seed with those still in it first. Each seed is as in the picture. */
function standingLines(sheet: Sheet): string[] {
  const { tournament, locale, names } = sheet;
  const t = text.in(locale);
  const out = seedsOut(tournament);
  const row = (mark: string, seed: Seed, detail: string) =>
    dotted(`${mark} ${nameOf(sheet, seed)}`, out.has(seed) ? t('out') : detail);
  if (tournament.format === 'round-robin')
    return standingsOf(tournament).map(({ seed, points }, at) => row(`**${at + 1}.**`, seed, t('points', { points })));
  // A knockout has no places, and a bare number would read as one.
  const stillInFirst = [...names.keys()].sort((a, b) => Number(out.has(a)) - Number(out.has(b)));
  return stillInFirst.map((seed) => row(`${t('seed', { number: seed + 1 })}:`, seed, ''));
}

async function playingNow(sheet: Sheet): Promise<string> {
  const { live } = sheet.tournament;
  const t = text.in(sheet.locale);
  const rows = await Promise.all(
    live
      .slice(0, MATCHES_LISTED)
      .map(async (match) =>
        dotted(literal(matchTitle(sheet, match)), `[${t('open')}](${await linkToMatch(sheet, match)})`),
      ),
  );
  const more = live.length - rows.length;
  return lines(
    rows.length > 0 && `**${t('playingNow')}**`,
    ...rows,
    more > 0 && `-# ${t('moreMatches', { count: more })}`,
  );
}

async function linkToMatch({ parts, tournament }: Sheet, { sessionId, channelId }: LiveMatch): Promise<string> {
  const session = await parts.engine.loadIfReadable(sessionId);
  return session ? linkTo(session) : channelLink(tournament.serverId, channelId ?? tournament.channelId);
}

function picture({ tournament: { format, size, results, gone }, locale, names }: Sheet): Picture {
  const drawing = { format, size, results, gone, locale, names };
  return {
    kind: 'picture',
    alt: text.in(locale)('bracketAlt'),
    draw: (workers) => workers.run(tournamentTask, drawing),
  };
}
