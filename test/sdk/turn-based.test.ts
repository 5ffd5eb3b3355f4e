import { describe, expect, it } from 'vitest';
import { createRng, defineGame, defineText, MINUTE, ok, turnBased, z } from '../../src/sdk/index.ts';
import { translate } from '../../src/text/catalogue.ts';

const [ANN, BO, CY] = ['101', '202', '303'];
const text = defineText('count', {
  title: 'Count',
  description: 'Count to five',
  summary: 'Count to five.',
  rules: 'Add one or two. Five wins, and six is a draw.',
  added: '{name} added {amount}.',
  twoFirst: 'Start with one.',
});

/** Each seat also holds a card that only it may see. */
const gameWith = (changes = {}) =>
  defineGame(
    turnBased({
      id: 'count',
      emoji: '🔢',
      text,
      tokens: ['🔴', '⭐'],
      setup: () => ({ total: 0, cards: ['ace', 'king'] }),
      turn: z.literal([1, 2]),
      play: (position, amount) =>
        position.total === 0 && amount === 2
          ? text.refuse('twoFirst')
          : ok({ ...position, total: position.total + amount, mover: position.total === 0 ? 0 : 1 - position.mover }),
      winner: ({ total, mover }) => (total < 5 ? null : total === 5 ? mover : 'draw'),
      computer: () => 1,
      view: ({ total, cards }, seat) => ({ total, card: cards[seat] ?? null }),
      disguise: (position, seat) => ({
        ...position,
        cards: position.cards.map((card, at) => (at === seat ? card : '?')),
      }),
      screen: ({ total }, scene) => [String(total), [{ id: scene.id('add', 1), label: '1' }]],
      panel: ({ card }) => [card],
      read: ({ name, argument }) => (name === 'add' ? Number(argument) : null),
      describe: (amount, name, { locale }) => text.in(locale)('added', { name, amount }),
      ...changes,
    }),
  );
const game = gameWith();
const { rules, chat } = game;

/** The starter always wins the toss. */
const context = (player, now = 0) => ({ player, now, rng: { ...createRng('seed'), pick: ([first]) => first } });
const said = (result) => translate(result, 'en');
const add = (turn) => ({ type: 'turn', turn });
const after = (state, move, player, now = 0) => rules.play(state, move, context(player, now)).value.state;
const invited = rules.setup({ mode: 'duel', opponent: BO }, context(ANN));
const duel = after(invited, { type: 'accept' }, BO);
const played = (...turns) => turns.reduce((state, turn) => after(state, add(turn), state.players[state.turn]), duel);
const timeUp = (state, interrupted = false) =>
  rules.timeUp(state, { ...context(null, rules.deadline(state)), interrupted });

const scene = { locale: 'en', name: (id) => `#${id}`, news: '', id: (name) => name, fixedId: (name) => name };
const partsOf = (state, locale = 'en') => chat.screen(rules.view(state, null), { ...scene, locale }).parts;
const textOf = (state, locale) =>
  partsOf(state, locale)
    .filter((part) => typeof part === 'string')
    .join('\n');
const controlsOf = (state) =>
  partsOf(state)
    .filter(Array.isArray)
    .flat()
    .map(({ id }) => id);

describe('starting', () => {
  const plan = (choices, which = game) => which.plan({ choices }, { player: ANN });

  it('plays the computer unless an opponent is named', () => {
    expect(plan({}).value).toMatchObject({ mode: 'computer', access: 'personal' });
    expect(plan({ opponent: BO }).value).toMatchObject({ mode: 'duel', access: 'invitation', guest: BO });
  });

  it.each([
    [{ opponent: ANN }, /yourself.*mode:computer/],
    [{ opponent: BO, mode: 'computer' }, /Only a duel/],
    [{ mode: 'duel', private: true }, /private/],
    [{ mode: 'constructor' }, /computer, duel/],
  ])('refuses %j', (choices, reason) => expect(said(plan(choices))).toMatch(reason));

  it('has only duels if there is no computer', () => {
    const people = gameWith({ computer: undefined });
    expect(Object.keys(people.options)).toEqual(['opponent']);
    expect(plan({}, people).value).toMatchObject({ mode: 'duel', needsOthers: true });
    expect(said(plan({ opponent: ANN }, people))).not.toMatch(/computer/);
  });

  it('offers a rematch to the duellists alone', () => {
    const view = rules.view(played(1, 2, 2), null);
    expect(game.again(view, { opponent: BO }, BO).value).toEqual({ opponent: ANN });
    expect(said(game.again(view, {}, CY))).toContain('`/count`');
  });
});

