/**
 * The colours every game draws with, so that they look like one family: ink outlines on warm paper.
 * Paint a picture edge to edge. It then suits dark and light themes alike, and Discord rounds its corners.
 */
export const theme = {
  ink: '#3b2a2f',
  inkSoft: '#7d6660',
  white: '#ffffff',
  paper: '#fff6e5',
  sand: '#f3dfb8',
  wood: '#c08552',
  woodDark: '#8a5a36',
  gold: '#ffc94d',
  orange: '#f28f3b',
  red: '#e0504a',
  pink: '#f7b2ad',
  plum: '#7b5294',
  sky: '#c4e6f2',
  sea: '#4ba3cf',
  seaDark: '#2a6690',
  grass: '#93c96b',
  grassDark: '#559450',
  stone: '#a8a29e',
} as const;
