/** The layout that every screen shares: a headline and the duel's clock, a sea, and a panel under or beside it. */
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPaused, SECOND } from '../../../sdk/pure.ts';
import { pageText } from './text.ts';
import { once } from './touch.ts';
import type { Game } from './words.ts';

const HURRY_SECONDS = 30;

interface FrameProps {
  game: Game;
  headline: string;
  /** The player is wanted, or has won. */
  isLit?: boolean;
  sea: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ game, headline, isLit = false, sea, children }: FrameProps) {
  const { view, line, locale, tell } = game;
  const p = pageText.in(locale);
  return (
    <main class="ships">
      <header>
        <h1 class={isLit ? 'lit' : ''} aria-live="polite">
          {headline}
        </h1>
        {view.clock && <Clock game={game} endsAt={view.clock.endsAt} />}
      </header>
      <div class="stage">{sea}</div>
      <div class="panel">
        {isPaused(view) && (
          <div class="paused">
            <span role="status">{p('paused')}</span>
            {view.seat !== null && (
              <button type="button" onClick={once(() => line.send({ type: 'unpause' }).then(tell))}>
                {p('restart')}
              </button>
            )}
          </div>
        )}
        {children}
      </div>
    </main>
  );
}

function Clock({ game: { line, locale }, endsAt }: { game: Game; endsAt: number }) {
  const secondsLeft = () => Math.max(0, Math.ceil((endsAt - line.now()) / SECOND));
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(secondsLeft()), SECOND / 4);
    return () => clearInterval(timer);
  }, [endsAt]);
  const seconds = secondsLeft();
  return (
    <span role="timer" aria-label={pageText.in(locale)('timeLeft')} class={seconds <= HURRY_SECONDS ? 'hurry' : ''}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