describe('an invitation', () => {
  it('mentions its guest, who alone may answer it', () => {
    expect(textOf(invited)).toMatch(/<@202>.*Add one or two.*3 minutes/s);
    expect(controlsOf(invited)).toEqual(['accept', 'decline']);
    expect(said(rules.play(invited, { type: 'accept' }, context(ANN)))).toMatch(/your own/);
    expect(said(rules.play(invited, { type: 'accept' }, context(CY)))).toMatch(/someone else/);
    expect(said(rules.play(invited, add(1), context(ANN)))).toMatch(/hasn’t begun/);
    expect([invited, duel].map(rules.rivals)).toEqual([[], [BO]]);
  });

  it('goes to the first to accept if it is open', () => {
    const open = rules.setup({ mode: 'duel' }, context(ANN));
    expect(controlsOf(open)).toEqual(['accept']);
    expect(after(open, { type: 'accept' }, CY).players).toEqual([ANN, CY]);
  });

  it('leaves no result if declined, withdrawn or left for ten minutes', () => {
    expect(rules.deadline(invited)).toBe(10 * MINUTE);
    for (const state of [after(invited, { type: 'decline' }, BO), rules.stop(invited, ANN), timeUp(invited).state]) {
      expect(rules.outcome(state)).toEqual([]);
      expect(textOf(state)).toContain('No duel');
    }
  });

  it('lets either player go first', () => {
    const first = (seed) => rules.play(invited, { type: 'accept' }, { player: BO, now: 0, rng: createRng(seed) });
    expect(new Set([...'abcdefgh'].map((seed) => first(seed).value.state.turn))).toEqual(new Set([0, 1]));
  });
});

describe('a duel', () => {
  const result = (player, verdict, place, points, value, opponent) => ({
    player,
    verdict,
    place,
    points,
    marks: [{ board: 'count-duels', value, opponent }],
  });

  it('refuses a turn out of order, an onlooker, and whatever the game refuses', () => {
    expect(said(rules.play(duel, add(1), context(BO)))).toMatch(/not your turn/);
    expect(said(rules.play(duel, add(1), context(CY)))).toMatch(/watching/);
    expect(said(rules.play(duel, add(2), context(ANN)))).toBe('Start with one.');
  });

  it('rates a win, a draw and a resignation, which earns no points', () => {
    const [win, draw, resigned] = [played(1, 2, 2), played(1, 2, 1, 2), rules.stop(duel, ANN)].map(rules.outcome);
    expect(win).toMatchObject([result(ANN, 'won', 1, 10, 1, BO), result(BO, 'lost', 2, 0, 0, ANN)]);
    expect(draw).toMatchObject([result(ANN, 'tied', 1, 5, 0.5, BO), result(BO, 'tied', 1, 5, 0.5, ANN)]);
    expect(resigned).toMatchObject([result(ANN, 'lost', 2, 0, 0, BO), result(BO, 'won', 1, 0, 1, ANN)]);
    expect(rules.outcome(rules.stop(duel, null))).toEqual([]);
  });

  it('marks an early resignation as a walkover, but not a short game played out', () => {
    const flags = (state) => rules.outcome(state).map(({ marks }) => marks[0].walkover);
    expect(flags(rules.stop(played(1, 1), ANN))).toEqual([true, true]);
    expect(textOf(rules.stop(played(1, 1), ANN))).toContain('A walkover');
    expect(flags(played(1, 2, 2))).toEqual([undefined, undefined]);
  });

  it('shows whose turn it is, and no controls at the end', () => {
    expect(textOf(played(1))).toContain('⭐ **#202** to move. Time runs out <t:180:R>.');
    expect(chat.stage(rules.view(played(1), null))).not.toBe(chat.stage(rules.view(duel, null)));
    expect(textOf(played(1, 2, 1, 2))).toContain('a draw');
    expect(controlsOf(played(1, 2, 2))).toEqual([]);
  });

  it('pings with a minute left, and then forfeits', () => {
    expect(rules.deadline(duel)).toBe(2 * MINUTE);
    const warned = timeUp(duel);
    expect(warned.events).toMatchObject([{ ping: ANN }]);
    expect(rules.deadline(after(warned.state, add(1), ANN, 2.5 * MINUTE))).toBe(4.5 * MINUTE);
    expect(timeUp(warned.state).state.ending).toEqual({ winner: 1, cause: 'out-of-time' });
  });

  it('gives no warning on a one-minute clock', () => {
    const quick = gameWith({ minutes: 1 }).rules;
    const { state } = quick.play(invited, { type: 'accept' }, context(BO)).value;
    expect(quick.deadline(state)).toBe(MINUTE);
    expect(quick.timeUp(state, context(null, MINUTE)).state.ending.winner).toBe(1);
  });

  it('pauses after an interruption, until a duellist restarts the clock', () => {
    const paused = timeUp(duel, true).state;
    expect(rules.deadline(paused)).toBeNull();
    expect(controlsOf(paused)).toContain('unpause');
    const { command } = chat.read({ name: 'unpause', argument: '' }, rules.view(paused, BO));
    expect(said(rules.play(paused, command, context(CY)))).toMatch(/Only a duellist/);
    expect(said(rules.play(duel, command, context(BO)))).toMatch(/running/);
    expect(rules.deadline(after(paused, command, BO, 60 * MINUTE))).toBe(62 * MINUTE);
  });

  it('says nothing in bare English', () => {
    for (const state of [invited, duel, timeUp(duel, true).state, played(1, 2, 2), played(1, 2, 1, 2)])
      expect(textOf(state, 'en-XA')).not.toMatch(/[a-z]{2}/i);
  });
});

