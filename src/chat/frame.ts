/** A game's message: the game's own screen, framed by the buttons and the footer that every game has. */

import type { PlayerId } from '../base/player.ts';
import { dayOfPuzzle, streakAfter } from '../competitions/daily.ts';
import { type Session, stopOf, wasAborted } from '../engine/session.ts';
import { type Award, awardsOf } from '../scores/record.ts';
import type { Scene, Wording } from '../sdk/chat.ts';
import type { Game } from '../sdk/game.ts';
import { BUTTONS_IN_A_ROW, type Button, isControl, notice, type Screen } from '../sdk/screen.ts';
import { StoreError } from '../store/errors.ts';
import { type Locale, translate } from '../text/catalogue.ts';
import { dateIn } from '../text/dates.ts';
import { dotted, lines, timestamp } from '../text/markdown.ts';
import { boardExcerpt } from './boards.ts';
import { withMatchHeading } from './competitions/tournament-match.ts';
import { Builtin, gameControlIds, panelControlId } from './controls.ts';
import { displayOf } from './display.ts';
import type { ChatParts } from './interaction.ts';
import { text } from './text.ts';
import { describeEvents, describeStop, findGame, heading, sealedUntil, wordingOf } from './wording.ts';

/** Of buttons labelled with words. */
const FIT_ON_A_PHONE = 3;
const FIT_BESIDE_MORE = 4;
const MAX_AWARDS_SHOWN = 10;

export async function gameScreen(
  parts: ChatParts,
  session: Session,
  focus: string | null = null,
  censored = false,
): Promise<Screen> {
  return withMatchHeading(await framedScreen(parts, session, focus, censored), session);
}

async function framedScreen(
  parts: ChatParts,
  session: Session,
  focus: string | null,
  censored: boolean,
): Promise<Screen> {
  const { locale, ending } = session;
  const t = text.in(locale);
  const game = findGame(parts, session.game);
  const wording = wordingOf(session, locale, censored);
  const title = `### ${heading(parts, session.game, locale)}`;
  const stop = stopOf(session);
  if (!game || wasAborted(session))
    return notice(lines(title, t(game && stop?.cause === 'failed' ? 'failed' : 'removed')));

  const { post, dismissed } = displayOf(session);
  const view = game.rules.view(session.state, session.isPrivate ? session.starter : null);
  const scene = sceneOf(game, session, view, wording, post, focus);
  const button = (name: string, label: string, style?: Button['style']) => ({ id: scene.fixedId(name), label, style });
  const help = { id: scene.fixedId(Builtin.help), label: t('howToPlay') };

  if (!ending) {
    const standing = [help, button(Builtin.askToGiveUp, t('giveUp'))];
    const more = { id: scene.fixedId(Builtin.more), label: t('more') };
    if (!session.intro && game.chat.more?.(view, scene))
      return withButtons(game.chat.screen(view, scene), [more], FIT_BESIDE_MORE);
    if (!session.intro) return withButtons(game.chat.screen(view, scene), standing);
    const rules = lines(title, rulesOf(game, session.mode, locale));
    return { tone: 'playing', parts: [rules, [button(Builtin.start, t('start'), 'success'), ...standing]] };
  }

  const again = scene.daily
    ? button(Builtin.again, t('morePuzzles'), 'primary')
    : button(Builtin.again, t('playAgain'), 'primary');
  const hiddenUntil = sealedUntil(session, parts.clock());
  if (hiddenUntil) {
    const sealed = lines(title, t('sealed', { when: timestamp(hiddenUntil, 'R') }));
    return dismissed ? notice(sealed) : notice(sealed, again, help);
  }

  const screen: Screen = session.intro ? { tone: 'quiet', parts: [title] } : game.chat.screen(view, scene);
  const board = !censored && !session.origin && !session.intro && game.chat.leaderboard?.(view);
  const footer = lines(
    board && (await excerptIfReadable(parts, board, session)),
    stop && `-# ${describeStop(stop, wording)}`,
    ...awardsOf(session)
      .slice(0, MAX_AWARDS_SHOWN)
      .map((award) => describeAward(award, streakAfter(session), wording)),
    dismissed && t('thanks'),
  );
  const content = [...screen.parts.filter((part) => !isControl(part)), footer];
  const withOwnButtons = { ...screen, parts: [...content, ...screen.parts.filter(isControl)] };
  if (dismissed) return game.chat.keepsButtons ? withOwnButtons : { ...screen, parts: content };

  const { isPartOfEvent } = scene;
  return withButtons(withOwnButtons, [
    ...(scene.daily && !session.intro ? [button(Builtin.share, t('share'), 'success')] : []),
    ...(isPartOfEvent || (!session.intro && game.chat.hasOwnRetry?.(view)) ? [] : [again]),
    ...(isPartOfEvent ? [] : [button(Builtin.done, t('done'))]),
    !session.intro && game.chat.asText?.(view, wording)
      ? { ...help, id: scene.fixedId(Builtin.more), label: t('more') }
      : help,
  ]);
}

