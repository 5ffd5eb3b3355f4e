import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInGames as games } from '../../src/app/games.ts';
import { DiscordApi } from '../../src/discord/api.ts';
import { Draft } from '../../src/engine/draft.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { herd } from '../../src/games/herd/index.ts';
import { simulate } from './simulation.ts';

vi.setConfig({ testTimeout: 600_000 });

test.each([
  ['good', false],
  ['bad', true],
])(
  'a crowd playing through every kind of fault, with Discord’s manners %s, finds no promise broken',
  async (_, hasBadManners) => {
    const result = await simulate({ seed: 'crowd', interactions: 2000, hasBadManners });
    expect(result.findings).toEqual([]);
    expect(result.modes.size).toBe(games.flatMap(({ modes }) => Object.keys(modes)).length);
    expect(Math.min(result.restarts, result.faultyRounds, result.clockJumps)).toBeGreaterThan(0);
  },
);

function replace(target, name, make) {
  const original = target[name];
  target[name] = make(original);
  onTestFinished(() => void Object.assign(target, { [name]: original }));
}

function everyFifthCommit(isChosen, commit) {
  let count = 0;
  return (backend) => ({
    ...backend,
    commit: (changes) => (isChosen(changes) && ++count % 5 === 0 ? commit(backend, changes) : backend.commit(changes)),
  });
}

const isStanding = ({ key }) => key.startsWith('standing:');
const isMember = ({ key }) => key.startsWith('member:');
const without = (isDropped) => (backend, changes) =>
  backend.commit({ ...changes, puts: changes.puts.filter((put) => !isDropped(put)) });

test.each([
  ['lost', 'the store acknowledges commits that it drops', () => everyFifthCommit(Boolean, async () => true)],
  ['twice', 'an order’s buttons never go stale', () => replace(herd.chat, 'stage', () => () => 0)],
  [
    'boards',
    'a finished game’s scores miss its commit',
    () => everyFifthCommit(({ puts }) => puts.some(isStanding), without(isStanding)),
  ],
  [
    'disagreement',
    'a finished game’s stats miss its commit',
    () => everyFifthCommit(({ puts }) => puts.some(isMember), without(isMember)),
  ],
  [
    'posted twice',
    'each follow-up is sent again',
    () =>
      replace(
        DiscordApi.prototype,
        'followUp',
        (followUp) =>
          async function (...sent) {
            await followUp.apply(this, sent);
            return followUp.apply(this, sent);
          },
      ),
  ],
  [
    'secret',
    'the hangman view carries the word',
    () => replace(hangman.rules, 'view', (view) => (state) => ({ ...view(state), clue: state.round.word })),
  ],
  ['stuck', 'ending a game leaves it running', () => replace(Draft.prototype, 'stop', () => async () => {})],
])('it reports "%s" when %s', async (kind, _, plant) => {
  // The boards are recounted, and every channel tried, when play ends.
  const interactions = ['boards', 'disagreement', 'stuck'].includes(kind) ? 600 : 20_000;
  const { findings } = await simulate({ seed: 'planted', interactions, tamper: plant(), until: kind });
  expect(findings.map((finding) => finding.kind)).toContain(kind);
});
