import type { Instant } from '../base/time.ts';

const ZERO_WIDTH_SPACE = '\u200b';
/** Marks that stack on one letter, and would spill over the lines around it. Writing needs three at most. */
const PILE_OF_MARKS = /((?:[\p{Mn}\p{Me}]\p{Cf}*){3})[\p{Mn}\p{Me}][\p{Mn}\p{Me}\p{Cf}]*/gu;
/** Discord links an invite or a gift even without `https://`, and a backslash doesn't stop it. */
const DOT_IN_ADDRESS = /(?<=[a-z\d])\.(?=[a-z]{2,24}(?::\d+)?\/)/gi;
const MAX_QUOTED_LINES = 16;

/**
 * Users' text as Markdown that shows it literally, on one line. discord.js's `escapeMarkdown` lets
 * mentions, quotes and subtext through, so this escapes by character instead.
 */
export function literal(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '') // Direction overrides would reorder the rest of the line.
    .replace(PILE_OF_MARKS, '$1')
    .replace(DOT_IN_ADDRESS, `${ZERO_WIDTH_SPACE}.`)
    .replace(/[\\*_~`|[\]<>]|:(?=\/\/)/g, '\\$&')
    .replace(/^( ?\d*)([#+.-])/, '$1\\$2')
    .replace(/@(?=everyone|here)/g, `@${ZERO_WIDTH_SPACE}`);
}

/** Users' text as a block quote that keeps its line breaks, short of filling the screen with them. */
export function blockQuote(text: string): string {
  const all = text.split('\n');
  const kept = [...all.splice(0, MAX_QUOTED_LINES - 1), ...(all.length > 0 ? [all.join(' ')] : [])];
  return kept.map((line) => `> ${literal(line) || ZERO_WIDTH_SPACE}`).join('\n');
}

/** `R` reads "in 2 minutes" and counts down; `d` is a short date; `t` a time of day. */
export function timestamp(instant: Instant, style: 'R' | 'd' | 't'): string {
  return `<t:${Math.floor(instant / 1000)}:${style}>`;
}

/** Joins lines, leaving out those that don't apply. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Joins the details of one line with dots, leaving out those that don't apply. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function clipped(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
