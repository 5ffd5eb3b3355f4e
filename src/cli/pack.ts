import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { counted } from '../text/markdown.ts';
import { MAX_PACK_BYTES, type PackKind } from '../packs/entries.ts';
import { readPack, TOO_LARGE } from '../packs/read/read-pack.ts';
import { SetupError } from '../base/host.ts';
import { codeOf } from '../store/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Problems go to stderr, so that `--json` can be piped. */
export async function checkPack(file: string, { kind, json }: { kind: PackKind; json?: boolean }): Promise<void> {
  const unreadable = (error: unknown): never => {
    throw new SetupError(`${file} can’t be read: ${CAUSES[codeOf(error)] ?? codeOf(error)}.`);
  };
  if ((await stat(file).catch(unreadable)).size > MAX_PACK_BYTES) throw new SetupError(`${file}: ${TOO_LARGE}`);
  const pack = readPack({ bytes: await readFile(file).catch(unreadable), filename: basename(file), kind });
  if (!pack.ok) throw new SetupError(`${file}: ${pack.reason}`);

  const { entries, problems } = pack.value;
  for (const { line, reason } of problems) console.error(`Line ${line}: ${reason}`);
  console.log(
    json
      ? JSON.stringify(entries, null, 2)
      : `${file}: ${entries.length} playable, ${counted(problems.length, 'problem')}.`,
  );
}
