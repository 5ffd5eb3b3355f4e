/** All that needs more than the rules have: reading the slash command, dealing a field, and asking the solver. */
import {
  type Choices,
  type DailyServices,
  ok,
  type Plan,
  privateOption,
  type Result,
  type Rng,
  type Services,
  type SlashOption,
  type StartRequest,
  z,
} from '../../sdk/index.ts';
import { generateTask } from './generate.ts';
import { dealPuzzle, LEVELS, type Puzzle } from './levels.ts';
import { type Move, whyNotLevel } from './rules.ts';
import { DEFAULT_SETTINGS, parseSettings, type Settings } from './settings.ts';
import { hintTask } from './solver.ts';
import type { Options, State, View } from './state.ts';
import { text } from './text.ts';

/** The daily field is as hard as this level. */
const DAILY_LEVEL = 4;
/** Far more than the rules take, so that it is the rules that tell a player that a path is too long. */
const MAX_SQUARES_IN_A_COMMAND = 100;

export const options: Record<string, SlashOption> = {
  level: { type: 'integer', description: text.phrase('levelOption'), min: 1 },
  private: privateOption,
};

export async function plan(
  { choices, levelReached }: StartRequest,
  services: Services,
): Promise<Result<Plan<Options>>> {
  const { level = levelReached } = choices;
  if (typeof level !== 'number' || !Number.isInteger(level) || level < 1) return text.refuse('unreadableLevel');
  if (level > levelReached) return text.refuse('levelLocked', { level, reached: levelReached });
  const parsed = parseSettings(choices);
  if (!parsed.ok) return parsed;

  const puzzle = await deal(level, parsed.value, services);
  return ok({ options: { level, puzzle, levelReached }, mode: 'classic', access: 'personal', intro: 'first-game' });
}

/** `flockRatio` is for several dogs, which get a larger flock. */
export async function deal(
  level: number,
  settings: Settings,
  { rng, workers }: Pick<Services, 'rng' | 'workers'>,
  flockRatio = 1,
): Promise<Puzzle> {
  const designed = LEVELS[level - 1];
  if (designed) return dealPuzzle({ ...designed, sheep: Math.round(designed.sheep * flockRatio) }, settings, rng);
  return workers.run(generateTask, {
    level,
    fieldSeed: `level ${level}`,
    flockSeed: seedFrom(rng),
    settings,
    flockRatio,
  });
}

export function again({ level, settings }: View, choices: Choices): Result<Choices> {
  return ok({ ...choices, ...settings, ...(level !== null && { level }) });
}

export async function dailyField({ rng, workers }: DailyServices): Promise<Options> {
  const seeds = { fieldSeed: seedFrom(rng), flockSeed: seedFrom(rng) };
  const puzzle = await workers.run(generateTask, { level: DAILY_LEVEL, ...seeds, settings: DEFAULT_SETTINGS });
  return { level: null, puzzle };
}

function seedFrom(rng: Rng): string {
  return String(rng.next());
}

const square = z.object({ column: z.number().int(), row: z.number().int() });

export const commands = z.discriminatedUnion('type', [
  z.object({ type: z.literal('order'), path: z.array(square).min(1).max(MAX_SQUARES_IN_A_COMMAND) }),
  z.object({ type: z.literal('wait') }),
  z.object({ type: z.literal('hint') }),
  z.object({ type: z.literal('level'), level: z.number().int().min(1) }),
  z.object({
    type: z.literal('settings'),
    settings: z.object({ dogSpeed: z.number(), closeness: z.number(), scariness: z.number(), time: z.number() }),
  }),
]);
export type Command = z.infer<typeof commands>;

/** A player asks for a hint or a level, and the server chooses its square or deals its field. */
export async function toMove(command: Command, state: State, services: Services): Promise<Result<Move>> {
  const { puzzle, settings, position, hint } = state;
  switch (command.type) {
    case 'wait':
      return ok({ type: 'order', path: [] });
    case 'level':
      return (
        whyNotLevel(state, command.level) ?? ok({ ...command, puzzle: await deal(command.level, settings, services) })
      );
    case 'hint':
      return ok({
        type: 'hint',
        square: hint ?? (await services.workers.run(hintTask, { ...puzzle, settings, start: position })),
      });
    default:
      return ok(command);
  }
}
