import {
  bundledRiddleList,
  bundledRiddlesId,
  type DailyServices,
  findRiddlePack,
  languageOption,
  ok,
  type Plan,
  type PlayerId,
  privateOption,
  type Result,
  type ServerDefault,
  type Services,
  type SlashOption,
  type StartRequest,
  type Timing,
  withLookalikes,
  withShuffledChoices,
  z,
} from '../../sdk/index.ts';
import type { Move } from './moves.ts';
import type { Options, State } from './rules.ts';
import { text } from './text.ts';

export const MAX_TRIES = 3;
export const RIDDLES_IN_A_GAME = 5;

export const options: Record<string, SlashOption> = {
  mode: { type: 'mode', description: text.phrase('modeOption') },
  pack: { type: 'string', description: text.phrase('packOption'), suggest: (packs) => packs.names('riddles') },
  tries: { type: 'integer', description: text.phrase('triesOption'), min: 1, max: MAX_TRIES },
  private: privateOption,
  language: languageOption,
};

const RACE_SECONDS = { min: 20, max: 120 };

/** A run has no clock to set: its board compares times. */
export const defaults: Record<string, ServerDefault> = {
  'race-clock': { label: text.phrase('secondsDefault'), choice: 'seconds', values: RACE_SECONDS },
};

export async function plan(
  { choices }: StartRequest,
  { packs, decks, rng, isPrivate }: Services,
): Promise<Result<Plan<Options>>> {
  const mode = choices.mode ?? 'run';
  const tries = Number(choices.tries ?? 1);
  if (mode !== 'run' && mode !== 'race') return text.refuse('unknownMode');
  if (mode === 'race' && choices.tries !== undefined) return text.refuse('raceHasThreeTries');
  if (mode === 'race' && choices.private) return text.refuse('raceIsPublic');
  if (!Number.isInteger(tries) || tries < 1 || tries > MAX_TRIES)
    return text.refuse('triesOutOfRange', { most: MAX_TRIES });

  const found = await findRiddlePack(packs, choices.pack, false);
  if (!found.ok) return found;
  const list = found.value;
  const bundled = list.serverId === null;
  const deal = { count: RIDDLES_IN_A_GAME, shared: !isPrivate, ranked: mode === 'run' && bundled };
  const { cards, allNew } = await decks.deal(list, deal);
  const riddles = cards.map((card) => withShuffledChoices(withLookalikes(card, list.cards), rng));
  const seconds = z.int().min(RACE_SECONDS.min).max(RACE_SECONDS.max).safeParse(choices.seconds).data;
  const options: Options =
    mode === 'race'
      ? { mode, riddles, bundled, ...(seconds && { seconds }) }
      : { mode, riddles, bundled, tries, ranked: bundled && allNew && tries === 1 };
  return ok({ options, mode, access: mode === 'race' ? 'shared' : 'personal', intro: 'always' });
}

export async function dailyRiddle({ draw, language }: DailyServices): Promise<Options> {
  const list = bundledRiddleList(language);
  return {
    mode: 'run',
    riddles: [withLookalikes(await draw(list), list.cards)],
    bundled: true,
    tries: 1,
    ranked: true,
  };
}

export const commands = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), text: z.string() }),
  z.object({ type: z.literal('skip') }),
  z.object({ type: z.literal('hint') }),
  z.object({ type: z.literal('next') }),
  z.object({ type: z.literal('join') }),
  z.object({ type: z.literal('leave') }),
]);
export type Command = z.infer<typeof commands>;

/** The server adds the times, since a client that gave its own could claim to be as quick as it liked. */
export function toMove(command: Command, _state: State, { sentAt, seenAt, heardSince }: Timing): Result<Move> {
  const isTimed = command.type === 'answer' || command.type === 'skip' || command.type === 'hint';
  return ok(isTimed ? { ...command, sentAt, seenAt, heardSince } : command);
}

/** Everyone has seen the riddles that were asked, and a run gives back those it was dealt and never showed. */
export async function onFinish(
  state: State,
  { players, wasShown, wasDealt }: { players: PlayerId[]; wasShown: boolean; wasDealt: boolean },
  { decks, isPrivate }: Services,
): Promise<void> {
  if (!state.bundled) return;
  const riddles = state.riddles.map(({ riddle }) => riddle);
  const listId = bundledRiddlesId(state.riddles[0]?.language);
  const askedCount = wasShown ? state.index + 1 : 0;
  if (wasShown) await decks.markSeen(players, listId, riddles.slice(0, askedCount));
  if (state.mode !== 'run' || !wasDealt) return;
  for (const player of players) await decks.returnUnseen(player, listId, riddles.slice(askedCount), !isPrivate);
}
