/** The typed answers that a server's moderators have accepted for good. */
import { clipped, type Storage } from '../../sdk/index.ts';
import { answerTo, type Question } from './state.ts';

interface Variant {
  /** As `subjectOf` gives it. */
  subject: string;
  guess: string;
}

/** For each pack. Beyond that, the oldest go. */
const MAX_KEPT = 1000;

/** With the answer in it, so that a question that has been corrected doesn't inherit the old one's variants. */
function subjectOf(question: Question): string {
  return `${clipped(question.text, 200)}\n${answerTo(question)}`;
}

async function keptFor(storage: Storage, pack: string): Promise<Variant[]> {
  return ((await storage.get('server', `variants/${pack}`)) as Variant[] | undefined) ?? [];
}

export async function keepVariants(storage: Storage, pack: string, question: Question, guesses: string[]) {
  const added = guesses.map((guess) => ({ subject: subjectOf(question), guess }));
  storage.set('server', `variants/${pack}`, [...(await keptFor(storage, pack)), ...added].slice(-MAX_KEPT));
}

export async function withKeptVariants(storage: Storage, pack: string, questions: Question[]): Promise<Question[]> {
  const kept = await keptFor(storage, pack);
  return questions.map((question) => {
    const own = subjectOf(question);
    const guesses = kept.filter(({ subject }) => subject === own).map(({ guess }) => guess);
    return { ...question, answers: [...question.answers, ...guesses] };
  });
}
