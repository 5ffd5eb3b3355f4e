import { parse } from 'node:path';
import { clipped, counted, lines, literal } from '../../text/markdown.ts';
import type { PackKind } from '../../packs/entries.ts';
import { readPackTask } from '../../packs/read-task.ts';
import {
  checkPackName,
  listPacks,
  MAX_PACK_NAME_LENGTH,
  MAX_PACKS,
  packName,
  removePack,
  savePack,
} from '../../packs/shelf.ts';
import { download } from '../../packs/upload.ts';
import type { Manage } from './manage.ts';

const MAX_PROBLEMS_SHOWN = 8;
const HOW_TO_PLAY: Record<PackKind, string> = { words: '`/hangman category:`', riddles: '`/riddle pack:`' };

function entryCount(count: number, kind: PackKind): string {
  return counted(count, kind === 'words' ? 'word' : 'riddle');
}

export const addPack: Manage = async ({ store, workers }, serverId, { choices, files }) => {
  const file = files[String(choices.file)];
  const kind = choices.kind === 'riddles' ? 'riddles' : 'words';
  if (!file) return 'Attach the pack as `file`.';
  // Discord turns the spaces in a file's name into underscores.
  const fileName = parse(file.filename).name.replaceAll('_', ' ');
  const name = checkPackName(choices.name ?? fileName.slice(0, MAX_PACK_NAME_LENGTH));
  if (!name.ok) return name.reason;

  const bytes = await download(file);
  const pack = bytes.ok
    ? await workers.run(readPackTask, { bytes: bytes.value, filename: file.filename, kind })
    : bytes;
  if (!pack.ok) return `${literal(pack.reason)}\n-# Nothing was changed.`;

  const { entries, problems } = pack.value;
  const saved = await savePack(store, serverId, name.value, kind, entries);
  if (!saved.ok) return saved.reason;

  const report = problems.map(({ line, reason }) => `Line ${line}: ${reason}`);
  const summary = lines(
    `${saved.value.replaced ? 'Replaced' : 'Added'} **${literal(name.value)}**, with ${entryCount(entries.length, kind)}. Choose it under ${HOW_TO_PLAY[kind]}.`,
    problems.length > 0 && `**${counted(problems.length, 'problem')}:**`,
    ...report.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => literal(clipped(problem, 200))),
  );
  const fullReport = {
    kind: 'download',
    filename: 'problems.txt',
    bytes: Buffer.from(`${report.join('\n')}\n`),
  } as const;
  return { tone: 'won', parts: [summary, report.length > MAX_PROBLEMS_SHOWN ? fullReport : ''] };
};

export const showPacks: Manage = async ({ store }, serverId) => {
  const packs = await listPacks(store, serverId);
  if (packs.length === 0) return 'This server has no packs yet. Upload one with `/parlour pack add`.';
  return lines(
    `### Packs (${packs.length} of ${MAX_PACKS})`,
    ...packs.map(({ name, kind, count }) => `**${literal(name)}** · ${entryCount(count, kind)}`),
  );
};

export const dropPack: Manage = async ({ store }, serverId, { choices }) => {
  const name = packName(choices.name);
  const shown = `**${literal(clipped(name, MAX_PACK_NAME_LENGTH))}**`;
  return (await removePack(store, serverId, name))
    ? `Removed ${shown}. Games already using it can finish.`
    : `There is no pack called ${shown}.`;
};
