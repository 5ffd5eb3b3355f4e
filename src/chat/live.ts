/** Chat's side of live play: offering it, and giving a player their way in. The page itself is in `live/`. */
import type { Person } from '../base/player.ts';
import { dayOfPuzzle } from '../competitions/daily.ts';
import type { Session } from '../engine/session.ts';
import type { Choices } from '../sdk/game.ts';
import type { LiveGame } from '../sdk/live.ts';
import type { Button, Screen } from '../sdk/screen.ts';
import { defineText, type Locale } from '../text/catalogue.ts';
import { lines } from '../text/markdown.ts';
import { Builtin, panelControlId } from './controls.ts';
import { displayOf } from './display.ts';
import { type ChatParts, type Interaction, privately, type Reply } from './interaction.ts';
import { heading } from './wording.ts';

export const text = defineText('playLive', {
  liveOption: 'Play in real time, in your browser',
  playLive: 'Play live',
  off: 'Live play is off, because this bot’s host hasn’t set `PUBLIC_URL`. You can still play here in chat.',
  ready: 'This link is yours alone. It works once, in the next {minutes} minutes.',
  isNewGame: 'This is a new game. The one in chat stays as it is.',
  openInBrowser: 'Open in browser',
  openHere: 'Open here',
  notOpened: 'Discord couldn’t open the game here. Try again, or choose **Open in browser**.',
  startFirst: 'Start a game with `/herd` or `/battleships`, then press **Play live**.',
});

interface Pass {
  sessionId: string;
  player: Person;
  locale: Locale;
}

const MAX_TEXT_BESIDE = 150;

/** What the page's side offers, when the host has switched it on. */
export interface LiveDoor {
  linkMinutes: number;
  linkFor(pass: Pass): Promise<string>;
  /** Null unless the page is also an Activity. */
  activity: { expect(pass: Pass, channelId: string): Promise<(instanceId: string) => Promise<void>> } | null;
}

/** What Play live on this game's message leads to. A daily puzzle has none, since its page would show what it seals. */
export function liveOffer({ live, liveGames }: ChatParts, session: Session): LiveGame | undefined {
  if (!live || dayOfPuzzle(session) !== null) return undefined;
  return liveGames.find(({ offeredBy, game }) => offeredBy === session.game || game.id === session.game);
}

/** It has no slash command, and its message has no moves. */
export function isPageOnly({ liveGames }: ChatParts, session: Session): boolean {
  return liveGames.some(({ offeredBy, game }) => game.id === session.game && offeredBy !== game.id);
}

/** Whether these choices would start a game like this one. */
export function asksFor(parts: ChatParts, session: Session, choices: Choices): boolean {
  const names = Object.keys({ ...choices, ...liveOffer(parts, session)?.options });
  return names.every((name) => name === 'live' || (choices[name] ?? false) === (session.choices[name] ?? false));
}

export function playLiveButton(parts: ChatParts, session: Session, locale: Locale): Button | undefined {
  const style = isPageOnly(parts, session) ? 'success' : 'secondary';
  return (
    liveOffer(parts, session) && {
      id: panelControlId(session.id, Builtin.live),
      label: text.in(locale)('playLive'),
      style,
    }
  );
}

/** In the heading's corner, where it pushes no key off a phone. A tall game's heading scrolls away, so More has it too. */
export function withPlayLive(parts: ChatParts, session: Session, screen: Screen): Screen {
  const button = playLiveButton(parts, session, session.locale);
  const [first, ...rest] = screen.parts;
  if (!button || typeof first !== 'string' || displayOf(session).dismissed) return screen;
  // Text beside a button is narrow, so a long passage goes below it.
  const [head = '', ...body] = first.length > MAX_TEXT_BESIDE ? first.split(/(?<=^### .*)\n/m) : [first];
  return { ...screen, parts: [{ kind: 'item', text: head, button }, body.join('\n'), ...rest] };
}

/** Any of its own options asks for it too. */
export function wantsLive({ options = {} }: LiveGame, choices: Choices): boolean {
  return choices.live === true || Object.keys(options).some((name) => name in choices);
}

export async function linkScreen(parts: ChatParts, { player, locale }: Interaction, session: Session): Promise<Screen> {
  const t = text.in(locale);
  if (!parts.live) return { tone: 'quiet', parts: [t('off')] };
  const url = await parts.live.linkFor({ sessionId: session.id, player, locale });
  const here = parts.live.activity ? [{ id: panelControlId(session.id, Builtin.openHere), label: t('openHere') }] : [];
  return {
    parts: [
      lines(`**${heading(parts, session.game, locale)}**`, t('ready', { minutes: parts.live.linkMinutes })),
      [{ id: 'link', label: t('openInBrowser'), url }, ...here],
    ],
  };
}

/** For Play live on an unfinished game that the page can't carry on. Only a start that worked has a link and then a post. */
export function sayingGameIsNew(replies: Reply[], locale: Locale): Reply[] {
  const [link, post] = replies;
  if (link?.kind !== 'private' || post?.kind !== 'post') return replies;
  const parts = link.screen.parts.toSpliced(1, 0, text.in(locale)('isNewGame'));
  return replies.with(0, { ...link, screen: { ...link.screen, parts } });
}

export async function openHere({ live }: ChatParts, interaction: Interaction, session: Session): Promise<Reply[]> {
  const { player, locale, location } = interaction;
  if (!live?.activity) return privately(text.in(locale)('notOpened'));
  const onLaunched = await live.activity.expect({ sessionId: session.id, player, locale }, location.channelId);
  return [{ kind: 'activity', onLaunched }];
}

/** The Activity's own command, in Discord's app launcher, names no game. */
export function answerEntryPoint({ locale }: Interaction): Reply[] {
  return privately(text.in(locale)('startFirst'));
}
