/** Words one edit from an answer, sorted by hunspell into other real words and slips. */
import { spawnSync } from 'node:child_process';

export interface Neighbour {
  guess: string;
  answer: string;
  edit: 'swapped' | 'doubled' | 'dropped' | 'added' | 'replaced';
}

export const DICTIONARIES = {
  de: 'de_DE',
  es: 'es_ES',
  fr: 'fr_FR',
  'pt-BR': 'pt_BR',
  pl: 'pl_PL',
  ru: 'ru_RU',
  tr: 'tr_TR',
};
export type Checked = keyof typeof DICTIONARIES;

export function hasDictionary(language: Checked): boolean {
  return spawnSync('hunspell', ['-d', DICTIONARIES[language], '-l'], { input: '' }).status === 0;
}

/** A real word that shares a stem with its answer is a form of it, and is in neither list. */
export function neighboursOf(answers: readonly string[], language: Checked): { real: Neighbour[]; slips: Neighbour[] } {
  const letters = [...new Set(answers.join(''))];
  const all = answers.flatMap((answer) => editsOf(answer, letters));
  const known = hunspell('-G', language, [...answers, ...all.map(({ guess }) => guess)]);
  const stems = new Map(known.map((word) => [word, [word]]));
  for (const [word = '', stem] of hunspell('-s', language, known).map((line) => line.split(' '))) {
    if (stem) stems.get(word)?.push(stem);
  }
  const isOtherWord = ({ guess, answer }: Neighbour) =>
    stems.get(guess)?.every((stem) => !(stems.get(answer) ?? [answer]).includes(stem));
  return { real: all.filter(isOtherWord), slips: all.filter(({ guess }) => !stems.has(guess)) };
}

function editsOf(answer: string, letters: readonly string[]): Neighbour[] {
  const found = new Map<string, Neighbour['edit']>();
  for (let at = 0; at <= answer.length; at++) {
    const [head, here, tail] = [answer.slice(0, at), answer.charAt(at), answer.slice(at + 1)];
    for (const letter of letters) {
      found.set(head + letter + here + tail, letter === here || head.endsWith(letter) ? 'doubled' : 'added');
      if (here) found.set(head + letter + tail, 'replaced');
    }
    found.set(head + tail, 'dropped');
    found.set(head + tail.charAt(0) + here + tail.slice(1), 'swapped');
  }
  found.delete(answer);
  return [...found].map(([guess, edit]) => ({ guess, answer, edit }));
}

function hunspell(mode: '-G' | '-s', language: Checked, words: readonly string[]): string[] {
  // A German noun is only a word with its capital.
  const cased = (word: string) => (language === 'de' ? word.replace(/^[^ß]/, (first) => first.toUpperCase()) : word);
  const { stdout } = spawnSync('hunspell', ['-i', 'utf-8', '-d', DICTIONARIES[language], mode], {
    input: `${[...new Set(words)].map(cased).join('\n')}\n`,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    maxBuffer: 2 ** 28,
  });
  return stdout.toLocaleLowerCase(language).split('\n').filter(Boolean);
}
