/** What the brackets in a pack's answer may mean. */

/** "Mercury (planet)", "a clock (or a watch)". */
export const WITH_ASIDE = /^([^()]*[^()\s]) \(([^()]+)\)[.!?]*$/;
/** "(Albert) Einstein", "John (F.) Kennedy". */
export const OPTIONAL_WORDS = /(?<=^| )\([^()]+\) /g;
