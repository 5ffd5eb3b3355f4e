import { defineGame, defineText, evenRows, ok, type Part, type Scene, turnBased, z } from 'parlour/game';
import { type Board, COLUMNS, drop, EMPTY, isOpen, WIDTH, winner } from './board.ts';
import { chooseColumn } from './computer.ts';
import { drawBoard } from './draw.ts';

const TOKENS = ['🔴', '⭐'] as const;

const text = defineText('four', {
  title: 'Four in a row',
  description: 'Drop discs, and line up four',
  summary: 'Line up four discs: against the computer or in a duel.',
  rules: 'Take turns to drop a disc into a column. Four in a line wins: across, down or diagonally.',
  board: 'The board, row by row from the top: {rows}',
  dropped: '{name} played column **{column}**.',
  full: 'Column {column} is full.',
});

function screen(board: Board, scene: Scene): Part[] {
  const discs = board.cells.map((seat, cell) => (cell % WIDTH ? '' : '\n') + (seat === null ? '·' : TOKENS[seat]));
  const alt = text.in(scene.locale)('board', { rows: discs.join('') });
  const buttons = COLUMNS.map((column) => ({
    id: scene.id('drop', column),
    label: String(column + 1),
    disabled: !isOpen(board, column),
  }));
  return [{ kind: 'picture', alt, draw: () => drawBoard(board) }, ...evenRows(buttons)];
}

export default defineGame(
  turnBased({
    id: 'four',
    emoji: '🔴',
    text,
    tokens: TOKENS,
    setup: () => EMPTY,
    turn: z.literal(COLUMNS),
    play: (board, column, seat) =>
      isOpen(board, column) ? ok(drop(board, column, seat)) : text.refuse('full', { column: column + 1 }),
    winner,
    computer: chooseColumn,
    screen,
    read: ({ name, argument }) => (name === 'drop' ? Number.parseInt(argument, 10) : null),
    describe: (column, name, { locale }) => text.in(locale)('dropped', { name, column: column + 1 }),
  }),
);
