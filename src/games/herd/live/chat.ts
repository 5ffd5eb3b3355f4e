/** A live game's message: a way in while it runs, and then its result. */
import { type Chat, dotted, lines, type Scene, UNKNOWN_PRESS } from '../../../sdk/index.ts';
import { fieldName, text as herdText } from '../text.ts';
import type { Event, Move, View } from './rules.ts';
import { text } from './text.ts';

export const chat: Chat<View, Move, Event> = {
  stage: () => 0,
  screen(view, scene) {
    const { status, level, dogs, players, puzzle, drive, stopped, secondsLeft } = view;
    const [t, herd] = [text.in(scene.locale), herdText.in(scene.locale)];
    if (status === 'playing') {
      const title = herd('levelPlaying', { level, field: fieldName(puzzle.field.name, scene.locale) });
      const free = dogs - players.length;
      return {
        parts: [lines(`### ${title}`, byline(view, scene), free > 0 ? t('dogsFree', { count: free }) : t('watch'))],
      };
    }
    const total = puzzle.start.sheep.length;
    const title = herd(status === 'won' ? 'levelCleared' : stopped ? 'levelStopped' : 'levelTimeUp', { level });
    const result =
      status === 'won'
        ? t('allHome', { total, seconds: secondsLeft })
        : t('someHome', { home: total - drive.sheep.length, total });
    return { tone: status, parts: [lines(`### ${title}`, byline(view, scene)), result] };
  },
  read: () => UNKNOWN_PRESS,
  describe: (event, { locale, name }) =>
    event.type === 'joined'
      ? text.in(locale)('joined', { name: name(event.player) })
      : text.in(locale)('someHome', event),
  hasOwnRetry: () => true,
};

function byline({ players, isRanked }: View, { locale, name }: Scene): string {
  const t = text.in(locale);
  const shepherds = t('shepherds', { count: players.length, names: players.map(name).join(', ') });
  return `-# ${dotted(t('title'), shepherds, !isRanked && herdText.in(locale)('settingsUnranked'))}`;
}
