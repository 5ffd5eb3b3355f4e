/** What opens over the field: the instructions, the sliders and the levels. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Locale } from '../../../sdk/pure.ts';
import type { Field } from '../field.ts';
import { changedSettings, DEFAULT_SETTINGS, SETTING_NAMES, SETTINGS, type Settings } from '../settings.ts';
import { text as herdText } from '../text.ts';
import { FieldCanvas } from './canvas.tsx';
import { demonstration } from './demo.ts';
import { Reel } from './replay.tsx';
import { text } from './text.ts';

interface PanelProps {
  title: string;
  locale: Locale;
  isRunning: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Panel({ title, locale, isRunning, onClose, children }: PanelProps) {
  const t = text.in(locale);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  return (
    <div class="veil">
      <section ref={panel} class="panel" role="dialog" aria-label={title} tabIndex={-1}>
        <h2>{title}</h2>
        <div class="contents">
          {isRunning && <p class="warning">{t('stillRunning')}</p>}
          {children}
        </div>
        <button type="button" class="primary" onClick={onClose}>
          {t('close')}
        </button>
      </section>
    </div>
  );
}

export function Instructions({ locale }: { locale: Locale }) {
  const [t, herd] = [text.in(locale), herdText.in(locale)];
  const [demo, setDemo] = useState<{ field: Field; reel: Reel } | null>(null);
  const start = () => {
    const { field, moments } = demonstration();
    setDemo({ field, reel: new Reel(moments) });
  };
  return (
    <>
      {demo ? (
        <FieldCanvas
          class="demo"
          field={demo.field}
          locale={locale}
          label={herd('demoPicture')}
          momentAt={(now) => demo.reel.momentAt(now)}
          routeOf={0}
          names={[]}
        />
      ) : (
        <ul>
          <li>{t('goal')}</li>
          <li>{t('touch')}</li>
          <li>{herd('advice')}</li>
          <li>{t('keys')}</li>
        </ul>
      )}
      <button type="button" onClick={demo ? () => setDemo(null) : start}>
        {t(demo ? 'stopDemo' : 'showDemo')}
      </button>
    </>
  );
}

interface SlidersProps {
  locale: Locale;
  settings: Settings;
  isLocked: boolean;
  hasBegun: boolean;
  onChange(settings: Settings): void;
}

export function Sliders({ locale, settings, isLocked, hasBegun, onChange }: SlidersProps) {
  const [t, herd] = [text.in(locale), herdText.in(locale)];
  return (
    <>
      <p>{t(isLocked ? 'slidersLocked' : 'slidersUnrank')}</p>
      {SETTING_NAMES.map((name) => (
        <label key={name} class="slider">
          {herd(`${name}Label`)}
          <span aria-hidden="true">{t('ratio', { ratio: settings[name] })}</span>
          <input
            type="range"
            {...SETTINGS[name]}
            step={0.1}
            value={settings[name]}
            disabled={isLocked}
            onInput={({ currentTarget }) => onChange({ ...settings, [name]: currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      {hasBegun && !isLocked && <p>{t('timeIsSet')}</p>}
      <button
        type="button"
        disabled={isLocked || changedSettings(settings).length === 0}
        onClick={() => onChange(DEFAULT_SETTINGS)}
      >
        {t('reset')}
      </button>
    </>
  );
}

interface LevelsProps {
  locale: Locale;
  level: number;
  levelsOpen: number;
  isUnderWay: boolean;
  onPick(level: number): void;
}

export function Levels({ locale, level, levelsOpen, isUnderWay, onPick }: LevelsProps) {
  const [t, herd] = [text.in(locale), herdText.in(locale)];
  return (
    <>
      {isUnderWay && <p>{t('levelsCallOff')}</p>}
      <div class="levels">
        {Array.from({ length: levelsOpen }, (_, index) => index + 1).map((each) => (
          <button key={each} type="button" aria-current={each === level} onClick={() => onPick(each)}>
            {herd('levelChoice', { level: each })}
          </button>
        ))}
      </div>
    </>
  );
}
