/** Reads a stand-in message as a player would: by its text and labels. */

import { parseGameControl } from '../chat/controls.ts';
import { versionShown } from '../discord/message.ts';
import { type Button, flatten } from './discord/limits/components.ts';
import type { Message } from './discord/model.ts';

export function textOf(message: Message): string {
  return flatten(message.components)
    .flatMap((node) => (node.type === 10 ? [node.content] : []))
    .join('\n');
}

export function buttonsOf(message: Message): Button[] {
  return flatten(message.components).filter((node) => node.type === 2);
}

export function selectsOf(message: Message) {
  return flatten(message.components).filter((node) => node.type === 3);
}

/** A button with only an emoji goes by that. */
function labelOf({ label, emoji }: Button): string {
  return label ?? emoji?.name ?? '';
}

export function labelsOf(message: Message): string[] {
  return buttonsOf(message).map(labelOf);
}

export function buttonId(message: Message, label: string): string {
  const id = buttonsOf(message).find((button) => labelOf(button) === label)?.custom_id;
  if (!id) throw new Error(`No "${label}" among [${labelsOf(message)}] on:\n${textOf(message)}`);
  return id;
}

/** The rows of a leaderboard, without their ranks, medals or bold. */
export function rowsOf(message: Message): string[] {
  const rows = textOf(message).matchAll(/^\*\*\d+\.\*\* (.*?)(?: [🥇🥈🥉])?$/gmu);
  return [...rows].map(([, row = '']) => row.replaceAll('**', ''));
}

const READABLE_FIELDS = new Set(['content', 'label', 'placeholder', 'description', 'title']);

/** All that a person can read in a message, form or slash command: text, labels, placeholders and alt text. */
export function readableIn(payload: unknown): string[] {
  if (typeof payload !== 'object' || payload === null) return [];
  return Object.entries(payload).flatMap(([field, value]) =>
    typeof value === 'string' && READABLE_FIELDS.has(field) ? [value] : readableIn(value),
  );
}

export function gameControlsOf(message: Message) {
  return buttonsOf(message).flatMap(({ custom_id }) => parseGameControl(custom_id ?? '') ?? []);
}

export function sessionIdOf(message: Message): string | undefined {
  return gameControlsOf(message)[0]?.sessionId;
}

/** The game that a message shows, and which version of it. */
export function revisionShown(message: Message): { id: string; revision: number } | null {
  const [id, revision] = [sessionIdOf(message), versionShown(message)];
  return id !== undefined && revision !== null ? { id, revision } : null;
}
