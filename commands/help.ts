import type { Command } from '../src/discord/command.ts';
import { helpPage } from '../src/pages/help.ts';
import { anywhere } from './shared.ts';

export const helpCommand: Command = {
  definition: anywhere('help', 'How to play, what is stored, and how to report a problem'),
  isPrivate: true,
  alwaysAllowed: true,
  run: (parlour, { responder }) => responder.whisper(helpPage(parlour)),
  press: (parlour, { responder }, { picked }) => responder.revise(helpPage(parlour, picked)),
};
