import { MAX_ADDRESS_LENGTH, type RiddleEntry } from './entries.ts';

/** Bare, in angle or round brackets, or as a Markdown picture. */
const ADDRESS = /(?:!\[[^[\]]{0,100}\]\(|[<(])?(https?:\/\/[^\s<>"]+)>?/gi;
const OF_A_PICTURE =
  /\.(?:png|jpe?g|gif|webp|avif)(?:$|[?#])|[?&]format=(?:png|jpe?g|webp)|^https?:\/\/i\.imgur\.com\/\w+$/i;
/** The text of a question that is only a picture. */
export const PICTURE_ONLY = '🖼️';

/** Whether Discord would take it for a gallery item. One that it wouldn't fails the whole message. */
export function isAddress(text: string): boolean {
  return (
    text.length <= MAX_ADDRESS_LENGTH &&
    /^https?:\/\/[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?#][^\s\p{C}]*)?$/u.test(text) &&
    URL.canParse(text)
  );
}

/** Trivia lists show a picture by putting its address in the question. This moves it to `image`. */
export function withPicture<Entry extends Pick<RiddleEntry, 'riddle' | 'image'>>(entry: Entry): Entry {
  if (entry.image) return entry;
  for (const { 0: whole, 1: typed = '', index } of entry.riddle.matchAll(ADDRESS)) {
    if (typed.length > MAX_ADDRESS_LENGTH) continue;
    const image = typed.replace(/[.,;:!?)]{1,5}$/, '');
    if (!OF_A_PICTURE.test(image) || !isAddress(image)) continue;
    const punctuation = typed.slice(image.length).replace(/^[(!]/.test(whole) ? ')' : '', '');
    const before = entry.riddle.slice(0, index).trimEnd();
    const start = before === '' || /[.?!:]$/.test(before) ? before : before + punctuation;
    const riddle = `${start}${entry.riddle.slice(index + whole.length)}`.trim();
    return { ...entry, riddle: riddle || PICTURE_ONLY, image };
  }
  return entry;
}
