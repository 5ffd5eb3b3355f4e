/** A session in words: what its game and players are called, and what has happened in it. */

import type { PlayerId } from '../base/player.ts';
import { DAY, type Instant } from '../base/time.ts';
import { dayOfPuzzle } from '../competitions/daily.ts';
import { HOUSE, isErased, type Session, type Stop, stopOf, wasAborted } from '../engine/session.ts';
import type { Wording } from '../sdk/chat.ts';
import type { Game } from '../sdk/game.ts';
import type { GameEvent } from '../sdk/rules.ts';
import { type Locale, labelIn, translate } from '../text/catalogue.ts';
import { dateIn } from '../text/dates.ts';
import { dotted, lines, literal } from '../text/markdown.ts';
import type { ChatParts } from './interaction.ts';
import { text } from './text.ts';

type Games = Pick<ChatParts, 'games'> & Partial<Pick<ChatParts, 'liveGames'>>;

/** Undefined for a game that has been removed. */
export function findGame({ games, liveGames }: Games, id: string): Game | undefined {
  return games.find((game) => game.id === id) ?? liveGames?.find(({ game }) => game.id === id)?.game;
}

export function gameText(game: Game, key: keyof Game['text']['english'], locale: Locale): string {
  return translate({ code: `${game.text.name}.${key}` }, locale);
}

/** A game's emoji and title. */
export function heading(parts: Games, id: string, locale: Locale): string {
  const game = findGame(parts, id);
  return game ? `${game.emoji} ${gameText(game, 'title', locale)}` : literal(id);
}

/** Which game a session is, for a list or a question. */
export function titleOf(parts: Games, session: Session, locale: Locale): string {
  const day = dayOfPuzzle(session);
  const mode = session.mode !== session.game && labelIn(session.mode, locale);
  const which = day === null ? mode : text.in(locale)('dailyOf', { date: dateIn(day, locale) });
  return dotted(heading(parts, session.game, locale), which);
}

/** What ending a game would mean for whoever is about to. */
export function questionBefore(stop: Stop, parts: Games, session: Session, locale: Locale): string {
  const t = text.in(locale);
  const game = `**${titleOf(parts, session, locale)}**`;
  if (stop.cause !== 'gave-up')
    return t('askToModerate', { game, name: wordingOf(session, locale).name(session.starter) });
  if (session.intro) return t('askToBackOut', { game });
  return t(dayOfPuzzle(session) === null ? 'askToGiveUp' : 'askToGiveUpDaily', { game });
}

/** Until when a daily puzzle that was given up hides its answer, or giving up would be a way to look it up. */
export function sealedUntil(session: Session, now: Instant): Instant | null {
  const day = dayOfPuzzle(session);
  if (day === null || session.intro || stopOf(session) === null) return null;
  const until = session.origin?.closesAt ?? (day + 1) * DAY;
  return now < until ? until : null;
}

/** `censored` leaves out players' names and what they typed, for a server whose AutoMod objects to one. */
export function wordingOf({ names }: Session, locale: Locale, censored = false): Wording {
  const t = text.in(locale);
  if (censored) {
    const name = (player: PlayerId) => t('numberedPlayer', { number: Object.keys(names).indexOf(player) + 1 });
    return { locale, name, plainName: name, quote: () => '•••' };
  }
  const plainName = (player: PlayerId) => {
    if (player === HOUSE) return 'Parlour';
    return isErased(player) ? t('formerPlayer') : names[player] || t('someone');
  };
  return { locale, name: (player) => literal(plainName(player)), plainName, quote: literal };
}

export function describeEvents({ chat }: Game, wording: Wording, events: readonly GameEvent[]): string {
  return lines(...events.map((event) => chat.describe(event, wording)));
}

export function describeStop(stop: Stop, { locale, name }: Wording): string {
  const t = text.in(locale);
  return stop.cause === 'gave-up' ? t('gaveUp', { name: name(stop.player) }) : t(stop.cause);
}

/** Every move that this player was told of, a line of Markdown each. */
export function historyOf(parts: ChatParts, session: Session, viewer: PlayerId, locale: Locale): string[] {
  const game = findGame(parts, session.game);
  const wording = wordingOf(session, locale);
  const told = (events: GameEvent[]) => events.filter(({ to }) => to === undefined || to === viewer);
  try {
    const moves = session.log.flatMap((entry) =>
      entry.kind === 'stop'
        ? [describeStop(entry, wording)]
        : told(entry.events).map((event) => game?.chat.describe(event, wording)),
    );
    const hasEpilogue =
      session.ending && !session.intro && !wasAborted(session) && !sealedUntil(session, parts.clock());
    const epilogue = hasEpilogue && game?.chat.epilogue?.(game.rules.view(session.state, viewer), wording);
    return [...moves, epilogue].flatMap((line) => line || []);
  } catch (err) {
    // One game's fault must not spoil an export of all of them.
    parts.log.error({ err, game: session.game, session: session.id }, 'A game’s history could not be written');
    return [];
  }
}
