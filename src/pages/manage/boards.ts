import { type CommandPress, commandControlId, type Parlour, UNKNOWN_CONTROL } from '../../discord/command.ts';
import { literal } from '../../text/markdown.ts';
import { notice, type Screen } from '../../sdk/screen.ts';
import { findBoard, hasWeeks } from '../../scores/boards.ts';
import { removeFromBoards, resetBoard } from '../../scores/standings.ts';
import type { Manage } from './manage.ts';

const EVERY_BOARD = 'every';

function confirmation(question: string, label: string, action: string, ...args: string[]): Screen {
  return notice(
    `${question} **It can’t be undone.**`,
    { id: commandControlId('parlour', action, ...args), label, style: 'danger' },
    { id: commandControlId('parlour', 'keep'), label: 'Cancel' },
  );
}

export const askToResetBoard: Manage = async (_parlour, _serverId, { choices }) => {
  const board = findBoard(choices.board);
  if (!board) return 'There is no such board.';
  const question = `Empty the **${board.title}** board${hasWeeks(board) ? ', all time and weekly' : ''}?`;
  const caveat =
    board.kind === 'streak' ? ' A streak is its player’s own, and is listed again at their next daily.' : '';
  return confirmation(question + caveat, 'Yes, reset it', 'reset', board.id);
};

export const askToRemovePlayer: Manage = async (_parlour, _serverId, { choices, users }) => {
  const player = String(choices.player);
  const board = findBoard(choices.board);
  const question = `Take ${literal(users[player]?.name ?? 'that player')} off ${board ? `the **${board.title}** board` : 'every board'}?`;
  return confirmation(question, 'Yes, remove them', 'remove', board?.id ?? EVERY_BOARD, player);
};

export async function confirmBoardChange(
  { store, clock }: Parlour,
  serverId: string,
  { action, args: [boardId, player = ''] }: CommandPress,
): Promise<Screen> {
  const board = findBoard(boardId);
  if (action === 'reset' && board) {
    await resetBoard(store, serverId, board, clock());
    return notice(`The **${board.title}** board has been reset.`);
  }
  if (action === 'remove' && (board || boardId === EVERY_BOARD) && /^\d+$/.test(player)) {
    await removeFromBoards(store, serverId, player, board);
    return notice('The player has been removed.');
  }
  return notice(action === 'keep' ? 'Nothing was changed.' : UNKNOWN_CONTROL);
}
