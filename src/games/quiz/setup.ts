/** From the slash command to a quiz's questions. */
import {
  type Asker,
  bundledCategories,
  bundledWordList,
  type CardList,
  type Choices,
  clipped,
  findRiddlePack,
  languageOf,
  languageOption,
  ok,
  type Packs,
  type Plan,
  packName,
  type Result,
  type RiddleEntry,
  type ServerDefault,
  type Services,
  type SlashOption,
  type StartRequest,
  withLookalikes,
  withShuffledChoices,
  z,
} from '../../sdk/index.ts';
import { MAX_TEAMS, type Options, type Question } from './state.ts';
import { text } from './text.ts';
import { withKeptVariants } from './variants.ts';

const LIMITS = { questions: { min: 1, max: 100 }, seconds: { min: 5, max: 300 }, teams: { min: 2, max: MAX_TEAMS } };
const PACES = ['auto', 'host'] as const;
const ORDERS = ['shuffled', 'file'] as const;
const WORDS_OFFERED = 4;
const TRUE_AND_FALSE: Readonly<Record<string, string[]>> = {
  en: ['True', 'False'],
  de: ['Wahr', 'Falsch'],
  es: ['Verdadero', 'Falso'],
  fr: ['Vrai', 'Faux'],
  'pt-BR': ['Verdadeiro', 'Falso'],
  pl: ['Prawda', 'Fałsz'],
  ru: ['Верно', 'Неверно'],
  tr: ['Doğru', 'Yanlış'],
};
const MOST_CATEGORIES_LISTED = 15;
/** Discord's limit on a suggestion. */
const MAX_CATEGORY_LENGTH = 100;

export const options: Record<string, SlashOption> = {
  pack: {
    type: 'string',
    description: text.phrase('packOption'),
    suggest: (packs, { authority }) => packs.names('riddles', { withHidden: authority.isTrustedHost }),
  },
  category: { type: 'string', description: text.phrase('categoryOption'), suggest: suggestCategories },
  questions: { type: 'integer', description: text.phrase('questionsOption'), ...LIMITS.questions },
  seconds: { type: 'integer', description: text.phrase('secondsOption'), ...LIMITS.seconds },
  pace: { type: 'string', description: text.phrase('paceOption'), choices: PACES },
  teams: { type: 'integer', description: text.phrase('teamsOption'), ...LIMITS.teams },
  order: { type: 'string', description: text.phrase('orderOption'), choices: ORDERS },
  language: languageOption,
};

export const defaults: Record<string, ServerDefault> = {
  'quiz-clock': { label: text.phrase('secondsDefault'), choice: 'seconds', values: LIMITS.seconds },
};

const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);
const settings = z.object({
  questions: within(LIMITS.questions).default(10),
  seconds: within(LIMITS.seconds).optional(),
  pace: z.enum(PACES).default('auto'),
  teams: within(LIMITS.teams).optional(),
  order: z.enum(ORDERS).default('shuffled'),
});
type Settings = z.infer<typeof settings>;

export async function plan({ choices }: StartRequest, services: Services): Promise<Result<Plan<Options>>> {
  const parsed = settings.safeParse(choices);
  if (!parsed.success) return text.refuse('badOption', { option: String(parsed.error.issues[0]?.path[0]) });
  const { seconds = null, pace, teams = 0 } = parsed.data;
  const pack = choices.pack === undefined ? null : packName(choices.pack);
  const questions = await (pack === null ? fromWords : fromPack)(choices, parsed.data, services);
  if (!questions.ok) return questions;
  const isOfficial = services.authority.isTrustedHost;
  const options = { questions: questions.value, pack, isOfficial, seconds, pace, teams };
  return ok({ options, mode: 'quiz', access: 'shared' });
}

async function suggestCategories(packs: Packs, { choices, authority }: Asker): Promise<string[]> {
  if (!choices.pack) return [...bundledCategories()];
  const list = await findRiddlePack(packs, choices.pack, authority.isTrustedHost);
  return list.ok ? categoriesOf(list.value).filter(({ length }) => length <= MAX_CATEGORY_LENGTH) : [];
}

function categoriesOf({ cards }: CardList<RiddleEntry>): string[] {
  return [...new Set(cards.flatMap(({ category }) => category || []))];
}

function unknownCategory(typed: unknown, known: string[]) {
  if (known.length === 0) return text.refuse('noCategories');
  const categories = known.slice(0, MOST_CATEGORIES_LISTED).map((each) => clipped(each, 50));
  return text.refuse('unknownCategory', { category: clipped(String(typed), 50), categories: categories.join(', ') });
}

/** Always shuffled: the lists are in alphabetical order, which would give the answers away. */
async function fromWords(
  { category }: Choices,
  { questions: count }: Settings,
  { decks, rng, locale }: Services,
): Promise<Result<Question[]>> {
  const all = [...bundledCategories()];
  const categories = rng.shuffled(all.filter((each) => category === undefined || each === packName(category)));
  if (categories.length === 0) return unknownCategory(category, all);

  const questions: Question[] = [];
  for (const [turn, name] of categories.slice(0, count).entries()) {
    const list = bundledWordList(name, languageOf(locale));
    const { cards } = await decks.deal(list, { count: Math.ceil((count - turn) / categories.length), shared: true });
    for (const { word, clue = '' } of cards) {
      const others = rng.shuffled(list.cards.filter((each) => each.word !== word)).slice(0, WORDS_OFFERED - 1);
      const choices = rng.shuffled([word, ...others.map((each) => each.word)]);
      questions.push({ text: clue, choices, answers: [word], image: null });
    }
  }
  return ok(rng.shuffled(questions));
}

async function fromPack(
  { pack, category }: Choices,
  { questions: count, order }: Settings,
  { packs, decks, storage, rng, authority }: Services,
): Promise<Result<Question[]>> {
  const found = await findRiddlePack(packs, pack, authority.isTrustedHost);
  if (!found.ok) return found;
  const list = category === undefined ? found.value : narrowed(found.value, packName(category));
  if (list.cards.length === 0) return unknownCategory(category, categoriesOf(found.value));

  const cards = order === 'file' ? list.cards.slice(0, count) : (await decks.deal(list, { count, shared: true })).cards;
  const questions = cards.map((card) => {
    const { riddle, answers, choices = [], image = null } = withShuffledChoices(withImpliedChoices(card), rng);
    const { lookalikes } = choices.length === 0 ? withLookalikes(card, found.value.cards) : card;
    const { language, strict } = card;
    const judging = { ...(lookalikes && { lookalikes }), ...(language && { language }), ...(strict && { strict }) };
    return { text: riddle, choices, answers, image, ...judging };
  });
  return ok(await withKeptVariants(storage, packName(pack), questions));
}

/** People give a true-or-false question its answer and no choices. */
function withImpliedChoices(card: RiddleEntry): RiddleEntry {
  const choices = TRUE_AND_FALSE[card.language ?? 'en'] ?? [];
  const right = choices.find((each) => each.toLowerCase() === card.answers[0]?.toLowerCase());
  return right && !card.choices ? { ...card, choices, answers: [right] } : card;
}

/** It gets a deck of its own, so that using up one category doesn't bring back the others' questions. */
function narrowed(list: CardList<RiddleEntry>, category: string): CardList<RiddleEntry> {
  const cards = list.cards.filter((card) => card.category !== undefined && packName(card.category) === category);
  return { ...list, id: `${list.id}/${category}`, cards };
}
