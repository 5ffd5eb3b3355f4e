/** One side's shots, each over the heat map it was chosen from. Step 0 is the fleet, and the steps wrap round. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { otherSeat, type Seat } from '../../../sdk/pure.ts';
import type { Chart } from '../chart.ts';
import { accuracyOver, captionOf, type Moment, momentOf } from '../moments.ts';
import { placedShips, targetOf } from '../state.ts';
import { text } from '../text.ts';
import { Frame } from './frame.tsx';
import { Sea } from './sea.tsx';
import { soundOf } from './sounds.ts';
import { pageText } from './text.ts';
import { once } from './touch.ts';
import { type Game, nameAt, plain, shotLine } from './words.ts';

const SHOT_MS = 800;

interface ReviewProps {
  game: Game;
  /** Whose shots. */
  seat: Seat;
  /** Null closes the review. */
  show(seat: Seat | null): void;
}

export function Review({ game, seat, show }: ReviewProps) {
  const { view, locale, sound } = game;
  const [t, p] = [text.in(locale), pageText.in(locale)];
  const target = view.sides[otherSeat(seat)];
  const { chart } = target;
  const { shots } = chart;
  const [step, setStep] = useState(0);
  const [isPlaying, setIsPlaying] = useState(false);
  const accuracy = useAccuracy(chart);
  const shot = shots[step - 1];
  const moment = useMemo(() => shot && momentOf(chart, shot), [chart, shot]);

  const goTo = (wanted: number, keepsPlaying = false) => {
    const next = (wanted + shots.length + 1) % (shots.length + 1);
    const fired = shots[next - 1];
    if (fired && wanted === step + 1) sound.play(soundOf(fired));
    setStep(next);
    setIsPlaying(keepsPlaying && next !== 0);
  };
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => goTo(step + 1, true), SHOT_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  const sea = moment ? (
    <Sea chart={moment.before} ships={[]} odds={moment.odds} sighted={moment.cell} />
  ) : (
    <Sea chart={chart} ships={placedShips(target)} />
  );
  const tally = { name: nameAt(game, seat), shots: shots.length, hits: shots.filter(({ hit }) => hit).length };
  return (
    <Frame game={game} headline={moment ? captionOf(moment, locale) : t('review')} sea={sea}>
      <div class="news">
        <p role="status">{shot ? shotLine(game, seat, shot) : t('reviewTally', tally)}</p>
        <p>{accuracy === null ? '…' : plain(t('accuracy', { accuracy }))}</p>
        <small>{t('accuracyHelp')}</small>
      </div>
      <input
        type="range"
        aria-label={p('shot')}
        max={shots.length}
        value={step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <div class="actions">
        <button type="button" onClick={() => goTo(step - 1)}>
          {t('previous')}
        </button>
        <button type="button" onClick={() => (isPlaying ? setIsPlaying(false) : goTo(step + 1, true))}>
          {isPlaying ? p('pause') : t('playAll')}
        </button>
        <button type="button" class="primary" onClick={() => goTo(step + 1)}>
          {t('next')}
        </button>
      </div>
      <div class="actions">
        <button type="button" onClick={once(() => show(null))}>
          {p('close')}
        </button>
        {targetOf(view, otherSeat(seat)).shots.length > 0 && (
          <button type="button" onClick={once(() => show(otherSeat(seat)))}>
            {t('otherSide')}
          </button>
        )}
      </div>
    </Frame>
  );
}

/** Null until it is known. The shots are weighed one at a time, so that touches are answered in between. */
function useAccuracy(chart: Chart): number | null {
  const [accuracy, setAccuracy] = useState<number | null>(null);
  useEffect(() => {
    const moments: Moment[] = [];
    const weighNext = () => {
      const shot = chart.shots[moments.length];
      if (!shot) return setAccuracy(accuracyOver(moments));
      moments.push(momentOf(chart, shot));
      timer = setTimeout(weighNext);
    };
    let timer = setTimeout(weighNext);
    return () => clearTimeout(timer);
  }, [chart]);
  return accuracy;
}
