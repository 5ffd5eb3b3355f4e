import type { LanguageRules } from '../rules.ts';

/** Only for packs, so it knows the letters and little else. */
export const ukrainian = (): LanguageRules => ({
  language: 'uk',
  keyboard: 'йцукенгшщзхї фівапролджє ячсмитьбю',
  vowels: 'аеєиіїоуюя',
  sounds: 'г ґ|і ї|і i',
  chatter: 'це мабуть думаю що може я',
  negations: 'не ні',
  hedges: 'або чи',
});
