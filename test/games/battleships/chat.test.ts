import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { createRng } from '../../../src/base/rng.ts';
import { cellsOf, FLEETS, range, SIZES } from '../../../src/games/battleships/fleet.ts';
import { battleships } from '../../../src/games/battleships/index.ts';
import {
  ANN,
  across,
  BO,
  bothReady,
  buttons,
  CY,
  chat,
  context,
  drawn,
  fire,
  placingDuel,
  play,
  read,
  reasonOf,
  rules,
  STACKED,
  STACKED_CELLS,
  STACKED_WATER,
  scene,
  screenOf,
  start,
  textOf,
  withFleets,
} from './support.ts';

const labels = (screen) => buttons(screen).map((button) => button.label);
const altOf = (screen) => screen.parts.find((part) => part.kind === 'picture').alt;
const panelOf = (name, state, viewer) => chat.panel(name, rules.view(state, viewer), scene());
const planGame = (choices, player) => battleships.plan({ choices }, { player });
const solo = start({ fleet: STACKED });

describe('starting', () => {
  it('works bare, and takes an opponent to mean a duel', () => {
    expect(planGame({}, ANN).value).toMatchObject({ options: { mode: 'solo', size: 6 }, access: 'personal' });
    expect(planGame({ opponent: BO, size: '10' }, ANN).value).toMatchObject({
      options: { mode: 'duel', size: 10, opponent: BO },
      access: 'invitation',
      guest: BO,
    });
    expect(textOf(screenOf(start({ mode: 'duel', opponent: BO })))).toContain(`<@${BO}>`);
  });

  it.each([
    [{ opponent: ANN }, /yourself/],
    [{ opponent: BO, mode: 'solo' }, /Only a duel/],
    [{ mode: 'duel', private: true }, /private/],
    [{ opponent: BO, difficulty: 'hard' }, /difficulty/],
    [{ size: 7 }, /size/],
    [{ mode: 'constructor' }, /mode/],
  ])('refuses %j', (choices, reason) => expect(reasonOf(planGame(choices, ANN))).toMatch(reason));

  it('offers a rematch to the duellists alone', () => {
    const view = rules.view(rules.stop(bothReady(placingDuel()), ANN), null);
    expect(battleships.again(view, { opponent: BO, size: 8 }, BO).value).toEqual({ opponent: ANN, size: 8 });
    expect(battleships.again(view, { opponent: BO }, CY).ok).toBe(false);
  });
});

