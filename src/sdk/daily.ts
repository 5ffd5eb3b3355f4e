/** What a game adds to have a puzzle in `/daily`. */
import type { Phrase } from '../base/result.ts';
import type { Rng } from '../base/rng.ts';
import type { CardList } from '../packs/decks.ts';
import type { Locale } from '../text/catalogue.ts';
import type { Language } from '../text/languages.ts';
import type { Workers } from '../workers/task.ts';
import type { Plan } from './game.ts';

/** What a game may draw on to make the day's puzzle. */
export interface DailyServices {
  rng: Rng;
  workers: Workers;
  /** Gives the day's card from a list. None comes twice until the list is used up. */
  draw<Card>(list: CardList<Card>): Promise<Card>;
  language: Language;
}

export interface Daily<View, Options> {
  /** What `/daily` calls it, such as “Word”. */
  name: Phrase;
  /** The button that plays it, such as “Play word”. */
  playLabel: Phrase;
  /** The heading of a shared result, such as “Ada’s daily word”. `player` is escaped already. */
  shareTitle(player: string, locale: Locale): string;
  /** `first-game` unless it says otherwise. */
  intro?: Plan<Options>['intro'];
  /** Each language has a puzzle of its own, and a player one attempt among them. Otherwise `language` is always English. */
  differsByLanguage?: boolean;
  /** Made once a day and stored. It is played in private, in the first mode, and its marks are ignored. */
  options(services: DailyServices): Options | Promise<Options>;
  /** A finished attempt in a line or three, giving nothing away. */
  share(view: View, locale: Locale): string;
}

/** A daily's three labels, from a catalogue with `dailyName`, `dailyPlay` and `dailyShared`, which takes `{name}`. */
export function dailyLabels(text: {
  phrase(key: 'dailyName' | 'dailyPlay'): Phrase;
  in(locale: Locale): (key: 'dailyShared', values: { name: string }) => string;
}): Pick<Daily<unknown, unknown>, 'name' | 'playLabel' | 'shareTitle'> {
  return {
    name: text.phrase('dailyName'),
    playLabel: text.phrase('dailyPlay'),
    shareTitle: (name, locale) => text.in(locale)('dailyShared', { name }),
  };
}
