import { Palette, type Ramp, rampsTo } from '../../../sdk/drawing.ts';
import type { Field, LookId } from '../field.ts';
import * as shared from './colours.ts';

type Tones = readonly [dark: string, middle: string, light: string];

/** A season and a time of day. */
export interface Look {
  /** Also seeds where the flowers and stars go. */
  id: LookId;
  sky: readonly [high: string, low: string];
  hills: readonly [far: string, near: string];
  skyline: 'downs' | 'peaks';
  /** The two colours of the chequered squares. */
  grass: readonly [string, string];
  /** Outside the fence. */
  verge: string;
  /** What shadows are made of. */
  shade: string;
  leaves: Tones;
  tree: 'blossom' | 'fruit' | 'pine';
  fence: 'picket' | 'rail' | 'wall';
  barn: string;
  /** What is scattered over the grass, and its two colours. */
  litter: 'daisies' | 'leaves' | 'sparks' | 'spikes';
  petals: readonly [string, string];
}

const SPRING: Look = {
  id: 'spring',
  sky: ['#8fd3f4', '#d8f2fa'],
  hills: ['#a5d9a0', '#82c774'],
  skyline: 'downs',
  grass: ['#9bd46a', '#8fcb60'],
  verge: '#69b257',
  shade: '#2a6644',
  leaves: ['#e87fa3', '#f8a9c0', '#ffd3de'],
  tree: 'blossom',
  fence: 'picket',
  barn: shared.RED,
  litter: 'daisies',
  petals: [shared.WHITE, '#ffd3de'],
};

const AUTUMN: Look = {
  id: 'autumn',
  sky: ['#f9b98a', '#ffe9b8'],
  hills: ['#eab676', '#cfa24f'],
  skyline: 'downs',
  grass: ['#cbcb66', '#c1c05b'],
  verge: '#a3a247',
  shade: '#625a2b',
  leaves: ['#cf5a32', shared.ORANGE, '#fbb954'],
  tree: 'fruit',
  fence: 'rail',
  barn: '#4c93a0',
  litter: 'leaves',
  petals: [shared.ORANGE, '#cf5a32'],
};

const TWILIGHT: Look = {
  id: 'twilight',
  sky: ['#433f85', '#e79aa6'],
  hills: ['#7468a8', '#456f85'],
  skyline: 'peaks',
  grass: ['#62ab94', '#59a08c'],
  verge: '#417f7a',
  shade: '#22405a',
  leaves: ['#235c5e', '#2f7a6c', '#4f9c7c'],
  tree: 'pine',
  fence: 'wall',
  barn: '#a8695a',
  litter: 'sparks',
  petals: ['#fff0a0', '#c9a8ea'],
};

const HIGH_SUMMER: Look = {
  id: 'high summer',
  sky: ['#5fbdf0', '#c6eefa'],
  hills: ['#f2d872', '#8cc257'],
  skyline: 'downs',
  grass: ['#7fcb6c', '#73c163'],
  verge: '#4fa458',
  shade: '#1f5c48',
  leaves: ['#2c8049', '#46a352', '#79c65f'],
  tree: 'fruit',
  fence: 'rail',
  barn: '#eaa93c',
  litter: 'daisies',
  petals: [shared.GOLD, shared.RED],
};

const LAVENDER: Look = {
  id: 'lavender',
  sky: ['#b9b4f0', '#ffe0dc'],
  hills: ['#bba6e0', '#9583cc'],
  skyline: 'peaks',
  grass: ['#a6d49a', '#9aca90'],
  verge: '#72ab7f',
  shade: '#3b5866',
  leaves: ['#8565c0', '#a98ae0', '#d0b8f4'],
  tree: 'blossom',
  fence: 'picket',
  barn: '#6b8fd0',
  litter: 'spikes',
  petals: ['#8565c0', '#a98ae0'],
};

const LOOKS: Record<LookId, Look> = {
  spring: SPRING,
  autumn: AUTUMN,
  twilight: TWILIGHT,
  'high summer': HIGH_SUMMER,
  lavender: LAVENDER,
};

export function lookOf(field: Field): Look {
  return LOOKS[field.look];
}

const palettes = new Map<Look, Palette>();

export function paletteOf(look: Look): Palette {
  const palette = palettes.get(look) ?? mixPalette(look);
  palettes.set(look, palette);
  return palette;
}

function mixPalette({ sky, hills, grass, verge, shade, leaves, barn, petals }: Look): Palette {
  const { INK, CREAM, WHITE, SKIN, WOOD, RED, GOLD, SAND, BLUE, STONE, BLUSH, ORANGE, COAT } = shared;
  const ramps: Ramp[] = [
    [...sky, 10],
    ...rampsTo(shade, [...grass, verge], 7),
    ...rampsTo(CREAM, [...grass, verge, INK], 7),
    ...rampsTo(INK, [grass[0], verge, SKIN, WOOD, RED, GOLD, SAND, BLUE, STONE, barn, leaves[1]]),
    ...rampsTo(WHITE, [COAT, RED, GOLD, BLUE, barn, sky[0]]),
    ...rampsTo(grass[0], [...petals, SAND], 2),
    ...rampsTo(leaves[1], [leaves[0], leaves[2]], 1),
    ...rampsTo(hills[0], [sky[1], hills[1]], 2),
    [hills[1], verge, 1],
    [SKIN, BLUSH, 1],
    [GOLD, ORANGE, 1],
  ];
  return new Palette(Object.values(shared), ramps);
}
