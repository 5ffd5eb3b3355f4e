import { useEffect, useState } from 'preact/hooks';
import { DAY, HOUR, type Instant, MINUTE, SECOND } from '../../base/time.ts';
import { Icon } from './icon.tsx';
import { useProblem, useTab } from './tab.ts';

const JUMPS = [
  ['minute', MINUTE],
  ['hour', HOUR],
  ['day', DAY],
  ['week', 7 * DAY],
] as const;
const PRESENT: Intl.DateTimeFormatOptions = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
};

/** The playground's time. While `isTicking`, the component is redrawn every second. */
export function useNow(isTicking = true): Instant {
  const [, redraw] = useState(0);
  useEffect(() => {
    const ticker = isTicking ? setInterval(() => redraw(Date.now()), SECOND) : undefined;
    return () => clearInterval(ticker);
  }, [isTicking]);
  return Date.now() + useTab().scene.skippedMs;
}

export function ClockControl() {
  const { act } = useTab();
  const now = new Date(useNow());
  const [isJumping, setJumping] = useState(false);
  const [problem, setProblem] = useProblem();

  async function jump(by: number | 'next') {
    if (isJumping) return;
    setJumping(true);
    setProblem((await act({ kind: 'jump', by })).problem);
    setJumping(false);
  }

  return (
    <section class="clock" aria-label="Clock" aria-busy={isJumping}>
      <p>
        <Icon name="clock" /> <time dateTime={now.toISOString()}>{now.toLocaleString(undefined, PRESENT)}</time>
      </p>
      {JUMPS.map(([unit, ms]) => (
        <button
          key={unit}
          type="button"
          class="button secondary"
          aria-label={`Skip one ${unit}`}
          aria-disabled={isJumping}
          onClick={() => jump(ms)}
        >
          +{unit === 'minute' ? 'min' : unit}
        </button>
      ))}
      <button type="button" class="button secondary next" aria-disabled={isJumping} onClick={() => jump('next')}>
        To the next scheduled thing
      </button>
      {problem && <small role="status">{problem}</small>}
    </section>
  );
}
