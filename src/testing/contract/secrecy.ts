/**
 * A viewer's secrets are whatever differs between a state and its disguise. Their view must not depend on any of it.
 * Events and messages may depend on a secret, as a hit does on a fleet, so those are searched for the secret itself:
 * as text, or as a whole list or object. A lone number or letter matches too much by chance to be searched for.
 */
import assert from 'node:assert/strict';
import type { PlayerId } from '../../base/player.ts';
import type { Game } from '../../sdk/game.ts';
import { type Difference, differences, firstDifference, partsOf, viaJson } from './json.ts';
import type { Recording } from './play.ts';
import { finishOf, type Moment } from './replay.ts';

const SHORTEST_TEXT = 3;

/** Gives whether the game hid anything from anyone. A finished game may reveal what it likes. */
export function checkSecrecy(game: Game, recording: Recording, moments: Moment[]): boolean {
  const running = moments.slice(0, -1);
  return recording.viewers.map((viewer) => checkViewer(game, recording, running, viewer)).includes(true);
}

function checkViewer({ rules, disguise }: Game, recording: Recording, moments: Moment[], viewer: PlayerId | null) {
  const { names } = finishOf(recording);
  const who = viewer === null ? 'the channel' : `the player ${names[viewer] ?? 'who only watches'}`;
  /** What the viewer has rightly seen, which may match a secret by chance. */
  const known = new Haystack(names);
  let hasSecrets = false;

  for (const [steps, { state, entry }] of moments.entries()) {
    const view = rules.view(state, viewer);
    if (!disguise) {
      const [hidden] = differences(viaJson(state), viaJson(view), 'state');
      if (hidden) assert.fail(`The view hides ${hidden.path} from ${who}, so the game needs a \`disguise\` for it`);
      continue;
    }

    const disguised = disguise(state, viewer);
    const leak = firstDifference(view, rules.view(disguised, viewer), 'view');
    if (leak) assert.fail(`${leak} gives a secret away to ${who}: it changes when the state is disguised`);
    const secrets = differences(viaJson(state), viaJson(disguised), 'state');
    hasSecrets ||= firstDifference(state, disguised, 'state') !== null;

    known.add(view);
    if (entry?.kind === 'move' && entry.player === viewer) known.add(entry.move);
    const search = (place: string, content: unknown) => {
      const haystack = new Haystack(content);
      const found = secrets.find((secret) => haystack.holds(secret) && !known.holds(secret));
      if (found) assert.fail(`${place} gives the secret ${found.path} away to ${who}: ${JSON.stringify(content)}`);
    };
    const told = entry?.events.filter(({ to }) => to === undefined || to === viewer) ?? [];
    for (const { type, ...event } of told) search(`The event ${type}`, event);
    known.add(told);
    if (viewer !== null) continue;
    for (const { texts } of recording.shown.filter((each) => each.steps === steps)) search('A public message', texts);
  }
  return hasSecrets;
}

/** Text is matched by whole words, whatever its case, punctuation or Markdown. */
function wordsOf(text: string): string {
  return ` ${
    text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(' ') ?? ''
  } `;
}

class Haystack {
  readonly #texts = new Set<string>();
  readonly #structures = new Set<string>();

  constructor(content: unknown) {
    this.add(content);
  }

  add(content: unknown): void {
    for (const part of partsOf(content)) {
      if (typeof part === 'string') this.#texts.add(wordsOf(part));
      else if (typeof part === 'object') this.#structures.add(JSON.stringify(part));
    }
  }

  holds({ value }: Difference): boolean {
    if (typeof value !== 'string') return partsOf(value).length > 2 && this.#structures.has(JSON.stringify(value));
    const words = wordsOf(value);
    return words.trim().length >= SHORTEST_TEXT && [...this.#texts].some((text) => text.includes(words));
  }
}
