import { setImmediate } from 'node:timers/promises';

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export async function timeMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function medianMs(runs: number, work: () => unknown): number {
  const timeOnce = () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return median(Array.from({ length: runs }, timeOnce));
}

/** Lets the event loop turn between runs, which is when @napi-rs/canvas frees its pixels. */
export async function medianMsAsync(runs: number, work: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await setImmediate().then(() => timeMs(work)));
  return median(times);
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

export function printTable(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const line = (cells: readonly (string | number)[]) => `| ${cells.join(' | ')} |`;
  const rule = `|---|${'--:|'.repeat(headings.length - 1)}`;
  console.log([line(headings), rule, ...rows.map(line), ''].join('\n'));
}