export function panelScreen(
  game: Game,
  session: Session,
  viewer: PlayerId,
  name: string,
  locale: Locale,
): Screen | null {
  const view = game.rules.view(session.state, viewer);
  return game.chat.panel?.(name, view, sceneOf(game, session, view, wordingOf(session, locale), null, null)) ?? null;
}

/** The buttons that a crowded message has no room for, in private. */
export function moreScreen(
  game: Game,
  session: Session,
  viewer: PlayerId,
  locale: Locale,
  playLive: Button | undefined,
): Screen {
  const t = text.in(locale);
  const view = game.rules.view(session.state, viewer);
  const scene = sceneOf(game, session, view, wordingOf(session, locale), null, null);
  const button = (name: string, label: string) => ({ id: scene.fixedId(name), label });
  const own = (!session.ending && game.chat.more?.(view, scene)) || [];
  const asText = game.chat.asText?.(view, scene) ? [button(Builtin.asText, t('asText'))] : [];
  const giveUp = session.ending ? [] : [button(Builtin.askToGiveUp, t('giveUp'))];
  const title = `**${heading({ games: [game] }, game.id, locale)}**`;
  return {
    tone: 'quiet',
    parts: [title, own.concat(playLive ?? []), [...asText, button(Builtin.help, t('howToPlay')), ...giveUp]],
  };
}

/** The way out comes second, since that is where the button that asks the question usually is. */
export function confirmation(
  question: string,
  yes: Pick<Button, 'id' | 'label'>,
  sessionId: string,
  locale: Locale,
): Screen {
  const keepPlaying = { id: panelControlId(sessionId, Builtin.keepPlaying), label: text.in(locale)('keepPlaying') };
  return notice(question, { ...yes, style: 'danger' }, keepPlaying);
}

export function helpScreen(game: Game, mode: string, locale: Locale): Screen {
  const rules = lines(`### ${heading({ games: [game] }, game.id, locale)}`, rulesOf(game, mode, locale));
  return { tone: 'quiet', parts: [rules, game.chat.demo?.(locale) ?? ''] };
}

/** A finished daily puzzle, for the channel. Null for any other session. */
export function shareScreen({ daily, emoji, rules }: Game, session: Session): Screen | null {
  const { locale, starter } = session;
  const [day, result, streak] = [dayOfPuzzle(session), session.ending?.outcome[0], streakAfter(session)];
  if (day === null || !daily || !result) return null;
  const t = text.in(locale);
  const shared = lines(
    `### ${emoji} ${daily.shareTitle(wordingOf(session, locale).name(starter), locale)}`,
    daily.share(rules.view(session.state, null), locale),
    `-# ${dotted(dateIn(day, locale), streak > 0 && t('streak', { days: streak }), t('playDaily'))}`,
  );
  return { tone: result.verdict === 'won' ? 'won' : 'quiet', parts: [shared] };
}

function rulesOf({ modes }: Game, mode: string, locale: Locale): string {
  return modes[mode] ? translate(modes[mode], locale) : '';
}

/** The result is saved, and must be shown even if the store fails a moment later. */
function excerptIfReadable(parts: ChatParts, board: string, session: Session): Promise<string> {
  return boardExcerpt(parts, board, session).catch((error) => {
    if (error instanceof StoreError) return '';
    throw error;
  });
}

function sceneOf(
  game: Game,
  session: Session,
  view: unknown,
  wording: Wording,
  post: number | null,
  focus: string | null,
): Scene {
  const publicEvents = session.log.at(-1)?.events.filter((event) => event.to === undefined) ?? [];
  const daily = dayOfPuzzle(session) !== null;
  return {
    id: gameControlIds(session.id, post, game.chat.stage(view)),
    fixedId: gameControlIds(session.id, post, null),
    news: describeEvents(game, wording, publicEvents),
    focus,
    daily,
    isPartOfEvent: session.origin !== null && !daily,
    pointsOf: (player) => awardsOf(session).find((award) => award.player === player)?.points ?? 0,
    ...wording,
  };
}

function describeAward(
  { player, points, capped, unrated, rating }: Award,
  streak: number,
  { locale, name }: Wording,
): string {
  const t = text.in(locale);
  const change = rating ? rating.after - rating.before : 0;
  const gains = dotted(
    points > 0 && t('pointsGained', { points }),
    capped && t('capped'),
    unrated && t('unrated'),
    rating && t('rating', { rating: rating.after, change: `${change < 0 ? '−' : '+'}${Math.abs(change)}` }),
    streak > 0 && t('streak', { days: streak }),
  );
  return gains && `-# ${name(player)}: ${gains}`;
}

/** The buttons join a short last row, or a block of many rows, since a keyboard of 26 leaves no room for another row. */
function withButtons(screen: Screen, buttons: Button[], room = FIT_ON_A_PHONE): Screen {
  const last = screen.parts.at(-1);
  const joins = Array.isArray(last) && (last.length + buttons.length <= room || last.length > BUTTONS_IN_A_ROW);
  return {
    ...screen,
    parts: joins ? [...screen.parts.slice(0, -1), [...last, ...buttons]] : [...screen.parts, buttons],
  };
}
