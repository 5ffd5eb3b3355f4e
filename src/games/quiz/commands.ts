/** What players may ask of a quiz, and who may ask it. */
import { type Authority, ok, type PlayerId, type Result, type Services, type Timing, z } from '../../sdk/index.ts';
import { refusedGuess } from './overrule.ts';
import { type Move, type Quiz, questionOf } from './state.ts';
import { text } from './text.ts';
import { keepVariants } from './variants.ts';

export const MOST_IN_A_SELECT = 25;
export const PLAIN_COMMANDS = ['start', 'pause', 'resume', 'reveal', 'next', 'skip', 'review'] as const;

const position = z.int().min(0);

export const commands = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), team: position.nullable() }),
  z.object({ type: z.literal('answer'), given: z.union([position, z.string()]) }),
  z.object({ type: z.enum(PLAIN_COMMANDS) }),
  z.object({
    type: z.literal('accept'),
    index: position,
    /** The positions of contestants, whose answers to that question are meant. */
    from: z.array(position).max(MOST_IN_A_SELECT),
    isKept: z.boolean(),
  }),
]);
export type Command = z.infer<typeof commands>;

export function mayHost(host: PlayerId, { player, authority }: { player: PlayerId; authority: Authority }): boolean {
  return player === host || authority.isModerator;
}

export async function toMove(command: Command, quiz: Quiz, services: Services & Timing): Promise<Result<Move>> {
  const { sentAt, seenAt, heardSince, authority, storage } = services;
  if (command.type === 'join') return ok(command);
  if (command.type === 'answer') return ok({ ...command, sentAt, seenAt, heardSince });
  const byHost = mayHost(quiz.host, services);
  if (command.type === 'start') return ok({ type: 'start', byHost });
  if (!byHost) return text.refuse('hostOnly');
  if (command.type === 'pause') return ok({ type: 'pause', sentAt });
  if (command.type === 'review') return ok({ type: 'review', mayKeep: authority.isModerator });
  if (command.type !== 'accept') return ok({ type: command.type });

  const { index, from, isKept } = command;
  if (isKept && !authority.isModerator) return text.refuse('moderatorsKeep');
  const guesses = index < quiz.closed ? from.flatMap((at) => refusedGuess(quiz.contestants[at], index) ?? []) : [];
  if (guesses.length === 0) return text.refuse('nothingRefused');
  if (isKept && quiz.pack !== null) await keepVariants(storage, quiz.pack, questionOf(quiz, index), guesses);
  return ok({ type: 'accept', index, guesses, isKept });
}
