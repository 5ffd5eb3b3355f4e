import type { Rules } from '../ruled/rules.ts';

/** Only for packs, so it knows the letters and little else. */
export const ukrainian = (): Rules => ({
  language: 'uk',
  keyboard: 'йцукенгшщзхї фівапролджє ячсмитьбю',
  vowels: 'аеєиіїоуюя',
  sounds: 'г ґ|і ї|і i',
  chatter: 'це мабуть думаю що може я',
  negations: 'не ні',
  hedges: 'або чи',
});