describe('the computer', () => {
  const alone = rules.setup({ mode: 'computer' }, context(ANN));

  it('replies in the same move, with no clock or rating', () => {
    const { state, events } = rules.play(alone, add(1), context(ANN)).value;
    expect(events.map((event) => chat.describe(event, scene))).toEqual([
      '🔴 #101 added 1.',
      '⭐ The computer added 1.',
    ]);
    expect(rules.deadline(state)).toBeNull();
    expect(rules.outcome(after(state, add(2), ANN))).toEqual([
      { player: ANN, verdict: 'lost', score: 0, points: 0, marks: [] },
    ]);
  });

  it('makes no reply to a winning turn', () => {
    const won = [1, 1, 1].reduce((state, turn) => after(state, add(turn), ANN), alone);
    expect(won).toMatchObject({ position: { total: 5 }, ending: { winner: 0 } });
  });

  it('is a fault, not a refusal, when it breaks the rules', () => {
    const play = (position, _, seat) => (seat === 0 ? ok(position) : text.refuse('twoFirst'));
    expect(() => gameWith({ play }).rules.play(alone, add(1), context(ANN))).toThrow(/computer in count/);
  });
});

describe('what a game adds', () => {
  it('shows each player their own secrets alone', () => {
    const panelOf = (viewer) => chat.panel('my-side', rules.view(duel, viewer), scene)?.parts;
    expect([ANN, BO, CY].map(panelOf)).toEqual([['ace'], ['king'], undefined]);
    expect(JSON.stringify(rules.view(duel, null))).not.toMatch(/ace|king/);
    expect(game.disguise(duel, BO).position.cards).toEqual(['?', 'king']);
  });

  it('holds presses and commands to the schema of a turn', () => {
    const read = (name, argument) => chat.read({ name, argument }, rules.view(duel, ANN));
    expect(read('add', '2').command).toEqual(add(2));
    expect([read('add', '3').ok, read('other', '1').ok]).toEqual([false, false]);
    expect([add(1), { type: 'accept' }, add(3)].map((each) => game.commands.safeParse(each).success)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('migrates the position and keeps the match', () => {
    const newer = gameWith({ version: 2, migrate: (old, from) => ({ ...old, from }) }).rules;
    expect(newer.migrate(duel, 1)).toEqual({ ...duel, position: { ...duel.position, from: 1 } });
  });
});
