/** What every game must do, checked by random play in each of its modes. */
import assert from 'node:assert/strict';
import { createRng } from '../../base/rng.ts';
import type { Game } from '../../sdk/game.ts';
import type { TableOptions } from '../table.ts';
import { RecordingTable, type Start } from './play.ts';
import { checkOutcome, finishOf, replay } from './replay.ts';
import { checkSecrecy } from './secrecy.ts';

export interface ContractOptions<State = unknown> extends Pick<TableOptions, 'seed' | 'workers'> {
  /** The ways to start the game. Left out, there is one for each mode. */
  starts?: Start[];
  /** Things worth typing into a form, such as the right answer. Without them, players type squares and nonsense. */
  answers?(state: State): string[];
  /** How many games to play from each start. 4 if left out. */
  runs?: number;
}

/**
 * Plays the game at random through the whole bot, and rejects with the first of these that it breaks:
 *
 * - Every press is answered within Discord's limits, and nothing throws.
 * - States, moves and events survive JSON, and the same steps give the same states and events.
 * - No view, event or public message gives away what `disguise` changes. Without `disguise`, views hide nothing.
 * - The outcome is sound, and further presses leave it alone.
 */
export async function checkContract<State>(
  game: Game & Pick<Game<State>, 'disguise'>,
  options: ContractOptions<State> = {},
): Promise<void> {
  const { starts = startsOf(game), runs = 4, seed = 'contract', workers } = options;
  const answersTo = (state: unknown) => options.answers?.(state as State) ?? [];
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
  } catch (cause) {
    await table.abandon();
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`The game ${game.id} breaks the contract${where}.\n${reason}`, { cause });
  }
  await table.close();
}

function startsOf({ modes, options = {} }: Game): Start[] {
  const name = Object.keys(options).find((each) => options[each]?.type === 'mode');
  if (name) return Object.keys(modes).map((mode) => ({ choices: { [name]: mode } }));
  assert(Object.keys(modes).length === 1, 'A game with several modes and no `mode` option needs `starts`');
  return [{ choices: {} }];
}
