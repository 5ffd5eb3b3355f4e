/** A finished game, played again from its cues. */
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Locale } from '../../../sdk/pure.ts';
import { type Drive, openingOf, playOn } from '../live/drive.ts';
import type { View } from '../live/rules.ts';
import { text as herdText } from '../text.ts';
import { epilogueOf, type Moment, momentAt, momentOf, STEP_MS } from './moment.ts';
import { text } from './text.ts';

/** Moments from step 0, with a head that moves along them. */
export class Reel {
  step = 0;
  /** Negative runs backwards, and 0 stands still. */
  rate = 1;
  readonly #moments: readonly Moment[];
  #drawnAt: number | undefined;

  constructor(moments: readonly Moment[]) {
    this.#moments = moments;
  }

  get length(): number {
    return this.#moments.length - 1;
  }

  momentAt(now: number): Moment {
    const steps = (this.rate * (now - (this.#drawnAt ?? now))) / STEP_MS;
    this.#drawnAt = now;
    this.step = Math.max(0, Math.min(this.length, this.step + steps));
    return momentAt(this.#moments, this.step);
  }
}

export interface Replay {
  reel: Reel;
  /** Where this browser's own simulation ended, for tests to compare with the server's. */
  end: Drive;
}

export function replayOf({ puzzle, dogs, cues, drive }: View): Replay {
  const opening = openingOf(puzzle, dogs);
  let moment = momentOf(opening);
  const moments = [moment];
  const end = playOn(puzzle, opening, cues, drive.step, (now) => {
    moment = momentOf(now, moment);
    moments.push(moment);
  });
  return { reel: new Reel([...moments, ...epilogueOf(moment)]), end };
}

export function ReplayControls({ reel, end, locale, onClose }: Replay & { locale: Locale; onClose(): void }) {
  const [t, herd] = [text.in(locale), herdText.in(locale)];
  const [direction, setDirection] = useState(1);
  const [speed, setSpeed] = useState(1);
  const scrubber = useRef<HTMLInputElement>(null);

  useEffect(() => {
    reel.rate = direction * speed;
    let request = requestAnimationFrame(function follow() {
      if (scrubber.current) scrubber.current.valueAsNumber = reel.step;
      if (direction !== 0 && reel.step === (direction > 0 ? reel.length : 0)) setDirection(0);
      else if (direction !== 0) request = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(request);
  }, [reel, direction, speed]);

  const run = (way: 1 | -1, label: string, arrow: string) => {
    const press = () => {
      if (reel.step === (way > 0 ? reel.length : 0)) reel.step = reel.length - reel.step;
      setDirection(direction === way ? 0 : way);
    };
    return (
      <button type="button" aria-label={label} aria-pressed={direction === way} onClick={press}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={direction === way ? 'M6 5h4v14H6zm8 0h4v14h-4z' : arrow} />
        </svg>
      </button>
    );
  };
  const scrub = (step: number) => {
    Object.assign(reel, { step, rate: 0 });
    setDirection(0);
  };
  return (
    <nav class="replay" data-replayed={JSON.stringify(end)}>
      <input
        ref={scrubber}
        type="range"
        max={reel.length}
        aria-label={t('scrubber')}
        onInput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
      />
      {run(-1, herd('backward'), 'M18 5v14L5 12z')}
      {run(1, herd('forward'), 'M6 5v14l13-7z')}
      {[1, 2].map((each) => (
        <button key={each} type="button" aria-pressed={speed === each} onClick={() => setSpeed(each)}>
          {t('speed', { speed: each })}
        </button>
      ))}
      <button type="button" onClick={onClose}>
        {t('close')}
      </button>
    </nav>
  );
}