describe('firing', () => {
  const live = (screen) => buttons(screen).flatMap(({ label, disabled }) => (disabled ? [] : [label]));
  const intentOf = (state, { id }) => read(state, state.players[state.turn], ...id.split('|').slice(1));
  const press = (state, label, focus = null) =>
    intentOf(
      state,
      buttons(screenOf(state, focus)).find((button) => button.label === label),
    );

  it('shows columns and rows together, and fires only once a column is aimed', () => {
    expect(labels(screenOf(solo))).toEqual([...'ABCDEF123456', 'Type a square', '·', '·']);
    expect(live(screenOf(solo))).toEqual([...'ABCDEF', 'Type a square']);
    expect(press(solo, '2', press(solo, 'F').focus).command).toEqual({ type: 'fire', square: { column: 5, row: 1 } });
  });

  it('keeps the column aimed after a shot, until it is full', () => {
    const state = fire(solo, 35);
    expect(live(screenOf(state))).toEqual([...'ABCDEF12345', 'Type a square']);
    expect(press(state, '1').command.square).toEqual({ column: 5, row: 0 });
    expect(live(screenOf(fire(state, 5, 11, 17, 23, 29)))).toEqual([...'ABCDE', 'Type a square']);
  });

  it('aims each duellist at their own last column', () => {
    const duel = fire(bothReady(placingDuel()), 1, 4);
    expect([duel, fire(duel, 2)].map((state) => press(state, '6').command.square.column)).toEqual([1, 4]);
  });

  it('offers the squares beside a hit that no row reaches, those in line first', () => {
    const shortcuts = (...cells) => labels(screenOf(fire(solo, ...cells))).slice(-2);
    expect(shortcuts(1)).toEqual(['A1', 'C1']);
    expect(shortcuts(1, 2)).toEqual(['D1', '·']);
    expect(shortcuts(24, 25)).toEqual(['·', '·']);
    expect(press(fire(solo, 1), 'C1').command.square).toEqual({ column: 2, row: 0 });
  });

  it.each(['solo', 'computer'].flatMap((mode) => SIZES.map((size) => [mode, size])))(
    'in a %s game of size %i, no key moves, and a second tap never fires',
    (mode, size) => {
      const rng = createRng('taps');
      const shape = (screen) => [
        textOf(screen).split('\n').length,
        screen.parts.filter(Array.isArray).map((row) => row.length),
      ];
      let state = start({ mode, size, difficulty: 'easy' });
      if (mode === 'computer') state = play(state, { type: 'ready' });
      let screen = screenOf(state);
      const first = shape(screen);
      while (!state.ending) {
        const keys = buttons(screen);
        const place = keys.indexOf(rng.pick(keys.filter(({ disabled, id }) => !disabled && !id.includes('type'))));
        const { command, focus } = intentOf(state, keys[place]);
        if (command) state = play(state, command);
        if (state.ending) break;
        screen = screenOf(state, focus);
        expect(shape(screen)).toEqual(first);
        const under = buttons(screen)[place];
        expect(command ? under.disabled : intentOf(state, under).focus === focus).toBe(true);
      }
    },
  );

  const typed = (square) => read(start({ size: 10 }), ANN, 'type', '', { square });
  it.each(['a1', ' A 1 ', 'j10', '4b', 'b,4'])('fires at %j', (text) => expect(typed(text).command.type).toBe('fire'));
  it.each(['k1', 'a0', 'a11', '', 'x'.repeat(4000)])('gives a hint for bad square %#', (text) => {
    expect(reasonOf(typed(text))).toContain('A1 to J10');
  });

  it('lets only the player whose turn it is aim', () => {
    const duel = bothReady(placingDuel());
    for (const action of ['aim', 'back', 'type']) {
      expect(reasonOf(read(duel, duel.players[1 - duel.turn], action, '0'))).toMatch(/not your turn/);
      expect(reasonOf(read(duel, CY, action, '0'))).toMatch(/watching/);
    }
  });

  it('refuses forged controls', () => {
    const presses = [
      ['aim', '6'],
      ['aim', ''],
      ['fire', 'Z9'],
      ['ship', 'length'],
      ['toString', ''],
    ];
    for (const [action, argument] of presses) expect(read(solo, ANN, action, argument).ok).toBe(false);
    for (const name of ['', 'ship-9', 'ship-x', 'review-0-50', 'review-0-50-1'])
      expect(panelOf(name, placingDuel(), ANN)).toBeNull();
    expect(panelOf('fleet', placingDuel(), CY)).toBeNull();
  });

  it('lists the whole board as text and in the alt text, but not on the message', () => {
    const state = fire(solo, 35, 5, 24, 25, 7);
    for (const part of ['Afloat: 4, 3, 3, 2', 'Sunk: A5–B5', 'Hits: B2', 'Misses: F1 F6']) {
      expect(chat.asText(rules.view(state, ANN), scene())).toContain(part);
      expect(altOf(screenOf(state))).toContain(part);
    }
    expect(textOf(screenOf(state))).not.toContain('Misses');
  });
});

