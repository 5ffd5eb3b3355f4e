import { isNumeral, type Words } from './words.ts';

/** Whether two phrases have the same words in the same order, wherever the spaces fall. */
export function isSamePhrase(said: Words, meant: Words, isSame: (said: string, meant: string) => boolean): boolean {
  if (said.length === 0) return false;
  // With the spaces moved only one part may differ, so the two must start or end alike. Most guesses stop here.
  const sharesAnEnd = said[0]?.[0] === meant[0]?.[0] || said.at(-1)?.at(-1) === meant.at(-1)?.at(-1);
  if (said.length !== meant.length && !sharesAnEnd) return false;
  if (join(said) === join(meant)) return true;
  if (said.length === meant.length) return said.every((word, index) => isSame(word, meant[index] ?? ''));
  // Cut the side with fewer spaces where the other has them, so that each part is judged as a word of its own.
  if (said.length < meant.length) return isSamePhrase(cutLike(join(said), meant), meant, isSame);
  const cut = cutLike(join(meant), said);
  return cut.length > 0 && isSamePhrase(said, cut, isSame);
}

/** Runs words together, but not numbers: "1 10" is not "110". */
function join(words: Words): string {
  return words.map((word) => (isNumeral(word) ? ` ${word} ` : word)).join('');
}

/** Splits `text` into as many parts as `model` has, if all but one are the same. Otherwise gives no words. */
function cutLike(text: string, model: Words): Words {
  for (const index of model.keys()) {
    const before = join(model.slice(0, index));
    const after = join(model.slice(index + 1));
    if (text.length > before.length + after.length && text.startsWith(before) && text.endsWith(after)) {
      return model.with(index, text.slice(before.length, text.length - after.length));
    }
  }
  return [];
}
