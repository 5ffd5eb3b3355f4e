import type { Image } from '../render/image.ts';
import type { Workers } from '../workers/task.ts';

/** A message, described without Discord's wire format. Strings are Markdown: escape users' text first. */
export interface Screen {
  /** Colours the message's edge. */
  tone?: Tone;
  parts: Part[];
}

export type Tone = 'playing' | 'won' | 'lost' | 'quiet';

export const BUTTONS_IN_A_ROW = 5;

/** From top to bottom. Empty strings and empty rows are left out; a row of over five buttons wraps. */
export type Part = string | Picture | WebPicture | Button[] | Select | Item | Download;

export interface Picture {
  kind: 'picture';
  alt: string;
  /** Only called if the screen is sent. Anything over a few milliseconds belongs in `workers`. */
  draw(workers: Workers): Image | Promise<Image>;
  /** Shown when `draw` fails, as it does when every worker is busy. Without one the picture is left out. */
  still?(): Image;
}

/** A picture at an https address. Discord fetches it, and the bot never does. */
export interface WebPicture {
  kind: 'web-picture';
  url: string;
  alt: string;
}

export interface Button {
  id: string;
  label: string;
  style?: 'primary' | 'secondary' | 'success' | 'danger';
  disabled?: boolean;
  /** Makes it a link to this https address, and its press is never heard. */
  url?: string;
}

export interface Select {
  kind: 'select';
  id: string;
  placeholder: string;
  /** Any number of its options can be picked at once. */
  isMultiple?: boolean;
  options: { value: string; label: string; description?: string; selected?: boolean }[];
}

/** A line of a list, with a button beside it. */
export interface Item {
  kind: 'item';
  text: string;
  button: Button;
}

export interface Download {
  kind: 'download';
  filename: string;
  bytes: Uint8Array;
}

/** Six buttons as three and three, not five and one. */
export function evenRows(buttons: Button[]): Button[][] {
  const rowCount = Math.ceil(buttons.length / BUTTONS_IN_A_ROW);
  const perRow = Math.ceil(buttons.length / rowCount);
  return Array.from({ length: rowCount }, (_, row) => buttons.slice(row * perRow, (row + 1) * perRow));
}

/** A screen of one line or paragraph, and perhaps some buttons. */
export function notice(text: string, ...buttons: Button[]): Screen {
  return { tone: 'quiet', parts: [text, buttons] };
}

/** A modal, of at most five fields. Titles and labels hold 45 characters. */
export interface Form {
  title: string;
  /** Markdown, above the fields. It counts as one of the five. */
  text?: string;
  fields: Field[];
}

export interface Field {
  name: string;
  label: string;
  description?: string;
  placeholder?: string;
  value?: string;
  optional?: boolean;
  maxLength?: number;
}

export function isControl(part: Part): boolean {
  return Array.isArray(part) || (typeof part === 'object' && part.kind === 'select');
}
