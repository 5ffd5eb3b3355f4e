/** Herding in real time. It is a game of its own, with its own rules and board, that `/herd` offers. */
import { defineGame, ok, type Plan, type Result, type Services, type StartRequest, z } from '../../../sdk/index.ts';
import type { LiveGame } from '../../../sdk/live.ts';
import { board } from '../boards.ts';
import { LEVELS } from '../levels.ts';
import { parseSettings, SETTINGS, type SettingName } from '../settings.ts';
import type { View as ChatView } from '../state.ts';
import { text as herdText } from '../text.ts';
import { chat } from './chat.ts';
import { dealLive } from './levels.ts';
import { MAX_DOGS, type Move, type Options, rules, type State } from './rules.ts';
import { HerdRun, type Input } from './run.ts';
import { text } from './text.ts';

const ratio = (name: SettingName) => z.number().min(SETTINGS[name].min).max(SETTINGS[name].max);
const settings = z.object({
  dogSpeed: ratio('dogSpeed'),
  closeness: ratio('closeness'),
  scariness: ratio('scariness'),
  time: ratio('time'),
});
const coordinate = z.int().min(-1000).max(1000);
const count = z.int().min(0);
const target = z.object({ x: coordinate, y: coordinate, follows: z.boolean().optional() });

const inputs: z.ZodType<Input> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('go'), to: target, step: count, number: count }),
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('pause') }),
  z.object({ type: z.literal('settings'), settings }),
]);

const cue = z.union([z.object({ step: count, dog: count, to: target }), z.object({ step: count, settings })]);
const commands: z.ZodType<Move> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join') }),
  z.object({ type: z.literal('checkpoint'), from: count, to: count, cues: z.array(cue), pauses: count.optional() }),
]);

/** The designed levels are all open, since a player may have cleared them in chat. */
async function plan({ choices, levelReached }: StartRequest, services: Services): Promise<Result<Plan<Options>>> {
  const { level = levelReached, dogs = 1 } = choices;
  const levelsOpen = Math.max(LEVELS.length, levelReached);
  if (typeof level !== 'number' || !Number.isInteger(level) || level < 1) return herdText.refuse('unreadableLevel');
  if (level > levelsOpen) return herdText.refuse('levelLocked', { level, reached: levelsOpen });
  if (typeof dogs !== 'number' || !Number.isInteger(dogs) || dogs < 1 || dogs > MAX_DOGS)
    return text.refuse('badDogs', { most: MAX_DOGS });
  if (dogs > 1 && services.isPrivate) return text.refuse('togetherIsPublic');
  const parsed = parseSettings(choices);
  if (!parsed.ok) return parsed;

  const puzzle = await dealLive(level, dogs, parsed.value, services);
  const needs =
    dogs > 1
      ? ({ mode: 'together', access: 'invitation', needsOthers: true } as const)
      : ({ mode: 'solo', access: 'personal' } as const);
  return ok({ ...needs, options: { level, levelsOpen, dogs, puzzle, isPrivate: services.isPrivate } });
}

const game = defineGame({
  id: 'herd-live',
  emoji: '🐕',
  text,
  modes: { solo: text.phrase('rules'), together: text.phrase('rules') },
  boards: [{ ...board, id: 'herd-live', title: text.phrase('title'), description: text.phrase('boardDescription') }],
  plan,
  again: ({ level, status, drive }, choices) =>
    ok({ ...choices, ...drive.settings, level: status === 'won' ? level + 1 : level }),
  commands,
  rules,
  chat,
});

export const herdLive: LiveGame = {
  offeredBy: 'herd',
  game,
  options: { dogs: { type: 'integer', description: text.phrase('dogsOption'), min: 1, max: MAX_DOGS } },
  choicesFrom: ({ level }: ChatView) => ({ level: Math.min(level ?? 1, LEVELS.length) }),
  nextChoices: z.partialRecord(z.enum(['level', ...settings.keyof().options]), z.number()),
  pageCommands: [],
  onArrival: { type: 'join' },
  realTime: { inputs, open: (state: State) => new HerdRun(state) },
};
