/** Aiken, the format of Moodle: a question, a line for each lettered option, and then `ANSWER: B`. */
import { packText } from '../text.ts';
import { splitAnswers } from './columns.ts';
import { type Candidate, excerpt } from './draft.ts';

const OPTION = /^\(?([a-h])[.)]\s+(.*)/is;
const ANSWER = /^(?:correct answer|answer|ans|correct|antwort|réponse|respuesta|resposta)\s?:(.*)/is;
const NUMBER = /^(?:Q(?:uestion)? ?)?\d{1,5}[.):]\s+/i;

interface Line {
  line: number;
  text: string;
}

export function isAiken(text: string): boolean {
  const lines = text.slice(0, 20_000).replaceAll('\u00a0', ' ').split('\n');
  const hasOptions = lines.filter((line) => OPTION.test(line.trim())).length > 1;
  // YAML has “answer:” lines too, but its questions have keys of their own.
  const isKeyed = lines.some(
    (line) => /^[\s-]{0,20}(?:riddle|question|q|prompt|puzzle):/i.test(line) || /^\S.*:$/.test(line),
  );
  return lines.some((line) => ANSWER.test(line.trim())) && (hasOptions || !isKeyed);
}

/** A question with no options takes a typed answer. */
export function draftAiken(text: string): Candidate[] {
  const candidates: Candidate[] = [];
  let [question, options]: [Line[], string[]] = [[], []];
  let isInOrder = true;
  const finish = (answer: string) => {
    const line = question[0]?.line ?? lastLine;
    const prompt = question
      .map((each) => each.text)
      .join('\n')
      .replace(NUMBER, '');
    const answers = splitAnswers(answer.trim(), false);
    const ballot = { options, keyCount: answers.length, style: 'place', isList: false, isKeyFirst: false } as const;
    candidates.push(
      isInOrder ? { line, prompt, answers, help: '', ballot } : { line, reason: packText.phrase('optionsOutOfOrder') },
    );
    [question, options, isInOrder] = [[], [], true];
  };

  let lastLine = 0;
  for (const raw of text.split('\n')) {
    const line = raw.replaceAll('\u00a0', ' ').trim();
    lastLine++;
    if (line === '') continue;
    const [, answer] = ANSWER.exec(line) ?? [];
    // A question may itself start like an option: “A. A. Milne wrote what?”
    const [, letter, option = ''] = (question.length > 0 && OPTION.exec(line)) || [];
    if (answer !== undefined) {
      finish(answer);
    } else if (letter) {
      isInOrder &&= letter.toLowerCase() === 'abcdefgh'[options.length];
      options.push(option);
    } else {
      const above = question.at(-1);
      if (options.length > 0 || (above && NUMBER.test(line) && NUMBER.test(question[0]?.text ?? ''))) finish('');
      else if (above && candidates.length === 0 && isTitle(question, line, lastLine)) {
        candidates.push({ note: packText.phrase('titleLeftOut', { cell: excerpt(question[0]?.text ?? '') }) });
        question = [];
      } else if (above && above.line < lastLine - 1 && above.text.endsWith('?')) finish('');
      question.push({ line: lastLine, text: line });
    }
  }
  if (question.length > 0) finish('');
  return candidates;
}

/** Whether the file's first lines are set apart from the line that follows them, and ask nothing. */
function isTitle(lines: readonly Line[], next: string, nextLine: number): boolean {
  const last = lines.at(-1);
  return last !== undefined && !last.text.endsWith('?') && (last.line < nextLine - 1 || NUMBER.test(next));
}
