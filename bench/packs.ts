/** Reading packs, by CPU time: in line with the rows below the caps, and a quick refusal past them. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readPack } from '../src/packs/read-task.ts';
import { understated, workbookOf } from '../test/packs/workbook.ts';
import { median, printTable, whole } from './support/report.ts';

const RUNS = 5;
const SIZES = [1000, 10_000];
const HEADER = ['Question', 'A', 'B', 'C', 'D', 'Correct'];

async function timeRead(bytes: Uint8Array) {
  const start = process.cpuUsage();
  const pack = await readPack({ bytes, filename: 'pack', kind: 'riddles' });
  const { user, system } = process.cpuUsage(start);
  return { ms: (user + system) / 1000, count: pack.ok ? pack.value.entries.length : 0 };
}

async function timeReading(): Promise<void> {
  const formats: Record<string, (rows: string[][]) => Uint8Array> = {
    '.xlsx': (rows) => workbookOf({ Quiz: [HEADER, ...rows] }),
    CSV: (rows) => Buffer.from([HEADER, ...rows].join('\n')),
    JSON: (rows) =>
      Buffer.from(
        JSON.stringify(rows.map(([question, ...rest]) => ({ question, options: rest.slice(0, 4), answer: rest[4] }))),
      ),
    Aiken: (rows) =>
      Buffer.from(
        rows
          .map(([question, a, b, c, d, key]) => `${question}\nA. ${a}\nB. ${b}\nC. ${c}\nD. ${d}\nANSWER: ${key}\n`)
          .join('\n'),
      ),
  };
  const table = [];
  for (const [name, write] of Object.entries(formats)) {
    const times: number[] = [];
    // The larger goes first, so that the smaller isn't timed while the code is still being compiled.
    for (const size of SIZES.toReversed()) {
      const bytes = write(
        Array.from({ length: size }, (_, n) => [
          `Which town is stop ${n} on the line?`,
          ...[1, 2, 3, 4].map((k) => `Town ${n + k}`),
          'B',
        ]),
      );
      const runs = [];
      for (let run = 0; run <= RUNS; run++) runs.push(await timeRead(bytes));
      if (runs[0]?.count !== size) throw new Error(`${name} gave ${runs[0]?.count} of ${size} questions`);
      times.unshift(median(runs.slice(1).map(({ ms }) => ms)));
    }
    const [usual = 0, large = 0] = times;
    table.push([name, whole(usual), whole(large), `${(large / usual).toFixed(1)}×`]);
  }
  printTable(['Format', ...SIZES.map((size) => `${whole(size)} questions, ms`), 'Ratio'], table);
}

/** Each in a new process, so that its memory is its own. */
function timeRefusals(): void {
  const bomb = workbookOf({ Quiz: ' '.repeat(100 * 1024 * 1024) });
  const files = {
    '100 MB inside': bomb,
    'The same, declared as 100 bytes': understated(bomb),
    'One cell at XFD1048576': workbookOf({ Quiz: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
  };
  const table = Object.entries(files).map(([name, input]) => {
    const { stdout } = spawnSync(process.execPath, [...process.execArgv, import.meta.filename, 'refuse'], { input });
    const { ms, megabytes } = JSON.parse(stdout.toString());
    return [name, whole(ms), whole(megabytes)];
  });
  printTable(['Refused workbook', 'ms', 'Memory added, MB'], table);
}

if (process.argv[2] === 'refuse') {
  const bytes = readFileSync(0);
  await timeRead(workbookOf({ Quiz: [['Warm?', 'yes']] }));
  const before = process.memoryUsage.rss();
  const { ms, count } = await timeRead(bytes);
  if (count > 0) throw new Error('The workbook was not refused');
  console.log(JSON.stringify({ ms, megabytes: Math.max(0, process.memoryUsage.rss() - before) / 1024 / 1024 }));
} else {
  await timeReading();
  timeRefusals();
}
