import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { SetupError } from '../base/host.ts';
import { MAX_PACK_BYTES, type PackKind, TOO_LARGE } from '../packs/entries.ts';
import { checkLanguage } from '../packs/read/settings.ts';
import { readPack } from '../packs/read-task.ts';
import { codeOf } from '../store/errors.ts';
import { PACK_LANGUAGE_NAMES } from '../text/alphabets.ts';
import { ENGLISH, translate } from '../text/catalogue.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export interface CheckOptions {
  kind: PackKind;
  json?: boolean;
  language?: string;
}

/** Problems and notes go to stderr, so that `--json` can be piped. */
export async function checkPack(file: string, { kind, json, language: typed }: CheckOptions): Promise<void> {
  const given = typed === undefined ? undefined : checkLanguage(typed);
  if (given && !given.ok) throw new SetupError(translate(given, ENGLISH));
  const unreadable = (error: unknown): never => {
    throw new SetupError(`${file} can’t be read: ${CAUSES[codeOf(error)] ?? codeOf(error)}.`);
  };
  if ((await stat(file).catch(unreadable)).size > MAX_PACK_BYTES)
    throw new SetupError(`${file}: ${translate(TOO_LARGE, ENGLISH)}`);
  const bytes = await readFile(file).catch(unreadable);
  const pack = await readPack({ bytes, filename: basename(file), kind, language: given?.value });
  if (!pack.ok) throw new SetupError(`${file}: ${translate(pack, ENGLISH)}`);

  const { entries, problems, notes, settings } = pack.value;
  for (const { line, reason } of problems) console.error(`Line ${line}: ${translate(reason, ENGLISH)}`);
  for (const note of notes) console.error(`Note: ${translate(note, ENGLISH)}`);
  if (!given && settings.language !== 'en')
    console.error(
      `Note: The language is ${PACK_LANGUAGE_NAMES[settings.language]}. If that is wrong, give --language.`,
    );
  console.log(
    json
      ? JSON.stringify(entries, null, 2)
      : `${file}: ${entries.length} playable, ${problems.length.toLocaleString(ENGLISH)} ${problems.length === 1 ? 'problem' : 'problems'}.`,
  );
}
