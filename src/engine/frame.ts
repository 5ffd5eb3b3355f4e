import { StoreError } from '../store/errors.ts';
import { Builtin, makeControlId } from './controls.ts';
import type { Engine } from './engine.ts';
import type { GameEvent, PlayerId } from './game.ts';
import { counted, lines, literal } from '../text/markdown.ts';
import { BUTTONS_IN_A_ROW, type Button, type Part, type Screen } from '../sdk/screen.ts';
import type { Action, Award, Session } from './session.ts';
import type { GameModule, GameUi, Names, Scene } from './ui.ts';

/** Of buttons labelled with words. */
const FIT_ON_A_PHONE = 3;
const MAX_AWARDS_SHOWN = 10;

/** Whether a screen shows players' names and what they typed. */
export type Voice = 'verbatim' | 'withheld';

export function namesOf({ names }: Session, voice: Voice = 'verbatim'): Names {
  if (voice === 'verbatim') return { name: (player) => literal(names[player] ?? 'Someone'), quote: literal };
  return { name: (player) => `Player ${Object.keys(names).indexOf(player) + 1}`, quote: () => '•••' };
}

export function heading({ emoji, title }: GameUi): string {
  return `${emoji} ${title}`;
}

/** The game's message: the game's own screen, with what every game has added around it. */
export async function gameScreen(
  engine: Engine,
  session: Session,
  focus: string | null = null,
  voice: Voice = 'verbatim',
): Promise<Screen> {
  const game = engine.game(session.game);
  const { rules, ui } = game;
  const view = rules.view(session.state, session.private ? session.starter : null);
  const scene = sceneOf(game, session, ui.step(view), session.post, focus, namesOf(session, voice));
  const button = (action: string, label: string, style?: Button['style']) => ({
    id: scene.lastingId(action),
    label,
    style,
  });
  // Its id carries the revision, so that a press shows whether the message is behind the saved game.
  const help = { id: scene.lastingId(Builtin.help, session.revision), label: 'How to play' };

  if (!session.ending) {
    const standing = [help, button(Builtin.askToGiveUp, 'Give up')];
    if (!session.intro) return withButtons(ui.screen(view, scene), standing);
    return {
      tone: 'playing',
      parts: [rulesText(ui, session.mode), [button(Builtin.start, 'Start', 'success'), ...standing]],
    };
  }

  const screen: Screen = session.intro ? { tone: 'quiet', parts: [`### ${heading(ui)}`] } : ui.screen(view, scene);
  const board = voice === 'verbatim' && session.daily === null && !session.intro && ui.leaderboard?.(view);
  const { awards, dismissed } = session.ending;
  const lastAction = session.log.at(-1)?.action;
  const footer = lines(
    board && (await excerptOf(engine, board, session)),
    lastAction?.kind === 'stop' && `-# ${describeStop(lastAction, scene)}`,
    ...awards.slice(0, MAX_AWARDS_SHOWN).map((award) => describeAward(award, scene)),
    dismissed && 'Thanks for playing!',
  );
  const content = [...screen.parts.filter((part) => !isControl(part)), footer];
  if (dismissed) return { ...screen, parts: content };

  return withButtons({ ...screen, parts: [...content, ...screen.parts.filter(isControl)] }, [
    ...(session.daily === null ? [] : [button(Builtin.share, 'Share', 'success')]),
    button(Builtin.again, 'Play again', 'primary'),
    button(Builtin.done, 'Done'),
    help,
  ]);
}

export function panelScreen(game: GameModule, session: Session, viewer: PlayerId, name: string): Screen | null {
  const view = game.rules.view(session.state, viewer);
  return game.ui.panel?.(name, view, sceneOf(game, session, game.ui.step(view), null, null, namesOf(session))) ?? null;
}

export function helpScreen(ui: GameUi, mode: string): Screen {
  return { tone: 'quiet', parts: [rulesText(ui, mode), ui.demo ?? ''] };
}

export function describeEvents(ui: GameUi, names: Names, events: readonly GameEvent[]): string {
  return lines(...events.map((event) => ui.describe(event, names)));
}

export function describeStop(action: Extract<Action, { kind: 'stop' }>, names: Names): string {
  if (action.cause === 'gave-up') return `${names.name(action.player)} gave up.`;
  return action.cause === 'idle' ? 'The game ended after standing idle.' : 'A moderator ended the game.';
}

/** The result is saved, and must be shown even if the store fails a moment later. */
function excerptOf({ parts }: Engine, board: string, session: Session): Promise<string> {
  return parts.scores.excerpt(board, session, parts.clock()).catch((error) => {
    if (error instanceof StoreError) return '';
    throw error;
  });
}

function rulesText(ui: GameUi, mode: string): string {
  return lines(`### ${heading(ui)}`, ui.modes[mode]);
}

function sceneOf(
  { ui }: GameModule,
  session: Session,
  step: number,
  post: number | null,
  focus: string | null,
  names: Names,
): Scene {
  const idAt =
    (at: number | null) =>
    (action: string, argument: string | number = '') =>
      makeControlId({ sessionId: session.id, post, step: at, action, argument: String(argument) });
  const publicEvents = session.log.at(-1)?.events.filter((event) => event.to === undefined) ?? [];
  return {
    ...names,
    id: idAt(step),
    lastingId: idAt(null),
    news: describeEvents(ui, names, publicEvents),
    focus,
    daily: session.daily !== null,
  };
}

function describeAward({ player, points, capped, unrated, rating, streak }: Award, names: Names): string | null {
  const change = rating ? rating.after - rating.before : 0;
  const gains = [
    points > 0 && `+${counted(points, 'point')} overall`,
    capped && 'no more points from this game today',
    unrated && 'unrated, as you two have had today’s rated duels',
    rating && `rating ${rating.after} (${change < 0 ? '−' : '+'}${Math.abs(change)})`,
    streak && `🔥 ${streak}-day streak`,
  ].filter(Boolean);
  return gains.length === 0 ? null : `-# ${names.name(player)}: ${gains.join(' · ')}`;
}

function isControl(part: Part): boolean {
  return Array.isArray(part) || (typeof part === 'object' && part.kind === 'select');
}

/** They join a short last row, and a block of many rows: hangman's 26 letters leave no components for another. */
function withButtons(screen: Screen, buttons: Button[]): Screen {
  const last = screen.parts.at(-1);
  const joins =
    Array.isArray(last) && (last.length + buttons.length <= FIT_ON_A_PHONE || last.length > BUTTONS_IN_A_ROW);
  return {
    ...screen,
    parts: joins ? [...screen.parts.slice(0, -1), [...last, ...buttons]] : [...screen.parts, buttons],
  };
}
