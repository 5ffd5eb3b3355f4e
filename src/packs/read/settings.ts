/** Lines such as `#language:de` at the top of a text file, by which a downloaded pack keeps its settings. */
import { ok, type Result } from '../../base/result.ts';
import { PACK_LANGUAGES, type PackLanguage } from '../../text/alphabets.ts';
import type { PackSettings } from '../entries.ts';
import { packText } from '../text.ts';
import { excerpt } from './draft.ts';
import { languageNamed } from './names.ts';

/** A spreadsheet may have quoted the line, and padded it with empty cells. */
const SETTING = /^"?# ?(?:language ?[:=] ?([^",;\t]{1,40})|(strict|clues) ?[:=] ?(true|false))["\s,;]*$/i;
const MAX_TOP_LINES = 20;

/** Their lines stay, empty, so that line numbers still match. */
export function takeSettings(text: string): Result<{ text: string; settings: PackSettings }> {
  const settings: PackSettings = {};
  const top = text.split('\n', MAX_TOP_LINES);
  const kept: string[] = [];
  for (const line of top) {
    const [found, named, flag = '', value = ''] = SETTING.exec(line.trim()) ?? [];
    kept.push(found ? '' : line);
    if (!found) continue;
    if (named === undefined) {
      settings[flag.toLowerCase() === 'strict' ? 'strict' : 'clues'] = value.toLowerCase() === 'true';
      continue;
    }
    const language = checkLanguage(named);
    if (!language.ok) return language;
    settings.language = language.value;
  }
  return ok({ text: kept.join('\n') + text.slice(top.join('\n').length), settings });
}

/** Takes a code such as `pt` or `de-AT`, or a name such as “German” or “Deutsch”. */
export function checkLanguage(typed: string): Result<PackLanguage> {
  const code = /^([a-z]{2})(?:[-_]\w+)?$/.exec(typed.trim().toLowerCase())?.[1];
  const language = code ? PACK_LANGUAGES.find((each) => each.startsWith(code)) : languageNamed(typed);
  return language
    ? ok(language)
    : packText.refuse('unknownLanguage', { language: excerpt(typed), languages: PACK_LANGUAGES.join(', ') });
}
