import { isNumeral } from '../shared/words.ts';
import { isFormOf } from './forms.ts';
import { isNumberWord, mendNumber } from './numbers.ts';
import { isSlipOf } from './slips.ts';

/** The word that was meant, another form of it, or a slip of it. */
export function isSameWord(said: string, meant: string): boolean {
  if (said === meant) return true;
  if (isNumeral(said) || isNumeral(meant)) return false;
  if (isFormOf(said, meant)) return true;
  // "Thirtyy" is close enough to "thirteen", but it is closer to another number.
  if (isNumberWord(meant)) return mendNumber(said) === meant;
  return isSlipOf(said, meant) || isSlipOfPlural(said, meant);
}

/** A slip and a plural at once: "candels" for "candle", "footstpe" for "footsteps". */
function isSlipOfPlural(said: string, meant: string): boolean {
  const other = meant.endsWith('s') ? meant.slice(0, -1) : `${meant}s`;
  return (
    said.endsWith('s') === other.endsWith('s') && meant.length > 4 && isFormOf(other, meant) && isSlipOf(said, other)
  );
}
