import { expect, test } from 'vitest';
import { diff } from '../../src/engine/patch.ts';
import { quiz } from '../../src/games/quiz/index.ts';
import { createRng, standingsOf, topOf, withShuffledChoices } from '../../src/sdk/index.ts';
import { checkContract } from '../../src/testing/index.ts';

const { rules } = quiz;
const rng = createRng('quiz');
const QUESTION = { text: 'Red planet?', choices: ['Venus', 'Mars'], answers: ['Mars'], image: null };

function asked(question = QUESTION) {
  const options = {
    questions: [question, question],
    pack: null,
    isOfficial: false,
    seconds: null,
    pace: 'auto',
    teams: 0,
  };
  const context = { player: 'host', now: 0, rng };
  const started = rules.play(rules.setup(options, context), { type: 'start', byHost: true }, context);
  return rules.shown(started.value.state, 0, 0);
}

function answer(state, player, given, sentAt) {
  const move = { type: 'answer', given, sentAt, seenAt: 0, heardSince: 0 };
  return rules.play(state, move, { player, now: sentAt, rng }).value;
}

test('keeps the contract with teams and at the host’s pace', () =>
  checkContract(quiz, { runs: 2, starts: [{ choices: { teams: 6 } }, { choices: { pace: 'host', questions: 3 } }] }));

test('of 1,000 picks few redraw the message, and the last writes no more than the first', () => {
  let state = asked();
  let redraws = 0;
  const sizes = [];
  for (let count = 0; count < 1000; count++) {
    const played = answer(state, `player ${1000 + count}`, 1, 1000 + count);
    sizes.push(JSON.stringify(diff(state, played.state)).length);
    redraws += played.quiet ? 0 : 1;
    state = played.state;
  }
  expect(redraws).toBeLessThan(30);
  expect(sizes.at(-1)).toBeLessThan(sizes[0] + 10);
  const revealed = rules.timeUp(state, { now: 20_000, rng, interrupted: false }).state;
  expect(revealed.contestants).toBe(state.contestants);
});

test('200 players who answer one question 20 ms apart all score differently', () => {
  let state = asked();
  for (let count = 0; count < 200; count++) state = answer(state, `player ${count}`, 1, 2000 + 20 * count).state;
  expect(new Set(state.contestants.map(({ score }) => score)).size).toBe(200);
});

test.each([
  [QUESTION, 1, 0],
  [{ ...QUESTION, choices: [] }, 'Mars', 'Venus'],
])('no view tells a right answer from a wrong one before the reveal', (question, right, wrong) => {
  const [knew, guessed] = [right, wrong].map((given) => answer(asked(question), 'ann', given, 1000).state);
  for (const viewer of [null, 'host']) expect(rules.view(knew, viewer)).toEqual(rules.view(guessed, viewer));
  expect(rules.view(knew, 'ann').own.score).toBe(0);
});

test('the top ten are the first ten of the full standings', () => {
  const entrants = Array.from({ length: 300 }, (_, at) => ({
    player: `${at}`,
    score: rng.below(40),
    hasQuit: at % 7 === 0,
  }));
  for (const some of [entrants, entrants.slice(0, 11), []])
    expect(topOf(some)).toEqual({ top: standingsOf(some).slice(0, 10), count: some.length });
});

test.each([
  [['True', 'False'], false],
  [['Red', 'Green', 'All of the above'], false],
  [['Red', 'Green', 'None of these'], false],
  [['Red', 'Green', 'Both A and B'], false],
  [['Red', 'Green', 'Blue', 'A, B and C'], false],
  [['Red', 'Green', 'Neither'], false],
  [['Vitamin A', 'Vitamin B', 'All Saints'], true],
  [['1,5', '2,5', '3'], true],
])('the choices %j are shuffled: %s', (choices, isShuffled) => {
  const entry = { riddle: 'Which?', answers: [choices[0]], choices };
  const orders = new Set(Array.from({ length: 20 }, () => withShuffledChoices(entry, rng).choices.join()));
  expect(orders.size > 1).toBe(isShuffled);
});
