import { randomUUID } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DailyBackups } from '../../src/app/backups.ts';
import { readConfig } from '../../src/app/config.ts';
import { createLog } from '../../src/app/log.ts';
import { DAY, HOUR, MINUTE } from '../../src/base/time.ts';
import { checkBackups } from '../../src/cli/doctor/backups.ts';
import { backup } from '../../src/store/backup.ts';
import { restore } from '../../src/store/restore.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { discordEnv, launch, launchBot } from '../support/program.ts';
import { freePort } from '../support/redis.ts';
import { contentsOf, DATABASES, newFolder, newUrl, open, plant } from './fixtures.ts';

const dated = (...days) => days.map((day) => `parlour-daily-2026-01-${String(day).padStart(2, '0')}.jsonl`);

async function openRig({ kind = 'sqlite', keep = 2 } = {}) {
  const databaseUrl = await newUrl(kind);
  const { backend } = await open(databaseUrl);
  await plant(backend, 'note:a', 'first');
  const folder = join(newFolder(), 'backups');
  const logs = [];
  const log = createLog('info', { write: (line) => logs.push(JSON.parse(line)) });
  const rig = {
    databaseUrl,
    backend,
    folder,
    now: Date.parse('2026-01-05T12:00Z'),
    files: () => readdirSync(folder).sort(),
    logged: (level) => logs.filter((line) => line.level === level),
    start: () => DailyBackups.open({ folder, keep, databaseUrl, log, clock: () => rig.now }),
    doctor: () => checkBackups(readConfig({ BACKUP_DIR: folder }), rig.now),
    async after(ms) {
      rig.now += ms;
      await job.run();
      return rig.files();
    },
  };
  const job = await rig.start();
  return Object.assign(rig, { job });
}

test.each(DATABASES)('%s gets a backup each day and after downtime, and the newest restores', async (kind) => {
  const rig = await openRig({ kind });
  expect((await rig.doctor()).verdict).toBe('warn');
  expect(await rig.after(0)).toEqual(dated(5));
  expect(await rig.after(11 * HOUR)).toEqual(dated(5));
  expect(await rig.after(HOUR)).toEqual(dated(5, 6));
  await plant(rig.backend, 'note:b', 'second');
  expect(await rig.after(20 * DAY)).toEqual(dated(6, 26));
  expect(rig.logged('info')).toHaveLength(3);
  expect(await rig.doctor()).toMatchObject({ verdict: 'ok', text: expect.stringContaining('2 records') });

  const elsewhere = await newUrl('sqlite');
  await restore(elsewhere, join(rig.folder, rig.files()[1]));
  expect(await contentsOf((await open(elsewhere)).backend)).toEqual(await contentsOf(rig.backend));
  rig.now += 2 * DAY;
  expect((await rig.doctor()).verdict).toBe('warn');
});

test('only its own dated files are deleted', async () => {
  const rig = await openRig({ keep: 1 });
  const [text, empty, folder, link, future] = dated(1, 2, 3, 4, 31);
  const copies = ['parlour-2026-01-01.jsonl', `${text}.keep`, future];
  for (const name of copies) await backup(rig.databaseUrl, join(rig.folder, name));
  writeFileSync(join(rig.folder, text), 'My notes');
  writeFileSync(join(rig.folder, empty), '');
  writeFileSync(join(rig.folder, 'film.partial'), '');
  mkdirSync(join(rig.folder, folder));
  symlinkSync(copies[0], join(rig.folder, link));
  const others = rig.files();
  await rig.after(0);
  expect(await rig.after(DAY)).toEqual([...others, ...dated(6)].sort());
});

test('several processes make one backup, and one of them takes over from a killed one', async () => {
  const rig = await openRig();
  const jobs = await Promise.all([1, 2, 3, 4].map(rig.start));
  const runAll = () => Promise.all(jobs.map(({ run }) => run()));
  await runAll();
  await runAll();
  expect([rig.files(), rig.logged('info').length]).toEqual([dated(5), 1]);

  rig.now += DAY;
  const lock = join(rig.folder, 'parlour-daily.1.lock');
  writeFileSync(lock, '');
  writeFileSync(join(rig.folder, `${dated(6)}.${randomUUID()}.partial`), 'half');
  const left = rig.files();
  await runAll();
  expect(rig.files()).toEqual(left);
  utimesSync(lock, new Date(), new Date(Date.now() - 6 * MINUTE));
  await runAll();
  expect([rig.files(), rig.logged('info').length, rig.logged('error')]).toEqual([dated(5, 6), 2, []]);
});

