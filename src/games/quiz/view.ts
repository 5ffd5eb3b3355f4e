/** What may be seen of a quiz. It is made for every press, so it sorts nothing and works out only what its phase shows. */
import { type Instant, leadersOf, type PlayerId, type Standings, topOf } from '../../sdk/pure.ts';
import { answeredCount } from './answering.ts';
import { type Refused, refusedAnswers, reviewable } from './overrule.ts';
import { isRanked, scoreOf, type TeamStanding, teamStandings, teamTotals } from './scoring.ts';
import {
  answerOf,
  answerTo,
  type Contestant,
  contestantOf,
  isTyped,
  type Question,
  type Quiz,
  questionOf,
  waitsForHost,
} from './state.ts';

interface Common extends Pick<Quiz, 'host' | 'pace' | 'pack' | 'index'> {
  count: number;
  isPaused: boolean;
  /** Null while the quiz waits for its host. */
  endsAt: Instant | null;
  canOverrule: boolean;
  /** The viewer's own, if they are playing. `given` is their answer to this question. */
  own: { team: number | null; score: number; place: number; given: number | string | null; isAwaited: boolean } | null;
  /** Only for whoever opened Overrule. */
  review: { index: number; question: string; answer: string; refused: Refused[]; mayKeep: boolean } | null;
}

export interface LobbyView extends Common {
  phase: 'lobby';
  playerCount: number;
  teamSizes: number[];
}

export interface AskingView extends Common {
  phase: 'asking';
  question: Omit<Question, 'answers'>;
  answered: number;
  followsSkip: boolean;
  /** It waits for newcomers, even once everyone playing has answered. */
  isOpen: boolean;
}

export interface RevealedView extends Common {
  phase: 'revealed';
  question: Question;
  /** For each choice or, if the answer is typed, for right and then wrong. */
  tally: number[];
  standings: Standings;
  teams: TeamStanding[];
}

export interface FinishedView extends Common {
  phase: 'finished';
  standings: Standings;
  teams: TeamStanding[];
  winners: PlayerId[];
  isRanked: boolean;
  /** For the results file: the questions that were revealed, and everyone's answers. */
  asked: (Question & { index: number })[];
  contestants: Contestant[];
}

export type View = LobbyView | AskingView | RevealedView | FinishedView;

export function view(quiz: Quiz, viewer: PlayerId | null): View {
  const { phase, index, contestants, skipped } = quiz;
  const common = commonOf(quiz, viewer);
  if (phase === 'lobby') {
    const teamSizes = teamTotals(quiz).map(({ members }) => members);
    return { ...common, phase, playerCount: contestants.length, teamSizes };
  }
  const question = questionOf(quiz, index);
  if (phase === 'asking') {
    const { text, choices, image } = question;
    const followsSkip = skipped.at(-1) === index - 1;
    return {
      ...common,
      phase,
      question: { text, choices, image },
      answered: answeredCount(quiz),
      followsSkip,
      isOpen: quiz.isOpen,
    };
  }
  const tables = { standings: topOf(contestants), teams: teamStandings(quiz) };
  if (phase === 'revealed')
    return {
      ...common,
      ...tables,
      phase,
      question: { ...question, answers: [answerTo(question)] },
      tally: tallyOf(quiz),
    };
  const asked = quiz.questions
    .slice(0, quiz.closed)
    .flatMap((each, at) => (skipped.includes(at) ? [] : [{ ...each, index: at }]));
  return { ...common, ...tables, phase, winners: leadersOf(contestants), isRanked: isRanked(quiz), asked, contestants };
}

function commonOf(quiz: Quiz, viewer: PlayerId | null): Common {
  const { host, pace, pack, index, review } = quiz;
  const own = contestantOf(quiz, viewer);
  return {
    host,
    pace,
    pack,
    index,
    count: quiz.questions.length,
    isPaused: quiz.pausedWithMs !== null,
    endsAt: waitsForHost(quiz) ? null : (quiz.clock?.endsAt ?? null),
    canOverrule: reviewable(quiz) >= 0,
    own: own ? ownOf(quiz, own) : null,
    review: review?.player === viewer ? reviewOf(quiz, review) : null,
  };
}

function ownOf(quiz: Quiz, own: Contestant): Common['own'] {
  const score = scoreOf(quiz, own);
  const place = quiz.contestants.reduce((place, each) => place + (scoreOf(quiz, each) > score ? 1 : 0), 1);
  const given = answerOf(own, quiz.index)?.given ?? null;
  return { team: own.team, score, place, given, isAwaited: own.awaitedUntil >= quiz.index };
}

function reviewOf(quiz: Quiz, { index, mayKeep }: NonNullable<Quiz['review']>): Common['review'] {
  const question = questionOf(quiz, index);
  return { index, question: question.text, answer: answerTo(question), refused: refusedAnswers(quiz, index), mayKeep };
}

function tallyOf(quiz: Quiz): number[] {
  const question = questionOf(quiz, quiz.index);
  const tally = isTyped(question) ? [0, 0] : question.choices.map(() => 0);
  for (const contestant of quiz.contestants) {
    const answer = answerOf(contestant, quiz.index);
    if (!answer) continue;
    const bar = typeof answer.given === 'number' ? answer.given : answer.points > 0 ? 0 : 1;
    tally[bar] = (tally[bar] ?? 0) + 1;
  }
  return tally;
}

/** Changes the questions to come, the open one's answer, what others have answered, and who is right so far. */
export function disguise(quiz: Quiz, viewer: PlayerId | null): Quiz {
  const not = (text: string) => `not ${text}`;
  const questions = quiz.questions.map((question, index) => {
    if (index < quiz.closed) return question;
    const { text, choices, image } = question;
    const answers = question.answers.map((answer) => choices.find((choice) => choice !== answer) ?? not(answer));
    if (quiz.phase === 'asking' && index === quiz.index) return { ...question, answers };
    return { text: not(text), choices: choices.map(not), answers, image: image && `${image}?not` };
  });
  const contestants = quiz.contestants.map((contestant) => {
    const open = answerOf(contestant, quiz.closed);
    if (!open) return contestant;
    const points = open.points > 0 ? 0 : 1;
    const other = typeof open.given === 'string' ? not(open.given) : Number(open.given === 0);
    const given = contestant.player === viewer ? open.given : other;
    const answers = contestant.answers.with(-1, { ...open, given, points });
    return { ...contestant, score: contestant.score - open.points + points, answers };
  });
  return { ...quiz, questions, contestants };
}