describe('placing', () => {
  it('leads through each ship in turn, with controls that outlast the other player’s moves', () => {
    let state = play(placingDuel(), { type: 'clear' }, BO);
    const shown = range(5).map((index) => {
      const panel = panelOf(read(state, BO, 'ship', `${index}-0`).panel, state, BO);
      const select = panel.parts.find((part) => part.kind === 'select');
      expect([select, ...buttons(panel)].every(({ id }) => id.startsWith('fixed'))).toBe(true);
      const intent = read(state, BO, 'place', select.options[0].value);
      state = play(state, intent.command, BO);
      return intent.panel;
    });
    expect(shown).toEqual(['ship-1', 'ship-2', 'ship-3', 'ship-4', 'fleet']);
    expect(state.sides[1].fleet).toEqual(STACKED);
  });

  it.each(SIZES)('keeps the fleet whole at every step of Place each ship, on size %i', (size) => {
    const rng = createRng('placing');
    let state = placingDuel({ size });
    for (const _ of range(20)) {
      let { panel } = read(state, BO, 'clear');
      while (panel !== 'fleet') {
        const columns = buttons(panelOf(panel, state, BO)).filter(({ id, disabled }) => /ship/.test(id) && !disabled);
        const aimed = read(state, BO, 'ship', rng.pick(columns).id.split('|')[2]).panel;
        const { options } = panelOf(aimed, state, BO).parts.find((part) => part.kind === 'select');
        const intent = read(state, BO, 'place', rng.pick(options).value);
        [state, panel] = [play(state, intent.command, BO), intent.panel];
        const cells = state.sides[1].fleet.flatMap((ship) => cellsOf(ship, size));
        expect(new Set(cells).size).toBe(FLEETS[size].reduce((sum, length) => sum + length));
      }
    }
  });

  const typed = (position) => read(placingDuel(), ANN, 'position', '0', { position });
  it.each([
    ['D2 across', true],
    [' d 2, DOWN', false],
    ['d2h', true],
    ['2d d', false],
  ])('reads %j', (text, isAcross) => {
    expect(typed(text).command).toMatchObject({ square: { column: 3, row: 1 }, across: isAcross });
  });
  it.each(['', 'b2', '2d', 'z9 down', 'sideways'])('explains %j', (text) => expect(typed(text).ok).toBe(false));
});

describe('secrets', () => {
  // Agrees with STACKED on the ship at A5 and on the hit at A1, and on nothing else.
  const other = [{ ...across(0, 0, 4), across: false }, across(3, 1, 3), across(3, 2, 3), across(2, 5, 2), STACKED[4]];
  const everythingPublic = async (state) => {
    const screens = [screenOf(state), screenOf(state, '1')];
    const pictures = await Promise.all(screens.map(drawn));
    return JSON.stringify([rules.view(state, null), rules.view(state, CY), screens, pictures]);
  };

  it.each([
    ['solo', (fleet) => fire(start({ fleet }), 0, 24, 25, 35)],
    ['computer', (fleet) => fire(play(withFleets(start({ mode: 'computer' }), fleet), { type: 'ready' }), 0, 24, 25)],
    ['duel being placed', (fleet) => withFleets(placingDuel(), fleet === other ? fleet.with(1, null) : fleet)],
    ['duel', (fleet) => fire(bothReady(withFleets(placingDuel(), fleet)), 0, 0, 24, 24, 25, 25, 35)],
  ])('nothing public in a %s game depends on where unhit ships lie', async (_, reach) => {
    expect(await everythingPublic(reach(other))).toBe(await everythingPublic(reach(STACKED)));
  });

  it('shows a player their own fleet alone, and both at the end', async () => {
    const duel = bothReady(placingDuel());
    expect(rules.view(duel, BO).sides.map((side) => side.fleet)).toEqual([[], duel.sides[1].fleet]);
    const [one, two] = [STACKED, other].map((fleet) => screenOf(rules.stop(withFleets(duel, fleet), ANN)));
    expect(altOf(one)).toContain('A1–D1');
    expect(Buffer.compare((await drawn(one)).bytes, (await drawn(two)).bytes)).not.toBe(0);
  });

  it('disguises the fleets that a viewer can’t see, and no other', () => {
    const duel = fire(bothReady(placingDuel()), 0, 14);
    const disguised = battleships.disguise(duel, BO);
    expect(rules.view(disguised, BO)).toEqual(rules.view(duel, BO));
    expect(rules.view(disguised, ANN)).not.toEqual(rules.view(duel, ANN));
  });

  it('makes no event of placing', () => {
    for (const type of ['shuffle', 'clear'])
      expect(rules.play(placingDuel(), { type }, context(BO)).value.events).toEqual([]);
  });

  it('gives everyone the same daily fleet, and shares no square of it', async () => {
    const options = await battleships.daily.options({ rng: createRng('today') });
    expect(start(options, 'one').sides[1].fleet).toEqual(start(options, 'two').sides[1].fleet);
    const share = (...cells) => battleships.daily.share(rules.view(fire(solo, ...cells), ANN), 'en');
    expect(share(35, ...STACKED_CELLS)).toContain('14 turns');
    expect(share(35, ...STACKED_CELLS)).toBe(share(5, ...STACKED_CELLS));
    expect(share(...STACKED_WATER.slice(0, 15))).toContain('0 of 5');
  });
});

