import { ok, type Result, refuse } from '../../sdk/pure.ts';

export const SETTINGS = {
  dogSpeed: { label: 'Dog speed', min: 0.5, max: 2, effect: 'How fast the dog runs' },
  closeness: { label: 'Flock closeness', min: 0.5, max: 3, effect: 'How tightly the sheep keep together' },
  scariness: { label: 'Dog scariness', min: 0.5, max: 2, effect: 'How far off the sheep notice the dog' },
  time: { label: 'Time allowed', min: 0.7, max: 2, effect: 'Counts from the next level or try' },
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
  const problems: string[] = [];
  for (const name of SETTING_NAMES) {
    const text = String(given[name] ?? '')
      .normalize('NFKC')
      .trim();
    if (text === '') continue;
    const { label, min, max } = SETTINGS[name];
    const value = Number(/^(\d*[.,]?\d*) ?[x×]?$/i.exec(text)?.[1]?.replace(',', '.'));
    if (value >= min && value <= max) settings[name] = Math.round(value * 100) / 100;
    else problems.push(`${label} must be a number from ${min} to ${max}.`);
  }
  return problems.length > 0 ? refuse(`${problems.join(' ')} Nothing has changed.`) : ok(settings);
}
