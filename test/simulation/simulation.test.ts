import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInGames as games } from '../../src/app/games.ts';
import { PlayerLanguages } from '../../src/community/language.ts';
import { DiscordApi } from '../../src/discord/api.ts';
import { Courier } from '../../src/discord/courier.ts';
import { Receipts } from '../../src/discord/http/receipts.ts';
import { Draft } from '../../src/engine/draft.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { herd } from '../../src/games/herd/index.ts';
import { HerdRun } from '../../src/games/herd/live/run.ts';
import { quiz } from '../../src/games/quiz/index.ts';
import { Room } from '../../src/live/room.ts';
import { simulate } from './simulation.ts';

vi.setConfig({ testTimeout: 600_000 });

/** What a run must have done, or checked, for its silence to mean anything. */
const IN_EVERY_RUN = ['restarts', 'faulty rounds', 'clock jumps', 'announcements'];
const IN_SOME_RUN = [
  'season titles',
  'daily puzzles shared',
  'frames matched with a replay',
  'page commands saved',
  'panels in their reader’s language',
  'right quiz answers',
  'wrong quiz answers',
  'daily streaks',
  'nights won',
  'matches won in play',
  'champions',
  'live flocks penned',
  'pages reconnected',
  'rolling restarts',
  'repeated requests',
  'redraws after a change of language',
];

test('a crowd playing through every kind of fault reaches every area, and finds no promise broken', async () => {
  const reached = new Set();
  for (const terms of [{ hasBadManners: true }, { transport: 'http' }]) {
    const { findings, counts, modes } = await simulate({ seed: JSON.stringify(terms), interactions: 1000, ...terms });
    const counted = Object.keys(counts).filter((name) => counts[name] > 0);
    expect(findings).toEqual([]);
    if (terms.transport) expect(counts['processes that took requests']).toBeGreaterThan(2);
    expect(IN_EVERY_RUN.filter((name) => !counted.includes(name))).toEqual([]);
    for (const name of [...counted, ...modes]) reached.add(name);
  }
  const everyMode = games.flatMap(({ id, modes }) => Object.keys(modes).map((mode) => `${id} ${mode}`));
  expect([...IN_SOME_RUN, ...everyMode].filter((name) => !reached.has(name))).toEqual([]);
  expect([...reached].filter((name) => name.startsWith('games in ')).length).toBeGreaterThan(3);
});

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

test.each([
  ['lost', 'the store acknowledges commits that it drops', () => everyFifthCommit(Boolean, async () => true)],
  ['twice', 'an order’s buttons never go stale', () => replace(herd.chat, 'stage', () => () => 0)],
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
  // Every channel is tried when play ends.
  const interactions = kind === 'stuck' ? 0 : 20_000;
  const { findings } = await simulate({ seed: 'planted', interactions, tamper: plant(), until: kind });
  expect(findings.map((finding) => finding.kind)).toContain(kind);
});

/** Each function is given a record on its way to the store, and gives what is stored instead, if anything. */
function tampering(byTable) {
  const tampered = (put) => {
    const change = byTable[put.key.split(':')[0]];
    if (!change) return put;
    const record = JSON.parse(put.text);
    const value = change(record.value, put.key);
    return value ? { ...put, text: JSON.stringify({ ...record, value }) } : [];
  };
  return (backend) => ({
    ...backend,
    commit: (changes) => backend.commit({ ...changes, puts: changes.puts.flatMap(tampered) }),
  });
}

/** Faults in different areas share a run, which is long enough once it has reached all that `needs` names. */
async function expectFindings({ needs, ...terms }, expected) {
  const onRound = (_, counts) => needs.every((name) => counts[name] > 0);
  const { findings, counts } = await simulate({
    seed: 'planted',
    interactions: 3000,
    until: 'the end',
    ...terms,
    onRound,
  });
  expect(needs.filter((name) => !counts[name])).toEqual([]);
  const lines = findings.map(({ kind, detail }) => `${kind}: ${JSON.stringify(detail)}`);
  expect(expected.filter((pattern) => !lines.some((line) => pattern.test(line)))).toEqual([]);
}

test('it reports what is stored wrongly, in each area', async () => {
  const lose = () => null;
  const tamper = tampering({
    standing: (row) => (row.board === 'quiz' ? null : row),
    member: (member) => (member.name.endsWith('A') ? null : member),
    puzzle: lose,
    'daily-result': lose,
    title: lose,
    'night-line': lose,
    outbox: (errand, key) => (key.includes('season-end') ? null : errand),
    tournament: ({ results, ...rest }) => ({
      ...rest,
      results: Object.fromEntries(Object.keys(results).map((match) => [match, 'neither'])),
    }),
  });
  replace(
    quiz.rules,
    'outcome',
    (outcome) => (state) => outcome(state)?.map((each) => ({ ...each, score: 1 })) ?? null,
  );
  replace(
    HerdRun.prototype,
    'checkpoint',
    (checkpoint) =>
      function () {
        const saved = checkpoint.call(this);
        return saved && { ...saved, command: { ...saved.command, cues: [] } };
      },
  );
  await expectFindings(
    {
      tamper,
      until: 'disagreement',
      needs: [
        'matches won in play',
        'night rounds scored',
        'ranked quizzes',
        'daily streaks',
        'frames matched with a replay',
      ],
    },
    [
      /^boards: .*"quiz"/,
      /^disagreement: /,
      /^quiz: .*a score/,
      /^daily: .*the puzzle/,
      /^daily: .*the results/,
      /^season: .*title/,
      /^night: .*the table/,
      /^tournament: .*the winner of/,
      /^unannounced: .*season-end/,
      /^live: .*its replay shows otherwise/,
    ],
  );
});

test('it reports what is shown wrongly, in each area', async () => {
  const around = (target, name, call) =>
    replace(
      target,
      name,
      (original) =>
        function (...given) {
          return call(original.bind(this), ...given);
        },
    );
  around(Courier.prototype, 'redraw', (redraw, what) =>
    redraw({ ...what, session: { ...what.session, locale: 'ru' } }),
  );
  around(PlayerLanguages.prototype, 'get', async () => 'tr');
  around(Room.prototype, 'changed', (changed, session) => session?.game === 'battleships' || changed(session));
  // Every post names the wrong player, with the wrong score.
  const garble = (part) => (typeof part === 'string' ? part.replace(/Player|Moderator|(?<=· \*\*)/g, '9') : part);
  around(DiscordApi.prototype, 'sendToChannel', (send, channel, screen, ...rest) =>
    send(channel, screen.parts ? { ...screen, parts: screen.parts.map(garble) } : screen, ...rest),
  );
  around(Receipts.prototype, 'take', async () => ({}));
  const needs = [
    'repeated requests',
    'page commands saved',
    'tournaments played out',
    'night rounds scored',
    'panels in their reader’s language',
  ];
  await expectFindings({ needs, transport: 'http' }, [
    /^http: .*repeated request/,
    /^language: "g:[^:]+:\d.* says/,
    /^language: "g:[^:]+::.* says/,
    /^language: .*began in tr/,
    /^live: .*the view/,
    /^night: .*the podium/,
    /^season: .*is not in/,
    /^tournament: .*deserving/,
  ]);
});
