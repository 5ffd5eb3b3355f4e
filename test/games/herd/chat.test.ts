import { describe, expect, it } from 'vitest';
import { createRng } from '../../../src/base/rng.ts';
import { parsePath } from '../../../src/games/herd/chat.ts';
import { describeAnimals } from '../../../src/games/herd/describe.ts';
import { herd } from '../../../src/games/herd/index.ts';
import { DEFAULT_SETTINGS, parseSettings } from '../../../src/games/herd/settings.ts';
import { type Command, toMove } from '../../../src/games/herd/setup.ts';
import { suggestSquare } from '../../../src/games/herd/solver.ts';
import type { State } from '../../../src/games/herd/state.ts';
import type { Button, Choices, Picture, Scene, Screen, Select, Services } from '../../../src/sdk/index.ts';
import { PSEUDO_LOCALE } from '../../../src/text/pseudo.ts';
import { inlineWorkers, type Workers, WorkersBusyError } from '../../../src/workers/task.ts';
import { after, begin, lost, order, refusalOf, square, unwrap, won } from './fixtures.ts';

const { rules, chat } = herd;
const services = (seed = 'services') =>
  ({ player: 'shepherd', rng: createRng(seed), workers: inlineWorkers }) as Services;
const id = (action: string, argument: string | number = '') => `${action}:${argument}`;
const scene: Scene = {
  id,
  fixedId: id,
  locale: 'en',
  name: () => 'Bo',
  quote: String,
  news: '',
  focus: null,
  daily: false,
  pointsOf: () => 0,
};

const show = (state: State, change: Partial<Scene> = {}) =>
  chat.screen(rules.view(state, null), { ...scene, ...change });
const buttons = (screen: Screen) => screen.parts.filter((part): part is Button[] => Array.isArray(part)).flat();
const labels = (screen: Screen) =>
  buttons(screen)
    .map(({ label }) => label)
    .join(' ');
const text = (screen: Screen) => screen.parts.filter((part) => typeof part === 'string').join('\n');
const picture = (screen: Screen) => screen.parts.find((part) => typeof part === 'object' && 'draw' in part) as Picture;
const format = async (shown: Picture) =>
  Buffer.from((await shown.draw(inlineWorkers)).bytes.subarray(0, 4))
    .toString('latin1')
    .match(/GIF|PNG/)?.[0];
const plan = (choices: Choices, levelReached = 1, seed?: string) =>
  herd.plan({ choices, answers: {}, levelReached }, services(seed));

async function press(state: State, screen: Screen, label: string, answers?: Record<string, string>) {
  const [name = '', argument = ''] =
    buttons(screen)
      .find((button) => button.label === label)
      ?.id.split(':') ?? [];
  return chat.read({ name, argument, answers }, rules.view(state, null), { ...services(), locale: 'en' });
}

const moveOf = async (command: Command, state: State) =>
  unwrap(await toMove(herd.commands.parse(command), state, services()));

const fresh = begin();
const cleared = won(fresh);

describe('starting', () => {
  it('opens on the highest level reached', async () => {
    expect(unwrap(await plan({}, 3))).toMatchObject({
      options: { level: 3 },
      access: 'personal',
      intro: 'first-game',
    });
  });

  it.each([{ level: 3 }, { level: 0 }, { level: 1.5 }, { level: 'two' }, { time: 9 }] as Choices[])(
    'refuses %o',
    async (choices) => {
      expect((await plan(choices, 2)).ok).toBe(false);
    },
  );

  it('gives a second try at a generated level the same field and a new flock', async () => {
    const first = unwrap(await plan({ level: 4 }, 4, 'a')).options.puzzle;
    const second = unwrap(await plan({ level: 4 }, 4, 'b')).options.puzzle;
    expect(second.field).toEqual(first.field);
    expect(second.start).not.toEqual(first.start);
  });

  it('makes the daily field from the seed alone, and shares a result that names no square', async () => {
    const options = await herd.daily?.options({ rng: createRng('today'), workers: inlineWorkers });
    expect(await herd.daily?.options({ rng: createRng('today'), workers: inlineWorkers })).toEqual(options);
    const shared = herd.daily?.share(rules.view(won(begin(null, options?.puzzle)), null), 'en');
    expect(shared).toContain('All 16 sheep home');
    expect(shared).not.toMatch(/[A-H]\d/);
  });
});

