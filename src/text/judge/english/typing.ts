/** How English is typed and misspelt. */
import { type Costs, typingOf } from '../shared/distance.ts';

export const COST: Costs = {
  doubling: 3,
  swap: 5,
  sameSound: 5,
  vowel: 6,
  missedVowel: 6,
  strayVowel: 6,
  missedLetter: 7,
  nearbyKey: 8,
  unlikeKey: 8,
  strayLetter: 9,
  stutter: 9,
  movedLetter: 9,
  wrongLetter: 11,
  firstLetter: 3,
};

const SOUND_GROUPS = `c k ck ch q qu|c s sc ss|s z|f ph gh ff|g j dg|x ks cks cs ct|sh ch ti ci si ss sch|ch tch|m n|t d|b p
  |f v|v w|n kn gn|r wr rh|w wh|m mb mn|i y ie igh ey ee|ee ea ie ei|oo u ew ue ou|o oa ow ough|ai ay ei eigh|ite ight|le el|le al|le ul
  |or aw au our|alk awk ork|eak eek ique|er ur ir re|tion shun sion|ture cher|ous us|qu kw|t ed|uff ough`;

export const TYPING = typingOf('qwertyuiop asdfghjkl zxcvbnm', SOUND_GROUPS, 'aeiouy', COST);
