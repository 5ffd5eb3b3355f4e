import { theme } from '../../../sdk/drawing.ts';

// The colours that every look shares. Each needs a place in the palette: see looks.ts.
export const INK = theme.ink;
export const WHITE = theme.white;
export const CREAM = theme.paper;
export const SAND = theme.sand;
export const RED = theme.red;
export const GOLD = theme.gold;
export const ORANGE = theme.orange;
export const WOOD_DARK = theme.woodDark;
export const WOOD = '#d9a066';
export const WOOL_SHADE = '#e3d5c8';
export const SKIN = '#f6c9a0';
export const BLUSH = '#f4938c';
export const LEG = '#6b4a44';
export const COAT = '#443c4f';
export const SHEEN = '#635a73';
export const BLUE = '#5fb8e6';
export const BLUE_DARK = '#4299d1';
export const ICE = '#c9ecf7';
export const STONE = '#b4b1bd';
export const STONE_DARK = '#8a879a';
export const GREEN = '#5cb85f';
