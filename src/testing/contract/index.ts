/** What every game must do, checked by random play in each of its modes. */
import assert from 'node:assert/strict';
import { createRng } from '../../base/rng.ts';
import type { Game } from '../../sdk/game.ts';
import { type CheckOptions, faultIn, startsOf } from '../starts.ts';
import { checkTranslations } from '../translations.ts';
import { RecordingTable } from './play.ts';
import { checkOutcome, finishOf, replay } from './replay.ts';
import { checkSecrecy } from './secrecy.ts';

export interface ContractOptions<State = unknown> extends CheckOptions<State> {
  /** How many games to play from each start. 4 if left out. */
  runs?: number;
}

/**
 * Plays the game at random through the whole bot, and rejects with the first of these that it breaks:
 *
 * - Its own translations have the placeholders and plural forms that they need.
 * - Every press is answered within Discord's limits, and nothing throws.
 * - States, moves and events survive JSON, and the same steps give the same states and events.
 * - No view, event or public message gives away what `disguise` changes. Without `disguise`, views hide nothing.
 * - The outcome is sound, and further presses leave it alone.
 * - The boards, stats, history and export agree about the games played.
 */
export async function checkContract<State>(
  game: Game & Pick<Game<State>, 'disguise'>,
  options: ContractOptions<State> = {},
): Promise<void> {
  const { starts = startsOf(game), runs = 4, seed = 'contract', workers } = options;
  const answersTo = (state: unknown) => options.answers?.(state as State) ?? [];
  checkTranslations(game);
  const table = await RecordingTable.openFor({ games: [game], seed, workers });
  let where = '';
  let hasSecrets = false;

  try {
    for (const start of starts) {
      let hasMoved = false;
      for (let run = 1; run <= runs; run++) {
        where = `, started with ${JSON.stringify(start.choices)} (seed "${seed}", run ${run})`;
        const recording = await table.play(game, start, createRng(`${seed}${where}`), answersTo);
        const moments = replay(game, recording);
        hasSecrets = checkSecrecy(game, recording, moments) || hasSecrets;
        checkOutcome(game, finishOf(recording));
        hasMoved ||= moments.some(({ entry }) => entry?.kind === 'move');
      }
      assert(hasMoved, 'Random play never made a move. If moves are typed, pass `answers`');
    }
    where = '';
    assert(hasSecrets || !game.disguise, '`disguise` never changed a state. Make it change the secrets, or remove it');
    await table.checkAgreement();
  } catch (cause) {
    await table.abandon();
    throw faultIn(game, `breaks the contract${where}`, cause);
  }
  await table.close();
}
