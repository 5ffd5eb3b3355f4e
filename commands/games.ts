import { type Command, UNKNOWN_CONTROL } from '../src/discord/command.ts';
import { cancelGame } from '../src/engine/history.ts';
import { gamesPage, historyPage } from '../src/pages/games.ts';
import { anywhere } from './shared.ts';

export const gamesCommand: Command = {
  definition: anywhere('games', 'Resume an open game, or look back at a finished one'),
  isPrivate: true,
  run: async (parlour, { player, responder }) => responder.whisper(await gamesPage(parlour, player.id)),

  async press(parlour, { player, responder }, { action, args: [listPage = '0', sessionId = '', historyAt] }) {
    const { engine, courier } = parlour;
    if (action === 'list') return responder.revise(await gamesPage(parlour, player.id, listPage));
    if (!/^[\w-]+$/.test(sessionId) || !/^\d{1,6}$/.test(listPage)) return responder.whisper(UNKNOWN_CONTROL);

    if (action === 'cancel') {
      const cancelled = await cancelGame(engine, sessionId, player.id);
      if (!cancelled.ok) return responder.whisper(cancelled.reason);
      await responder.revise(await gamesPage(parlour, player.id, listPage, 'Game cancelled.'));
      return courier.retire(cancelled.value.home, 'This game was cancelled.');
    }

    const session = await engine.load(sessionId);
    if (!session?.ending || !(player.id in session.names))
      return responder.whisper('You can only read the history of your own finished games.');
    return responder.revise(historyPage(engine, session, player.id, listPage, historyAt));
  },
};
