/** Flashcard and trivia exports are HTML. A question about HTML isn't, so a tag that stands alone stays as typed. */
import { decodeHTMLStrict } from 'entities/decode';

const INLINE = 'a|b|i|u|s|em|strong|span|font|small|big|mark|code|sub|sup|strike|del|ins';
const BLOCK = 'div|p|ul|ol|li|h[1-6]|blockquote|pre|center';
const TAG = new RegExp(`<(/?)(${INLINE}|${BLOCK})(?:\\s[^<>]*)?>`, 'gi');
const IS_BLOCK = new RegExp(`^(?:${BLOCK})$`, 'i');
/** In “What does <br> do?” it is a word of the sentence. */
const BREAK = /(?<! |^)<[bBhH][rR] ?\/?>|<[bBhH][rR] ?\/?>(?! \p{Ll}|[?.,]|$)/gu;
const IMAGE = /<img\s[^<>]*>/gi;
const SMALL_DIGITS = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹', sub: '₀₁₂₃₄₅₆₇₈₉' };

/** The text of some HTML, and where its first picture comes from. */
export function fromHtml(html: string): { text: string; image: string } {
  if (!/[<&]|\[sound:/.test(html)) return { text: html, image: '' };
  let image = '';
  const closed = new Set([...html.matchAll(TAG)].flatMap(([, slash, name]) => (slash ? [name?.toLowerCase()] : [])));
  const text = html
    .replace(/\[sound:[^[\]]*\]/g, '')
    .replace(IMAGE, (tag) => {
      const source = /\ssrc=(?:"([^"]+)"|'([^']+)'|([^\s"'>]+))/i.exec(tag);
      image ||= source?.slice(1).join('') ?? '';
      return source ? ' ' : tag;
    })
    // Without this, ten cubed would read as 103.
    .replace(/<(sup|sub)>([^<>]+)<\/\1>/g, (_, name: 'sup' | 'sub', inner: string) => {
      if (/^\d+$/.test(inner)) return inner.replace(/\d/g, (digit) => SMALL_DIGITS[name].charAt(Number(digit)));
      return name === 'sup' && !/^(?:st|nd|rd|th)$/.test(inner) ? `^${inner}` : inner;
    })
    .replace(BREAK, '\n')
    .replace(TAG, (tag, _, name: string) => {
      if (!closed.has(name.toLowerCase())) return tag;
      return IS_BLOCK.test(name) ? '\n' : '';
    });
  const tidy = closed.size > 0 ? text.replace(/\n{2,}/g, '\n') : text;
  return { text: decodeHTMLStrict(tidy), image: decodeHTMLStrict(image) };
}
