import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { ok, type Refusal, type Result } from '../../base/result.ts';
import type { PackLanguage } from '../../text/alphabets.ts';
import { packText } from '../text.ts';
import { lineAt, refuseAt } from './draft.ts';

/** Matched against a file's first bytes, so a renamed file is recognised too. */
const OTHER_FORMATS: readonly (readonly [RegExp, Refusal])[] = [
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp(?:hei|avif|mif)|BM....\0{4}|II\*\0|MM\0\*)/s,
    packText.refuse('picture'),
  ],
  [/^(?:PK\cE\cF|.\x8b\cH|7z\xbc\xaf|Rar!\cZ)/, packText.refuse('archive')],
  [/^\xd0\xcf\cQ\xe0/, packText.refuse('xls')],
  [/^%PDF-/, packText.refuse('pdf')],
  [/^\{\\rtf/, packText.refuse('richText')],
  [/^(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html|table)/i, packText.refuse('webPage')],
];

/** UTF-32's little-endian mark starts with UTF-16's, so it comes first. */
const BYTE_ORDER_MARKS = [
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
] as const;

/** What a spreadsheet on Windows saves plain CSV in, where that isn't Windows-1252. */
const CODE_PAGES: Partial<Record<PackLanguage, string>> = {
  pl: 'windows-1250',
  ru: 'windows-1251',
  uk: 'windows-1251',
  el: 'windows-1253',
  tr: 'windows-1254',
};

/** What Cyrillic, Polish, Turkish, Asian, old Mac and DOS encodings look like when taken for Windows-1252. */
const ANOTHER_ENCODING =
  /\ufffd|[À-ÿ]{4}|[a-z][ŽŠŒŸƒˆ‡‰]|[a-z][‚„Õ][a-z]|[a-zóê][³¹¿]+[a-zóê]|ý[a-zçðþ]{1,8}ý|[aeiouýöü]þ[a-zý]/;

const CONTROL_CHARACTERS = /[^\P{Cc}\t\n\v\f]/gu;

/** A file's text, with `\n` for every kind of line end. */
export function decodeText(bytes: Uint8Array, language: PackLanguage = 'en'): Result<string> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = buffer.toString('latin1', 0, 200);
  const other = OTHER_FORMATS.find(([signature]) => signature.test(start));
  if (other) return other[1];

  const encoding =
    BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ??
    unmarkedUtf16(buffer) ??
    (isUtf8(buffer) ? 'utf-8' : (CODE_PAGES[language] ?? 'windows-1252'));
  // DOS tools end a file with Ctrl-Z, and joining files leaves byte order marks in the middle.
  const text = unifyLineEnds(iconv.decode(buffer, encoding)).replace(/\ufeff|\cZ\n?$/g, '');

  // A stray control character spoils only its row; many mean that this was never text.
  const controls = text.match(CONTROL_CHARACTERS)?.length ?? 0;
  const isCodePage = encoding.startsWith('windows');
  if (controls > (isCodePage ? 0 : text.length / 25)) {
    return refuseAt(lineAt(text, text.search(CONTROL_CHARACTERS)), packText.phrase('binary'));
  }
  const refusal = isCodePage ? doubtCodePage(buffer, text) : undefined;
  return refusal ?? ok(dropCodeFence(text.replace(CONTROL_CHARACTERS, '\ufffd')));
}

/** A list copied from a chat keeps its Markdown fence. The lines stay, so that numbers still match. */
function dropCodeFence(text: string): string {
  return text.trimStart().startsWith('```') ? text.replace(/^```\w* *$/gm, '') : text;
}

function unifyLineEnds(text: string): string {
  return text.replace(/\r\r?\n|\r/g, '\n');
}

/** Spaces, commas and line ends have a zero byte in UTF-16, always on the same side. */
function unmarkedUtf16(buffer: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (buffer.length % 2 !== 0) return undefined;
  const sample = buffer.subarray(0, 4096);
  const zerosOn = (side: number) => sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zerosOn(0), zerosOn(1)];
  if (Math.max(even, odd) <= Math.max(1, sample.length / 100, Math.min(even, odd) * 4)) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Nearly any bytes decode in a code page, so look for signs that they were something else. */
function doubtCodePage(buffer: Buffer, text: string): Refusal | undefined {
  const accented = unifyLineEnds(buffer.toString('latin1'))
    .split('\n')
    .flatMap((raw, index) => (/[\x80-\xff]/.test(raw) ? [{ line: index + 1, raw }] : []));
  const readsAsUtf8 = ({ raw }: { raw: string }) => isUtf8(Buffer.from(raw, 'latin1'));
  if (accented.some(readsAsUtf8)) {
    const line = accented.find((each) => !readsAsUtf8(each))?.line ?? 1;
    return refuseAt(line, packText.phrase('mixedEncodings'));
  }
  const odd = text.search(ANOTHER_ENCODING);
  if (odd !== -1) return refuseAt(lineAt(text, odd), packText.phrase('unknownEncoding'));
  return undefined;
}