test('a folder that can’t be written is reported, and tried again in an hour', async () => {
  const rig = await openRig({ keep: 1 });
  await rig.after(0);
  // Permissions wouldn't stop root.
  renameSync(rig.folder, `${rig.folder}.away`);
  writeFileSync(rig.folder, '');
  rig.now += DAY;
  await rig.job.run();
  expect([rig.job.isFailing, rig.logged('error')[0].err.message]).toEqual([
    true,
    expect.stringContaining('BACKUP_DIR'),
  ]);
  expect((await rig.doctor()).verdict).toBe('FAIL');
  await expect(rig.start()).rejects.toThrow(/BACKUP_DIR must be a folder/);

  rmSync(rig.folder);
  renameSync(`${rig.folder}.away`, rig.folder);
  expect(await rig.after(59 * MINUTE)).toEqual(dated(5));
  expect([await rig.after(MINUTE), rig.job.isFailing]).toEqual([dated(6), false]);
});

test('a backup that is spoilt on its way to the disk is discarded, and the doctor finds one spoilt later', async () => {
  const rig = await openRig({ keep: 1 });
  await rig.after(0);
  const file = join(rig.folder, rig.files()[0]);
  const good = readFileSync(file, 'utf8');
  const spoil = () => {
    const partial = rig.files().find((name) => name.endsWith('.partial'));
    writeFileSync(join(rig.folder, partial), good.replace('createdAt', 'createdBy').split('\n')[0], { flag: 'r+' });
  };
  await expect(backup(rig.databaseUrl, file, spoil)).rejects.toThrow(/did not read back/);
  expect([rig.files(), readFileSync(file, 'utf8')]).toEqual([dated(5), good]);
  writeFileSync(file, good.replace('first', 'fir5t'));
  await expect(rig.doctor()).rejects.toThrow(/checksum/);
});

test('after a loss of data, the last full backup outlives the rotation, for 30 days', async () => {
  const rig = await openRig({ keep: 1 });
  await plant(rig.backend, 'note:b', 'x'.repeat(1000));
  await rig.after(0);
  await rig.backend.commit({ checks: [], puts: [], deletes: ['note:b'] });
  expect(await rig.after(DAY)).toEqual(dated(5, 6));
  expect(await rig.after(DAY)).toEqual(dated(5, 7));
  expect([rig.logged('warn').length, (await rig.doctor()).verdict]).toEqual([2, 'warn']);
  expect(await rig.after(28 * DAY)).toEqual(['parlour-daily-2026-02-04.jsonl']);
});

test('stopping abandons a backup, and leaves nothing', async () => {
  const rig = await openRig();
  await Promise.all([rig.job.run(), rig.job.close()]);
  expect([rig.files(), rig.logged('error')]).toEqual([[], []]);
});

test.each([
  [{ BACKUP_DIR: 'b', BACKUP_KEEP: '0' }, 'BACKUP_KEEP must be a whole number from 1'],
  [{ BACKUP_DIR: 'b', BACKUP_KEEP: 'week' }, 'BACKUP_KEEP must be a whole number from 1'],
  [{ BACKUP_KEEP: '3' }, 'BACKUP_KEEP needs BACKUP_DIR'],
  [{ BACKUP_DIR: '~/backups' }, 'BACKUP_DIR must be a folder'],
  [{ BACKUP_DIR: 's3://bucket' }, 'BACKUP_DIR must be a folder'],
])('%j is refused', (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
});

test.skipIf(process.platform === 'win32')(
  'the program, out of room, says so everywhere and keeps the older backup',
  async () => {
    const rig = await openRig();
    await rig.after(0);
    // JSON writes each of these as six characters, so the backup outgrows a limit that the database stays under.
    await plant(rig.backend, 'note:large', '\x01'.repeat(800_000));
    const [discord, PORT, cwd] = [await StandIn.start(), await freePort(), newFolder()];
    onTestFinished(() => discord.close());
    const env = {
      ...discordEnv(discord),
      DATABASE_URL: rig.databaseUrl,
      BACKUP_DIR: rig.folder,
      BACKUP_KEEP: '1',
      PORT,
    };
    const get = (path) => fetch(`http://127.0.0.1:${PORT}${path}`);

    const cramped = await launchBot(discord, { cwd, env, maxFileBlocks: 4000 });
    onTestFinished(() => cramped.stop('SIGKILL'));
    await cramped.prints(/The daily backup failed/);
    expect(cramped.output.stdout).toMatch(/EFBIG.*has room/);
    expect(await (await get('/metrics')).text()).toContain('parlour_backup_failing 1');
    await cramped.stop();
    expect(rig.files()).toEqual([...dated(5), 'parlour-daily.failure']);
    expect((await launch(['doctor'], { cwd, env }).exited).stdout).toMatch(/FAIL +Backups +The last try failed.*EFBIG/);

    const roomy = await launchBot(discord, { cwd, env });
    onTestFinished(() => roomy.stop('SIGKILL'));
    await roomy.prints(/made and checked/);
    const metrics = await (await get('/metrics')).text();
    expect(metrics).toMatch(/parlour_backup_failing 0.*parlour_backup_timestamp_seconds [1-9]\d{9}\n/s);
    await roomy.stop();
    expect(rig.files()).toEqual([expect.not.stringMatching(/2026-01-05|failure/)]);
  },
);
