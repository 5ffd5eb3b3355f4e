/** A live game's message: a way in while it runs, and then its result. */
import { type Chat, dotted, lines, type Scene, UNKNOWN_PRESS } from '../../../sdk/index.ts';
import { LEVELS } from '../levels.ts';
import { fieldName, text as herdText } from '../text.ts';
import { replayPicture } from './pictures.ts';
import { type Event, MAX_RANKED_PAUSES, type Move, type View } from './rules.ts';
import { text } from './text.ts';

export const chat: Chat<View, Move, Event> = {
  stage: () => 0,
  screen(view, scene) {
    const { status, level, dogs, players, puzzle, drive, stopped, secondsLeft, isPrivate } = view;
    const [t, herd] = [text.in(scene.locale), herdText.in(scene.locale)];
    if (status === 'playing') {
      const title = herd('levelPlaying', { level, field: fieldName(puzzle.field.name, scene.locale) });
      const free = dogs - players.length;
      const welcome = free > 0 ? t('dogsFree', { count: free }) : !isPrivate && t('watch');
      return { tone: 'playing', parts: [lines(`### ${title}`, byline(view, scene)), lines(t('inBrowser'), welcome)] };
    }
    const total = puzzle.start.sheep.length;
    const title = herd(status === 'won' ? 'levelCleared' : stopped ? 'levelStopped' : 'levelTimeUp', { level });
    const result =
      status === 'won'
        ? t('allHome', { total, seconds: secondsLeft })
        : t('someHome', { home: total - drive.sheep.length, total });
    const replay = drive.step > 0 ? [replayPicture(view, scene.locale)] : [];
    return { tone: status, parts: [lines(`### ${title}`, byline(view, scene)), ...replay, result] };
  },
  read: () => UNKNOWN_PRESS,
  describe: (event, { locale, name }) =>
    event.type === 'joined'
      ? text.in(locale)('joined', { name: name(event.player) })
      : text.in(locale)('someHome', event),
  hasOwnRetry: () => true,
  leaderboard: ({ status, dogs, level }) =>
    status === 'won' && dogs === 1 && level <= LEVELS.length ? 'herd-live' : null,
};

function byline({ players, unranked }: View, { locale, name }: Scene): string {
  const t = text.in(locale);
  const shepherds = t('shepherds', { count: players.length, names: players.map(name).join(', ') });
  const why =
    unranked === 'pauses' ? t('pausesUnranked', { most: MAX_RANKED_PAUSES }) : herdText.in(locale)('settingsUnranked');
  return `-# ${dotted(t('title'), shepherds, unranked && why)}`;
}
