import { expect, onTestFinished, test } from 'vitest';
import { hangman } from '../../src/games/hangman/index.ts';
import { textOf } from '../support/messages.ts';
import { openWorld } from '../support/open-world.ts';

test('a game saved by older rules is migrated at its next press', async () => {
  const world = await openWorld();
  const game = await world.one.run('hangman');
  const { rules } = hangman;
  const migrate = (old, from) => ({ ...old, livesPerWord: 9, round: { ...old.round, lives: 9 }, from });
  hangman.rules = { ...rules, version: rules.version + 1, migrate };
  onTestFinished(() => void Object.assign(hangman, { rules }));

  await world.one.type(game, 'Guess the word', 'zzyzx');
  expect(textOf(game)).toContain('Lives: 8');
  expect(await world.session(game)).toMatchObject({ gameVersion: rules.version + 1, opening: { from: rules.version } });
});