describe('playing', () => {
  it('keeps the message short, and the whereabouts for alt text and As text', () => {
    const state = after(fresh, order('H1'));
    expect(text(show(state))).toMatchInlineSnapshot(`
      "### 🐑 Level 1 · Home Meadow
      -# Shepherd: Bo
      **Sheep left: 15** · 27.6 s
      -# Dog on H1. Pick a column."
    `);
    for (const words of [picture(show(state)).alt, chat.asText?.(rules.view(state, null), scene)])
      expect(words).toMatch(/Dog H1 · Flock 15 around C8.*Gate above D1–E1 · tree F4/s);
  });

  it('names strays and bees', () => {
    const at = (x: number, y: number) => ({ id: 0, x, y, vx: 0, vy: 0 });
    const sheep = [at(110, 110), at(130, 110), at(120, 130), at(310, 10), at(330, 10), at(10, 490)];
    const swarms = [{ x: 210, y: 210, reach: { x: 100, y: 0 }, period: { x: 200, y: 90 } }];
    expect(describeAnimals({ ...fresh.puzzle.field, swarms }, { step: 0, dog: { x: 25, y: 25 }, sheep }, 'en')).toBe(
      'Dog A1 · Flock 3 around C3 · Strays G1 ×2, A10 · Bees E5 going right',
    );
  });

  it('takes a column and then a row, with obstacles disabled', async () => {
    expect(await press(fresh, show(fresh), 'F')).toEqual({ focus: 'F' });
    const aimed = show(fresh, { focus: 'F' });
    expect(buttons(aimed).filter(({ disabled }) => disabled)).toMatchObject([{ label: '4' }]);
    expect(await press(fresh, aimed, '10')).toEqual({ command: order('F10') });
  });

  it('keeps every key in its place, and turns the rows off until a column is picked', () => {
    const ran = after(fresh, order('F10'));
    const hinted = after(ran, { type: 'hint', square: square('A1') });
    for (const screen of [show(fresh), show(fresh, { focus: 'F' }), show(ran), show(hinted)])
      expect(labels(screen)).toBe('A B C D E F G H 1 2 3 4 5 6 7 8 9 10 Path Wait Hint');
    const disabled = (screen: Screen) => buttons(screen).flatMap((button) => (button.disabled ? button.label : []));
    expect(disabled(show(ran)).join(' ')).toBe('1 2 3 4 5 6 7 8 9 10');
    expect(disabled(show(hinted))).toEqual(['Hint']);
  });

  it('lists at most 25 levels, the three on the board among them', () => {
    const screen = chat.panel?.('levels', rules.view({ ...fresh, levelReached: 40 }, null), scene) as Screen;
    const levels = (screen.parts[1] as Select).options.map(({ value }) => Number(value));
    expect([levels.length, ...levels.slice(0, 4), levels.at(-1)]).toEqual([25, 1, 2, 3, 19, 40]);
  });

  it('animates an order once, and shows a still for everything else', async () => {
    const ran = after(fresh, order('F10'));
    // What Back sends, on a message from release 1.
    const back = { focus: 'field' };
    const hinted = after(ran, { type: 'hint', square: square('A1') });
    const screens = [show(ran), show(fresh), show(ran, { focus: 'A' }), show(ran, back), show(hinted)];
    expect(await Promise.all(screens.map(picture).map(format))).toEqual(['GIF', 'PNG', 'PNG', 'PNG', 'PNG']);
    expect(picture(show(ran)).still?.()).toEqual(await picture(show(ran, back)).draw(inlineWorkers));
  });

  it('can be won by tapping Hint and then the row it marks', async () => {
    let state = fresh;
    for (let presses = 0; !rules.outcome(state) && presses < 60; presses++) {
      const intent = await press(state, show(state), state.hint ? String(state.hint.row + 1) : 'Hint');
      if ('command' in intent) state = after(state, await moveOf(intent.command, state));
    }
    expect(text(show(state))).toMatch(/Level 1 cleared.*Unranked: hint taken/s);
  });

  it('reads the Path and Settings forms', async () => {
    const screen = show(fresh);
    const more = { parts: [chat.more?.(rules.view(fresh, null), scene) ?? []] };
    expect(await press(fresh, screen, 'Path')).toHaveProperty('form');
    expect(await press(fresh, screen, 'Path', { path: 'c7 e7' })).toEqual({ command: order('C7', 'E7') });
    expect(await press(fresh, more, 'Settings', { dogSpeed: '1,5' })).toEqual({
      command: { type: 'settings', settings: { ...DEFAULT_SETTINGS, dogSpeed: 1.5 } },
    });
  });
});

describe('a command', () => {
  it('gets the solver’s hint, whatever square it names', async () => {
    const command = { type: 'hint', square: square('A1') } as const;
    expect(await moveOf(command, fresh)).toEqual({ type: 'hint', square: suggestSquare(fresh.puzzle) });
  });

  it('to wait is an order with no squares', async () => {
    expect(await press(fresh, show(fresh), 'Wait')).toEqual({ command: { type: 'wait' } });
    expect(await moveOf({ type: 'wait' }, fresh)).toEqual(order());
  });

  it.each([
    { type: 'order', path: [] },
    { type: 'order', path: [{ column: 0.5, row: 1 }] },
    { type: 'settings', settings: { dogSpeed: 2 } },
    { type: 'teleport' },
  ])('such as %j is not accepted', (command) => expect(herd.commands.safeParse(command).success).toBe(false));
});

