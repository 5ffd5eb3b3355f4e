/** Open Trivia DB gives HTML by default, and on request every value in Base64 or with percent signs. */
import type { Pair, Tree } from './draft.ts';

const TYPES_IN_BASE64 = ['multiple', 'boolean'].map((type) => btoa(type));

/** One of its questions with the values decoded, or any other object as it is. */
export function decodeTriviaDb(pairs: readonly Pair[]): readonly Pair[] {
  if (!pairs.some(({ key }) => key === 'incorrect_answers')) return pairs;
  const textAt = (name: string) => {
    const value = pairs.find(({ key }) => key === name)?.value;
    return value?.type === 'text' ? value.text : '';
  };
  const decodeAll = (decode: (text: string) => string) =>
    pairs.map((pair) => ({ ...pair, value: mapTexts(pair.value, decode) }));
  if (TYPES_IN_BASE64.includes(textAt('type'))) return decodeAll((text) => Buffer.from(text, 'base64').toString());
  const question = textAt('question');
  const isPercentEncoded = !question.includes(' ') && /%20|%3F/.test(question);
  return isPercentEncoded
    ? decodeAll((text) => new URLSearchParams(`text=${text.replaceAll('&', '%26')}`).get('text') ?? '')
    : pairs;
}

function mapTexts(tree: Tree, change: (text: string) => string): Tree {
  if (tree.type === 'list') return { ...tree, items: tree.items.map((item) => mapTexts(item, change)) };
  return tree.type === 'text' ? { ...tree, text: change(tree.text) } : tree;
}
