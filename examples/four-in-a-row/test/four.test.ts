import { createRng } from 'parlour/game';
import { describe, expect, it } from 'vitest';
import { COLUMNS, drop, EMPTY, isOpen, winner } from '../src/board.ts';
import { chooseColumn } from '../src/computer.ts';
import { drawBoard } from '../src/draw.ts';
import four from '../src/index.ts';

const DRAWN_GAME = '321534765764456714664771756554222113321233';

/** Games are written as their buttons' labels, in the order pressed. */
const columnsOf = (labels) => [...labels].map((label) => Number(label) - 1);
const boardAfter = (labels) => columnsOf(labels).reduce((board, column, turn) => drop(board, column, turn % 2), EMPTY);

describe('the board', () => {
  it.each([
    ['across', '4455667'],
    ['down', '1212121'],
    ['rising', '12233434474'],
    ['falling', '76655454414'],
  ])('is won by four %s', (_, labels) => {
    expect(winner(boardAfter(labels.slice(0, -1)))).toBeNull();
    expect(winner(boardAfter(labels))).toBe(0);
  });

  it('has no line that wraps round its edge', () => {
    const cells = EMPTY.cells.map((_, cell) => ([33, 34, 35, 36].includes(cell) ? 0 : null));
    expect(winner({ cells, last: 36 })).toBeNull();
  });

  it('is drawn differently for each side', () => {
    expect(drawBoard(drop(EMPTY, 3, 0)).bytes).not.toEqual(drawBoard(drop(EMPTY, 3, 1)).bytes);
  });
});

describe('a duel', () => {
  const context = (player) => ({ player, now: 0, rng: createRng('toss') });
  const invited = four.rules.setup({ mode: 'duel', opponent: '2' }, context('1'));
  const accepted = four.rules.play(invited, { type: 'accept' }, context('2')).value.state;
  const press = (state, column) => {
    const player = state.players[state.turn];
    const { command } = four.chat.read({ name: 'drop', argument: String(column) }, four.rules.view(state, player));
    return four.rules.play(state, command, context(player));
  };
  const after = (labels) => columnsOf(labels).reduce((state, column) => press(state, column).value.state, accepted);

  it('refuses a full column', () => {
    expect(press(after('111111'), 0)).toMatchObject({ code: 'four.full' });
  });

  it('is a rated draw when the board fills', () => {
    const tied = { verdict: 'tied', marks: [{ board: 'four-duels', value: 0.5 }] };
    expect(four.rules.outcome(after(DRAWN_GAME))).toMatchObject([tied, tied]);
  });
});

describe('the computer', () => {
  it.each([
    ['wins before it blocks', '1717172', [6]],
    ['blocks three', '17171', [0]],
    ['stops two from becoming an open three', '334', [1, 4]],
    ['fills the last cell', DRAWN_GAME.slice(0, -1), [2]],
  ])('%s', (_, labels, columns) => {
    expect(columns).toContain(chooseColumn(boardAfter(labels), 1, createRng('computer')));
  });

  it('nearly always beats a player who sees one disc ahead', () => {
    const rng = createRng('games');
    const careful = (board) => {
      const open = COLUMNS.filter((column) => isOpen(board, column));
      const winFor = (seat) => open.find((column) => winner(drop(board, column, seat)) === seat);
      return winFor(0) ?? winFor(1) ?? rng.pick(open);
    };
    const winners = Array.from({ length: 20 }, () => {
      let board = EMPTY;
      for (let seat = 0; winner(board) === null; seat = 1 - seat)
        board = drop(board, seat === 0 ? careful(board) : chooseColumn(board, seat, rng), seat);
      return winner(board);
    });
    expect(winners.filter((seat) => seat === 1).length).toBeGreaterThanOrEqual(18);
  });
});
