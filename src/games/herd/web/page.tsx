/** Live herding's page. Preact draws the words and buttons when they change; the field and time bar draw themselves. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PageProps } from '../../../sdk/page.ts';
import { lookOf } from '../draw/looks.ts';
import { FIELD_HEIGHT } from '../field.ts';
import type { View } from '../live/rules.ts';
import type { Frame, Input } from '../live/run.ts';
import { STEPS_PER_SECOND } from '../position.ts';
import { changedSettings, type Settings } from '../settings.ts';
import { text as herdText } from '../text.ts';
import { FieldCanvas } from './canvas.tsx';
import { ReadyCard, ResultCard, Roster, type Shepherd } from './cards.tsx';
import { Feed } from './feed.ts';
import { Instructions, Levels, Panel, Sliders } from './panels.tsx';
import { type Replay, ReplayControls, replayOf } from './replay.tsx';
import { BARK, HURRY_SECONDS, useSounds } from './sounds.ts';
import { steerByKeys, steerByTouch } from './steering.ts';
import { text } from './text.ts';
import './style.css';

type PanelName = 'instructions' | 'settings' | 'levels';

/** State that renders again only when what it holds differs, however often it is set. */
function useSteady<Value>(first: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(first);
  return [value, (next) => setValue((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next))];
}