describe('screens', () => {
  it.each(SIZES)('stay within the limits all through a duel on size %i', (size) => {
    let state = bothReady(placingDuel({ size }));
    const order = createRng('limits').shuffled(range(size * size));
    for (const cell of order.flatMap((each) => [each, each])) {
      if (state.ending) break;
      state = fire(state, cell);
      for (const screen of [screenOf(state), screenOf(state, '0')]) {
        const ids = buttons(screen).map((button) => button.id);
        expect(1 + screen.parts.length + ids.length).toBeLessThanOrEqual(35);
        expect(new Set(ids).size).toBe(ids.length);
        expect(altOf(screen).length).toBeLessThanOrEqual(1024);
        expect(JSON.stringify(screen)).not.toMatch(/undefined|NaN|null/);
      }
    }
    expect(labels(screenOf(state))).toEqual(['Review']);
  });

  it.each([ANN, BO])('name %s over their sea in a duel, if the font can', async (owner) => {
    const view = rules.view(bothReady(placingDuel()), null);
    const picture = async (name) => {
      const plainName = (player) => (player === owner ? name : 'Rival');
      return Buffer.from((await drawn(chat.screen(view, { ...scene(), plainName }))).bytes).toString('base64');
    };
    expect(await picture('Ann')).not.toBe(await picture('Bo'));
    expect(await picture('李')).toBe(await picture('王'));
  });

  it('draw a miss, a hit, a wreck and the aim differently, in brightness as well as colour', async () => {
    const brightness = async (screen) => {
      const { data, width } = PNG.sync.read(Buffer.from((await drawn(screen)).bytes));
      const square = range(60 * 60).map((at) => 4 * ((327 + Math.floor(at / 60)) * width + 47 + (at % 60)));
      return square.map((at) => (data[at] + data[at + 1] + data[at + 2] > 450 ? 1 : 0)).join('');
    };
    const elsewhere = start({ fleet: STACKED.with(4, across(4, 4, 2)) });
    const a5 = [
      screenOf(solo),
      screenOf(solo, '0'),
      screenOf(fire(elsewhere, 24, 35)),
      screenOf(fire(solo, 24, 35)),
      screenOf(fire(solo, 24, 25)),
    ];
    expect(new Set(await Promise.all(a5.map(brightness))).size).toBe(5);
  });
});

describe('review', () => {
  it('waits for the end, then gives the accuracy and a frame for each shot', async () => {
    expect(reasonOf(await read(fire(solo, 0), ANN, 'review'))).toMatch(/over/);
    expect(reasonOf(await read(rules.stop(solo, ANN), ANN, 'review'))).toMatch(/No shots/);
    const won = fire(solo, 35, ...STACKED_CELLS);
    const panel = panelOf((await read(won, CY, 'review')).panel, won, CY);
    expect(textOf(panel)).toMatch(/Accuracy: \d+%.*\n-# This rates aim, not hits/);
    expect(new GifReader((await drawn(panel)).bytes).numFrames()).toBe(15 + 2);
  });

  it('captions its film in the reader’s language', async () => {
    const view = rules.view(rules.stop(fire(solo, 0), ANN), ANN);
    const film = async (locale) => (await drawn(chat.panel('review-0-50', view, { ...scene(), locale }))).bytes;
    expect(Buffer.compare(await film('en'), await film('en-XA'))).not.toBe(0);
  });

  it('opens on the presser’s own shots in a duel', async () => {
    const over = rules.stop(fire(bothReady(placingDuel()), 0, 14), ANN);
    const panel = panelOf((await read(over, BO, 'review')).panel, over, BO);
    expect(textOf(panel)).toContain(`Player ${BO}`);
    expect(labels(panel)).toEqual(['Previous', 'Next', 'Play all', 'The other side']);
  });
});
