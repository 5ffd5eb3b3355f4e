import { ok, type Result } from '../../sdk/pure.ts';
import { text } from './text.ts';

export const SETTINGS = {
  dogSpeed: { min: 0.5, max: 2 },
  closeness: { min: 0.5, max: 3 },
  scariness: { min: 0.5, max: 2 },
  time: { min: 0.7, max: 2 },
} as const;

export type SettingName = keyof typeof SETTINGS;
/** Ratios: 1 is the game as it is ranked. */
export type Settings = Record<SettingName, number>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
export const DEFAULT_SETTINGS: Settings = { dogSpeed: 1, closeness: 1, scariness: 1, time: 1 };

export function changedSettings(settings: Settings, from = DEFAULT_SETTINGS): SettingName[] {
  return SETTING_NAMES.filter((name) => settings[name] !== from[name]);
}

/** Reads numbers or typed text, such as `1,5` or `2x`, to two decimal places. A blank is the default. */
export function parseSettings(given: Partial<Record<string, string | number | boolean>>): Result<Settings> {
  const settings = { ...DEFAULT_SETTINGS };
  const wrong: SettingName[] = [];
  for (const name of SETTING_NAMES) {
    const typed = String(given[name] ?? '')
      .normalize('NFKC')
      .trim();
    if (typed === '') continue;
    const { min, max } = SETTINGS[name];
    const value = Number(/^(\d*[.,]?\d*) ?[x×]?$/i.exec(typed)?.[1]?.replace(',', '.'));
    if (value >= min && value <= max) settings[name] = Math.round(value * 100) / 100;
    else wrong.push(name);
  }
  if (wrong.length === 0) return ok(settings);
  // One sentence for each wrong setting, each leading on to the next.
  const sentences = wrong.reduceRight(
    (nextSentence, name) =>
      text.phrase('settingOutOfRange', { setting: text.phrase(`${name}Label`), ...SETTINGS[name], nextSentence }),
    text.phrase('nothingChanged'),
  );
  return { ok: false, ...sentences };
}
