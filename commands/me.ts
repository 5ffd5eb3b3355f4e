import type { Command } from '../src/discord/command.ts';
import { notice } from '../src/sdk/screen.ts';
import { deletionWarning, mePage } from '../src/pages/me.ts';
import { erasePlayer } from '../src/community/erase.ts';
import { exportPlayer } from '../src/community/export.ts';
import { switchReminder } from '../src/community/reminder.ts';
import { anywhere } from './shared.ts';

export const meCommand: Command = {
  definition: anywhere('me', 'Your reminder, and exporting or deleting your data'),
  isPrivate: true,
  alwaysAllowed: true,
  run: async (parlour, { player, responder }) => responder.whisper(await mePage(parlour, player.id)),

  async press(parlour, { player, responder }, { action, args: [argument] }) {
    const { engine, store, courier, clock } = parlour;
    if (action === 'export') {
      return responder.whisper({
        tone: 'quiet',
        parts: ['Everything Parlour stores about you:', await exportPlayer(engine, player.id)],
      });
    }
    if (action === 'ask-to-delete') return responder.revise(deletionWarning(player.id));
    if (action === 'delete' && argument === player.id) {
      const changes = await erasePlayer(engine, player.id);
      await Promise.all([
        responder.revise(notice('Your data has been deleted. You’re welcome back any time.')),
        ...changes.map((change) => courier.deliver(change)),
      ]);
      return;
    }
    if (action === 'reminder') await switchReminder(store, player.id, argument === 'on', clock());
    return responder.revise(await mePage(parlour, player.id));
  },
};
