import { commandControlId, type Parlour } from '../discord/command.ts';
import { resumeButton } from '../engine/controls.ts';
import type { Engine } from '../engine/engine.ts';
import { heading } from '../engine/frame.ts';
import type { PlayerId } from '../engine/game.ts';
import { gamesOf, isCancellable, movesOf } from '../engine/history.ts';
import { lines, timestamp } from '../text/markdown.ts';
import type { Part, Screen } from '../sdk/screen.ts';
import { gamesIndex, HISTORY_DAYS, type Session } from '../engine/session.ts';
import { isoDate } from '../base/time.ts';
import { pageButtons, pageLine, pageWithin } from './paging.ts';

const GAMES_PER_PAGE = 4;
const MOVES_PER_PAGE = 40;
const CHARACTERS_PER_PAGE = 3000;

export async function gamesPage(
  { engine, store, mention }: Parlour,
  player: PlayerId,
  wantedPage?: string,
  news = '',
): Promise<Screen> {
  const counts = await Promise.all([
    store.count(gamesIndex(player, 'open')),
    store.count(gamesIndex(player, 'finished')),
  ]);
  const page = pageWithin(wantedPage, Math.max(...counts), GAMES_PER_PAGE);
  const range = { offset: page.number * GAMES_PER_PAGE, limit: GAMES_PER_PAGE };
  const [open, finished] = await Promise.all([
    gamesOf(engine, player, 'open', range),
    gamesOf(engine, player, 'finished', range),
  ]);

  const nothingOpen = counts[0] === 0 && `No open games. ${mention('help')} shows what to play.`;
  const parts: Part[] = [
    lines(news, (open.length > 0 || page.number === 0) && '### Open games', page.number === 0 && nothingOpen),
    ...open.flatMap((session) => openGame(engine, session, player, page.number)),
    finished.length > 0 ? `### Finished games\n-# History is kept for ${HISTORY_DAYS} days. Scores stay.` : '',
    ...finished.map((session): Part => {
      const button = { id: commandControlId('games', 'history', page.number, session.id), label: 'History' };
      return { kind: 'item', text: `**${title(engine, session)}**\n-# ${result(session, player)}`, button };
    }),
    pageLine(page),
    pageButtons(page, (to) => commandControlId('games', 'list', to)),
  ];
  return { tone: 'quiet', parts };
}

function openGame(engine: Engine, session: Session, player: PlayerId, page: number): Part[] {
  const { guildId, channelId } = session.venue;
  const buttons = [resumeButton(session.id)];
  if (isCancellable(session, player))
    buttons.push({ id: commandControlId('games', 'cancel', page, session.id), label: 'Cancel', style: 'danger' });
  return [
    `**${title(engine, session)}**\n-# ${guildId ? `In <#${channelId}>` : 'In a DM'} · last played ${timestamp(session.activeAt, 'R')}`,
    buttons,
  ];
}

function title(engine: Engine, { game, mode, daily }: Session): string {
  return `${heading(engine.game(game).ui)} · ${daily === null ? mode : `daily ${isoDate(daily)}`}`;
}

function result({ ending, activeAt }: Session, player: PlayerId): string {
  const own = ending?.outcome.find((each) => each.player === player);
  return `${timestamp(ending?.at ?? activeAt, 'd')} · ${own ? `${own.won ? 'Won' : 'Lost'} · Score: ${own.score}` : 'No result'}`;
}

export function historyPage(
  engine: Engine,
  session: Session,
  player: PlayerId,
  listPage: string,
  wantedPage?: string,
): Screen {
  const pages: string[][] = [];
  for (const move of movesOf(engine, session, player)) {
    const last = pages.at(-1);
    if (last && last.length < MOVES_PER_PAGE && last.join('\n').length + move.length < CHARACTERS_PER_PAGE)
      last.push(move);
    else pages.push([move]);
  }
  const page = pageWithin(wantedPage, pages.length, 1);
  const turn = pageButtons(page, (to) => commandControlId('games', 'history', listPage, session.id, to));
  return {
    tone: 'quiet',
    parts: [
      `### ${title(engine, session)}\n-# ${result(session, player)}`,
      lines(...(pages[page.number] ?? ['No moves were made.']), pageLine(page)),
      [...turn, { id: commandControlId('games', 'list', listPage), label: 'Back' }],
    ],
  };
}