it('takes every word on its screens from the catalogue', () => {
  const adjusted = after(begin(2), { type: 'settings', settings: { ...DEFAULT_SETTINGS, time: 2 } });
  const locale = PSEUDO_LOCALE;
  const screens = [fresh, adjusted, cleared, lost(adjusted)].map((state) => show(state, { locale }));
  screens.push(chat.panel?.('backward-2', rules.view(lost(fresh), null), { ...scene, locale }) as Screen);
  for (const screen of screens)
    expect([text(screen), labels(screen), picture(screen).alt].join().replace('Bo', '')).not.toMatch(/[a-z]/);
});

it('shows a board row in seconds and levels', () => {
  const tally = { value: 310, games: 3, at: 0, parts: { 1: 200, 2: 110 } };
  expect(herd.boards?.[0]?.format?.(tally, 'en')).toBe('**31.0 s** · 2 levels');
});

describe('typed input', () => {
  it.each([
    'C7 E10 E4',
    ' c7,e10, e4 ',
    'c7e10e4',
    'C 7 > E 10 → E 4',
    '7c 10e 4e',
    'c,7 e,10 e,4',
    'C7 then E10 to E4',
    'Ｃ７ E10-E4',
  ])('reads the path %s', (typed) => expect(unwrap(parsePath(typed))).toEqual(['C7', 'E10', 'E4'].map(square)));

  it.each([
    ['C7 J2', 'J2 is off the grid'],
    ['A11', 'A11 is off the grid'],
    ['a0', 'off the grid'],
    ['', 'such as'],
    ['C7 E', 'such as'],
    ['@everyone 1', 'such as'],
  ])('explains the path %s', (typed, reason) => {
    expect(refusalOf(parsePath(typed))).toContain(reason);
  });

  it.each([
    ['1,5', 1.5],
    [' 2x ', 2],
    ['.5', 0.5],
    ['', 1],
    ['1.234', 1.23],
  ])('reads the setting %s', (dogSpeed, value) => {
    expect(unwrap(parseSettings({ dogSpeed })).dogSpeed).toBe(value);
  });

  it.each(['0.49', '2.01', '-1', 'fast', '1e0', '.', 'x', '1,5,2'])('explains the setting %s', (dogSpeed) => {
    expect(refusalOf(parseSettings({ dogSpeed }))).toContain('from 0.5 to 2');
  });

  it('explains every wrong setting at once', () => {
    expect(refusalOf(parseSettings({ dogSpeed: 9, time: 9 }))).toBe(
      'Dog speed must be a number from 0.5 to 2. Time allowed must be a number from 0.7 to 2. Nothing has changed.',
    );
  });
});

describe('a finished level', () => {
  it('leads on to the next level or another try, with the same settings', async () => {
    const settings = { ...DEFAULT_SETTINGS, time: 2 };
    const failed = lost(after(fresh, { type: 'settings', settings }));
    expect(await press(cleared, show(cleared), 'Next level')).toEqual({ next: { level: 2, ...DEFAULT_SETTINGS } });
    expect(await press(failed, show(failed), 'Try again')).toEqual({ next: { level: 1, ...settings } });
    expect(await press(cleared, show(cleared), 'Settings', { time: '2' })).toEqual({ next: { level: 2, ...settings } });
    expect(unwrap(await plan({ level: 1, ...settings })).options.puzzle.stepsAllowed).toBe(1200);
  });

  it('is a victory only on the third', () => {
    expect(text(show(cleared))).not.toContain('Victory');
    expect(text(show({ ...cleared, level: 3 }))).toContain('Victory');
  });

  it('offers only Replay on the daily field', () => {
    expect(labels(show({ ...cleared, level: null }, { daily: true }))).toBe('Replay');
  });

  it('replays in either direction at either speed', async () => {
    const panel = (intent: object) =>
      chat.panel?.((intent as { panel: string }).panel, rules.view(cleared, null), scene) as Screen;
    const first = panel(await press(cleared, show(cleared), 'Replay'));
    const last = panel(await press(cleared, panel(await press(cleared, first, 'Backward')), '2×'));
    expect(labels(first)).toBe('Forward Backward 1× 2×');
    expect(new Set(buttons(first).map((button) => button.id)).size).toBe(4);
    expect(text(last)).toContain('backward at 2×');
    expect(await format(picture(last))).toBe('GIF');
    expect(panel({ panel: 'sideways-3' })).toBeNull();
  });
});

it('makes the demo once, though not from a failed attempt', async () => {
  const busy: Workers = { ...inlineWorkers, run: () => Promise.reject(new WorkersBusyError()) };
  await expect(chat.demo?.('en').draw(busy)).rejects.toThrow(WorkersBusyError);
  const film = await chat.demo?.('en').draw(inlineWorkers);
  expect(await chat.demo?.('en').draw(busy)).toBe(film);
  await expect(chat.demo?.(PSEUDO_LOCALE).draw(busy)).rejects.toThrow(WorkersBusyError);
}, 30_000);
