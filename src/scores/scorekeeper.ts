import type { Scorekeeper } from '../engine/engine.ts';
import type { Store } from '../store/store.ts';
import { findBoard } from './boards.ts';
import { recordCancelled, recordOutcome } from './record.ts';
import { excerpt } from './table.ts';

const ROWS_UNDER_A_GAME = 10;

export function createScorekeeper(store: Store): Scorekeeper {
  return {
    record: recordOutcome,
    recordCancelled,
    async excerpt(boardId, { venue: { serverId }, starter }, now) {
      const board = findBoard(boardId);
      if (!serverId || !board) return '';
      return excerpt(store, { serverId, board, period: 'all', now }, starter, ROWS_UNDER_A_GAME);
    },
  };
}
