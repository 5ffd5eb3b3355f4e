import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { SetupError } from '../base/host.ts';
import { MAX_PACK_BYTES, type PackKind, TOO_LARGE } from '../packs/entries.ts';
import { readPack } from '../packs/read-task.ts';
import { codeOf } from '../store/errors.ts';
import { ENGLISH, translate } from '../text/catalogue.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Problems and notes go to stderr, so that `--json` can be piped. */
export async function checkPack(file: string, { kind, json }: { kind: PackKind; json?: boolean }): Promise<void> {
  const unreadable = (error: unknown): never => {
    throw new SetupError(`${file} can’t be read: ${CAUSES[codeOf(error)] ?? codeOf(error)}.`);
  };
  if ((await stat(file).catch(unreadable)).size > MAX_PACK_BYTES)
    throw new SetupError(`${file}: ${translate(TOO_LARGE, ENGLISH)}`);
  const pack = await readPack({ bytes: await readFile(file).catch(unreadable), filename: basename(file), kind });
  if (!pack.ok) throw new SetupError(`${file}: ${translate(pack, ENGLISH)}`);

  const { entries, problems, notes } = pack.value;
  for (const { line, reason } of problems) console.error(`Line ${line}: ${translate(reason, ENGLISH)}`);
  for (const note of notes) console.error(`Note: ${translate(note, ENGLISH)}`);
  console.log(
    json
      ? JSON.stringify(entries, null, 2)
      : `${file}: ${entries.length} playable, ${problems.length.toLocaleString(ENGLISH)} ${problems.length === 1 ? 'problem' : 'problems'}.`,
  );
}
