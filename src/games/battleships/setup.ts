/** Reading the slash command, and what a player's client may ask for. */
import {
  type DailyServices,
  matchSetup,
  ok,
  type Plan,
  privateOption,
  type Result,
  type Services,
  type SlashOption,
  type StartRequest,
  z,
} from '../../sdk/index.ts';
import { randomFleet, SIZES } from './fleet.ts';
import { DIFFICULTIES, MODES, type Options } from './state.ts';
import { text } from './text.ts';

const DEFAULT_SIZE = 6;

export const options: Record<string, SlashOption> = {
  mode: { type: 'mode', description: text.phrase('modeOption') },
  size: { type: 'integer', description: text.phrase('sizeOption'), choices: SIZES },
  difficulty: { type: 'string', description: text.phrase('difficultyOption'), choices: DIFFICULTIES },
  opponent: matchSetup.opponentOption,
  private: privateOption,
};

export function plan({ choices }: StartRequest, { player }: Services): Result<Plan<Options>> {
  const size = SIZES.find((each) => each === Number(choices.size ?? DEFAULT_SIZE));
  const difficulty = DIFFICULTIES.find((each) => each === (choices.difficulty ?? 'normal'));
  if (!size) return text.refuse('unknownSize');
  if (!difficulty) return text.refuse('unknownDifficulty');

  const planned = matchSetup.plan(choices, player, MODES);
  if (!planned.ok) return planned;
  if (planned.value.mode === 'duel' && choices.difficulty !== undefined) return text.refuse('duelHasNoDifficulty');
  return ok({ ...planned.value, options: { ...planned.value.options, size, difficulty } });
}

export function dailyFleet({ rng }: DailyServices): Options {
  return { mode: 'solo', size: DEFAULT_SIZE, difficulty: 'normal', fleet: randomFleet(DEFAULT_SIZE, rng) };
}

const square = z.object({ column: z.int(), row: z.int() });

export const commands = z.union([
  matchSetup.commands,
  z.object({ type: z.enum(['shuffle', 'clear', 'ready']) }),
  z.object({ type: z.literal('place'), index: z.int(), square, across: z.boolean(), inTurn: z.boolean().optional() }),
  z.object({ type: z.literal('fire'), square }),
]);
