/** The small things around the field: who is playing, the call to get ready, and the result. */
import type { Locale } from '../../../sdk/pure.ts';
import { scarfOf } from '../draw/figures.ts';
import { MAX_RANKED_PAUSES, type View } from '../live/rules.ts';
import type { Frame } from '../live/run.ts';
import { text as liveText } from '../live/text.ts';
import { text as herdText } from '../text.ts';
import { text } from './text.ts';

export type Shepherd = Frame['dogs'][number]['shepherd'];

const STATES = { here: 'shepherdHere', away: 'shepherdAway', ready: 'shepherdReady' } as const;

interface RosterProps {
  locale: Locale;
  names: readonly string[];
  shepherds: readonly Shepherd[];
  watchers: number;
  isWaiting: boolean;
}

export function Roster({ locale, names, shepherds, watchers, isWaiting }: RosterProps) {
  const t = text.in(locale);
  return (
    <ul class="roster">
      {names.map((name, seat) => {
        const state = shepherds[seat] ?? 'none';
        return (
          <li key={seat} class={state} style={{ borderColor: scarfOf(seat) }}>
            <bdi>{name || t('nobody')}</bdi>
            {state !== 'none' && (isWaiting || state === 'away') && <small>{t(STATES[state])}</small>}
          </li>
        );
      })}
      {watchers > 0 && <li>{t('watchers', { count: watchers })}</li>}
    </ul>
  );
}

function Unranked({ locale, reason }: { locale: Locale; reason: View['unranked'] }) {
  if (reason === 'settings') return <small>{herdText.in(locale)('settingsUnranked')}</small>;
  return reason && <small>{liveText.in(locale)('pausesUnranked', { most: MAX_RANKED_PAUSES })}</small>;
}

interface ReadyProps {
  locale: Locale;
  /** Undefined for a watcher. */
  shepherd: Shepherd | undefined;
  view: View;
  hasBegun: boolean;
  /** A slider is away from normal, whether or not that has been played with yet. */
  isAdjusted: boolean;
  /** In the lower half of the field, to keep clear of the dog. */
  isLow: boolean;
  isConnected: boolean;
  onReady(): void;
  onNotReady(): void;
}

export function ReadyCard(props: ReadyProps) {
  const { locale, shepherd, view, hasBegun, isAdjusted, isLow, isConnected, onReady, onNotReady } = props;
  const t = text.in(locale);
  const isReady = shepherd === 'ready' && isConnected;
  // A pause is counted when the clock starts again.
  const isOnePauseTooMany = view.pauses >= MAX_RANKED_PAUSES;
  const reason = view.unranked ?? (isOnePauseTooMany ? 'pauses' : null);
  const prompt = hasBegun ? 'paused' : 'prompt';
  return (
    <div class={isLow ? 'card waiting low' : 'card waiting'}>
      <p>{t(shepherd ? (isReady ? 'waitingForOthers' : prompt) : 'waitingToWatch')}</p>
      <Unranked locale={locale} reason={isAdjusted ? 'settings' : hasBegun ? reason : null} />
      {shepherd && (
        <button
          type="button"
          class={isReady ? '' : 'primary'}
          disabled={!isConnected}
          onClick={isReady ? onNotReady : onReady}
        >
          {t(isReady ? 'notReady' : 'ready')}
        </button>
      )}
    </div>
  );
}

interface ResultProps {
  locale: Locale;
  view: View;
  points: number;
  hasNext: boolean;
  onPick(level: number): void;
}

export function ResultCard({ locale, view, points, hasNext, onPick }: ResultProps) {
  const [t, herd] = [text.in(locale), herdText.in(locale)];
  const { level, status, stopped, unranked } = view;
  const isWon = status === 'won';
  return (
    <div class={`card ${status}`}>
      <p role="status" class={isWon || stopped ? '' : 'painted'}>
        <span>{isWon ? t('cleared', { level }) : t(stopped ? 'stopped' : 'timeUp')}</span>
        {points > 0 && <strong>{t('points', { points })}</strong>}
      </p>
      <Unranked locale={locale} reason={unranked} />
      {hasNext && (
        <div class="choices">
          <button type="button" class={isWon ? '' : 'primary'} onClick={() => onPick(level)}>
            {herd('tryAgain')}
          </button>
          {isWon && (
            <button type="button" class="primary" onClick={() => onPick(level + 1)}>
              {herd('nextLevel')}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
