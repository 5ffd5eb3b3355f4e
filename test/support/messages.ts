/** Reads a stand-in message as a player would: by its text and labels. */
import { flatten } from '../../src/testing/discord/limits/components.ts';

export function textOf(message) {
  return flatten(message.components)
    .flatMap((node) => (node.type === 10 ? [node.content] : []))
    .join('\n');
}

export function buttonsOf(message) {
  return flatten(message.components).filter((node) => node.type === 2);
}

export function selectsOf(message) {
  return flatten(message.components).filter((node) => node.type === 3);
}

export function labelsOf(message) {
  return buttonsOf(message).map(({ label }) => label);
}

export function buttonId(message, label) {
  const button = buttonsOf(message).find((each) => each.label === label);
  if (!button) throw new Error(`No "${label}" among [${labelsOf(message)}] on:\n${textOf(message)}`);
  return button.custom_id;
}

export function sessionIdOf(message) {
  return buttonsOf(message)
    .find(({ custom_id }) => custom_id.startsWith('g:'))
    ?.custom_id.split(':')[1];
}

/** The rows of a leaderboard, without their ranks, medals or bold. */
export function rowsOf(message) {
  return [...textOf(message).matchAll(/^\*\*\d+\.\*\* (.*?)(?: [🥇🥈🥉])?$/gmu)].map(([, row]) =>
    row.replaceAll('**', ''),
  );
}

/** A game's How to play button carries the revision that its message shows. */
export function revisionShown(message) {
  const shown = buttonsOf(message).map(({ custom_id }) => /^g:([^:]+):.*:!(?:help|more):(\d+)$/.exec(custom_id));
  const [, id, revision] = shown.find(Boolean) ?? [];
  return id ? { id, revision: Number(revision) } : null;
}
