/** Checks that a game's rules are pure functions over JSON, and that they end in a sound result. */
import assert from 'node:assert/strict';
import { advance } from '../../engine/advance.ts';
import { deepFreeze } from '../../engine/patch.ts';
import type { LogEntry, Session } from '../../engine/session.ts';
import type { Game } from '../../sdk/game.ts';
import { firstDifference, firstNonJson, viaJson } from './json.ts';
import type { Recording } from './play.ts';

/** A state, and the step that led to it. The first has none. */
export interface Moment {
  state: unknown;
  entry?: LogEntry;
}

export function finishOf({ commits }: Recording): Session {
  return commits.at(-1) ?? assert.fail('No game was played');
}

/** Takes the logged steps again from the first state, and gives every state on the way. */
export function replay({ rules }: Game, recording: Recording): Moment[] {
  let session = recording.commits[0] ?? finishOf(recording);
  const moments: Moment[] = [{ state: session.state }];
  checkJson(session.state, 'state');

  for (const [index, entry] of finishOf(recording).log.entries()) {
    assert(entry.kind !== 'past', 'The log was trimmed before the game finished');
    const step = `Replaying step ${index + 1} (${JSON.stringify(entry.kind === 'move' ? entry.move : entry.kind)})`;
    const advanced = advance(
      rules,
      { ...session, state: deepFreeze(viaJson(session.state)) },
      viaJson(entry),
      entry.at,
    );
    if (!advanced.ok) assert.fail(`${step} was refused, with ${advanced.code}`);
    session = advanced.value;
    const events = session.log.at(-1)?.events;
    checkJson(session.state, 'state');
    checkJson(events, 'events');
    if (entry.kind === 'move') checkJson(entry.move ?? null, 'move');

    const played = recording.commits.find(({ log }) => log.length === index + 1);
    const changed =
      firstDifference(events, entry.events, 'events') ??
      (played && firstDifference(session.state, played.state, 'state'));
    if (changed) assert.fail(`${step} gave another ${changed}. Rules may use only their context's clock and chance`);
    moments.push({ state: session.state, entry });
  }
  return moments;
}

export function checkOutcome({ rules, boards = [] }: Game, { state, names }: Session): void {
  const outcome = rules.outcome(state) ?? assert.fail('A finished game has no outcome');
  const players = outcome.map(({ player }) => player);
  assert(new Set(players).size === players.length, 'The outcome lists a player twice');
  for (const { player, score, points, marks } of outcome) {
    assert(player in names, `The outcome lists ${player}, who did not play`);
    assert(isWhole(score), `The outcome's score must be a whole number from 0 up, not ${score}`);
    assert(isWhole(points), `The outcome's points must be a whole number from 0 up, not ${points}`);
    for (const { board, value, opponent } of marks) {
      const { kind } =
        boards.find(({ id }) => id === board) ?? assert.fail(`The outcome marks ${board}, which is not in \`boards\``);
      const fits = kind === 'rating' ? [0, 0.5, 1].includes(value) && opponent !== undefined : isWhole(value);
      assert(fits, `The outcome's mark of ${value} does not fit the ${kind} board ${board}`);
    }
  }
}

function isWhole(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

function checkJson(value: unknown, name: string): void {
  const path = firstNonJson(value, name);
  if (path) assert.fail(`${path} does not survive JSON`);
}
