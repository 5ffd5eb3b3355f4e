import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Locale } from '../../../sdk/pure.ts';
import type { Field } from '../field.ts';
import type { Moment } from './moment.ts';
import { type Marks, Painter, WINDOW } from './painter.ts';

interface Props extends Marks {
  field: Field;
  locale: Locale;
  label: string;
  class: string;
  canvasRef?: RefObject<HTMLCanvasElement | null>;
  /** Asked once for each of the screen's frames. */
  momentAt(now: number): Moment;
}

/** A field that draws itself, outside Preact's rendering. */
export function FieldCanvas(props: Props) {
  const ownRef = useRef<HTMLCanvasElement>(null);
  const { field, locale, canvasRef = ownRef } = props;
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const canvas = canvasRef.current as HTMLCanvasElement;
    let painter: Painter | undefined;
    let cssWidth = canvas.clientWidth;
    let drawn = '';
    const draw = (now: number) => {
      request = requestAnimationFrame(draw);
      const width = Math.round(cssWidth * devicePixelRatio);
      if (width === 0) return;
      if (!painter || width !== canvas.width) {
        Object.assign(canvas, { width, height: Math.round((width * WINDOW.height) / WINDOW.width) });
        painter = new Painter(canvas, field, locale);
      }
      const { momentAt, routeOf, names } = latest.current;
      const moment = momentAt(now);
      // A field at rest costs no battery.
      const picture = JSON.stringify([width, moment.step, moment.dogs, routeOf, names]);
      if (picture !== drawn) painter.draw(moment, { routeOf, names });
      drawn = picture;
    };
    let request = requestAnimationFrame(draw);
    const sizes = new ResizeObserver(() => {
      cssWidth = canvas.clientWidth;
    });
    sizes.observe(canvas);
    return () => {
      cancelAnimationFrame(request);
      sizes.disconnect();
    };
    // Each save brings a new copy of the same field.
  }, [locale]);

  return <canvas ref={canvasRef} class={props.class} role="img" aria-label={props.label} />;
}