export function HerdPage(props: PageProps<View, unknown, Input, Frame>) {
  const { view, you, locale, line, isConnected, isOver, hasNext, sound, tell } = props;
  const [t, herd] = [text.in(locale), herdText.in(locale)];
  const { level, dogs, drive, puzzle, status } = view;
  const seat = view.players.indexOf(you);
  const feed = useMemo(() => new Feed(line, view, seat), [seat]);
  const [room, setRoom] = useSteady({
    phase: 'waiting' as Frame['phase'],
    hasBegun: drive.step > 0,
    settings: drive.settings,
    stepsAllowed: drive.stepsAllowed,
    shepherds: [] as Shepherd[],
    watchers: 0,
    isDogHigh: false,
  });
  const [readings, setReadings] = useSteady({ sheepLeft: drive.sheep.length, seconds: Math.ceil(view.secondsLeft) });
  const [panel, setPanel] = useState<PanelName | null>(null);
  const [replay, setReplay] = useState<Replay | null>(null);
  const [chosen, setChosen] = useState<Settings | null>(null);
  const [usesKeys, setUsesKeys] = useState(false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const timeBar = useRef<HTMLDivElement>(null);

  const phase = isOver ? 'over' : room.phase;
  const isRunning = phase === 'running' && isConnected;
  const canSteer = isRunning && seat >= 0 && !panel;
  const canPause = seat >= 0 && phase !== 'over' && (dogs === 1 || phase === 'waiting');
  const settings = chosen ?? room.settings;
  const names = Array.from({ length: dogs > 1 ? dogs : 0 }, (_, dog) => {
    const player = view.players[dog];
    return player === undefined ? '' : player === you ? t('you') : (props.names[player] ?? '');
  });

  const pause = () => canPause && feed.say({ type: 'pause' });
  const ready = () => {
    // A room that was opened afresh has forgotten sliders that were never played with.
    if (chosen) feed.say({ type: 'settings', settings: chosen });
    feed.say({ type: 'ready' });
  };
  const pick = (level: number) => void line.next({ ...settings, level }).then(tell);
  const open = (name: PanelName) => {
    pause();
    setPanel(name);
  };
  const adjust = (settings: Settings) => {
    setChosen(settings);
    if (phase !== 'over') feed.say({ type: 'settings', settings });
  };

  useLayoutEffect(() => {
    const stop = line.onFrame((frame) => {
      feed.hear(frame, performance.now());
      const { phase, step, settings, stepsAllowed, watchers } = frame;
      const shepherds = frame.dogs.map(({ shepherd }) => shepherd);
      const isDogHigh = phase === 'waiting' && (frame.dogs[seat]?.y ?? FIELD_HEIGHT) < FIELD_HEIGHT / 2;
      setRoom({ isDogHigh, phase, hasBegun: step > 0, settings, stepsAllowed, shepherds, watchers });
    });
    return () => {
      stop();
      feed.close();
    };
  }, [feed]);
  useEffect(() => void (isOver && feed.end(drive)), [feed, isOver]);
  // The server may not have noticed a short drop, and a solo game must not run on unseen.
  useEffect(() => void (isConnected && dogs === 1 && room.phase === 'running' && pause()), [isConnected]);
  useLayoutEffect(() => {
    if (!canSteer || !stage.current || !canvas.current) return;
    const stopKeys = steerByKeys(feed, () => setUsesKeys(true));
    const stopTouch = steerByTouch(stage.current, canvas.current, feed, () => {
      setUsesKeys(false);
      sound.play(BARK);
    });
    return () => {
      stopKeys();
      stopTouch();
    };
  }, [feed, canSteer]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onKey = ({ key, repeat, target }: KeyboardEvent) => {
      if (repeat) return;
      if (key === 'Escape') return panel ? setPanel(null) : replay ? setReplay(null) : pause();
      if ((key !== ' ' && key !== 'Enter') || panel || replay || target instanceof HTMLButtonElement) return;
      if (phase === 'waiting' && seat >= 0) ready();
      else if (isOver && hasNext) pick(status === 'won' ? level + 1 : level);
    };
    addEventListener('keydown', onKey, listening);
    document.addEventListener('visibilitychange', () => document.hidden && pause(), listening);
    return () => listening.abort();
  });
  useSounds(sound, { isRunning, status, ...readings });

  const momentAt = (now: number) => {
    const moment = (replay?.reel ?? feed).momentAt(now);
    const { sheepLeft, stepsLeft } = moment;
    setReadings({ sheepLeft, seconds: Math.ceil(stepsLeft / STEPS_PER_SECOND) });
    timeBar.current?.style.setProperty('transform', `scaleX(${stepsLeft / room.stepsAllowed})`);
    const dog = moment.dogs[seat];
    // Tests and the bench read where the dog is drawn.
    if (dog) canvas.current?.setAttribute('data-dog', `${dog.x.toFixed(2)},${dog.y.toFixed(2)}`);
    return moment;
  };
  const titles = { instructions: t('instructions'), settings: herd('settings'), levels: herd('levels') };
  const opener = (name: PanelName) => (
    <button type="button" onClick={() => open(name)}>
      {titles[name]}
    </button>
  );
  const seconds = herd('wholeSeconds', { seconds: readings.seconds });

  return (
    <main class="herd" data-phase={phase} style={{ '--verge': lookOf(puzzle.field).verge }}>
      <header>
        <h1>{t('sheepLeft', { sheep: readings.sheepLeft })}</h1>
        <span class="level">{herd('levelChoice', { level })}</span>
        <span class="seconds">{seconds}</span>
        <div
          class={readings.seconds <= HURRY_SECONDS ? 'time hurry' : 'time'}
          role="progressbar"
          aria-label={t('timeLeft')}
          aria-valuenow={readings.seconds}
          aria-valuemax={Math.ceil(room.stepsAllowed / STEPS_PER_SECOND)}
          aria-valuetext={seconds}
        >
          <div ref={timeBar} />
        </div>
      </header>
      <div ref={stage} class="stage" inert={!!panel}>
        <div class="window">
          <FieldCanvas
            class="field"
            canvasRef={canvas}
            field={puzzle.field}
            locale={locale}
            label={seat < 0 ? herd('title') : t('field')}
            momentAt={momentAt}
            routeOf={seat < 0 || usesKeys ? null : seat}
            names={names}
          />
          {(phase === 'waiting' || (phase === 'running' && !isConnected && dogs === 1)) && !panel && (
            <ReadyCard
              locale={locale}
              shepherd={seat < 0 ? undefined : (room.shepherds[seat] ?? 'here')}
              view={view}
              hasBegun={room.hasBegun}
              isAdjusted={changedSettings(settings).length > 0}
              isLow={room.isDogHigh}
              isConnected={isConnected}
              onReady={ready}
              onNotReady={pause}
            />
          )}
          {isOver && !replay && <ResultCard {...props} onPick={pick} />}
        </div>
      </div>
      <footer inert={!!panel}>
        {dogs > 1 && !replay && <Roster {...room} locale={locale} names={names} isWaiting={phase === 'waiting'} />}
        {replay ? (
          <ReplayControls {...replay} locale={locale} onClose={() => setReplay(null)} />
        ) : (
          <nav>
            {opener('instructions')}
            {seat >= 0 && opener('settings')}
            {hasNext && (dogs === 1 || phase !== 'running') && opener('levels')}
            {isOver && drive.step > 0 && (
              <button type="button" onClick={() => setReplay(replayOf(view))}>
                {herd('replay')}
              </button>
            )}
            {dogs === 1 && canPause && (
              <button type="button" disabled={!isRunning} onClick={pause}>
                {t('pause')}
              </button>
            )}
          </nav>
        )}
      </footer>
      {panel && (
        <Panel title={titles[panel]} locale={locale} isRunning={isRunning && dogs > 1} onClose={() => setPanel(null)}>
          {panel === 'instructions' && <Instructions locale={locale} />}
          {panel === 'settings' && (
            <Sliders
              locale={locale}
              settings={settings}
              isLocked={!isOver && (seat !== 0 || !canPause)}
              hasBegun={room.hasBegun}
              onChange={adjust}
            />
          )}
          {panel === 'levels' && (
            <Levels
              locale={locale}
              level={level}
              levelsOpen={Math.max(view.levelsOpen, status === 'won' ? level + 1 : level)}
              isUnderWay={room.hasBegun && !isOver}
              onPick={pick}
            />
          )}
        </Panel>
      )}
    </main>
  );
}
