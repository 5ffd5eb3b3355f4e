/** Keeps the stand-in's chat in a file. The bot's database outlives a restart, and names its messages and tokens. */
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { SECOND } from '../base/time.ts';
import type { SavedChat, StandIn } from '../testing/discord/stand-in.ts';

const KEPT_BYTES = 16 * 2 ** 20;
const SAVE_AFTER_MS = SECOND;
/** Starts the checksum. Raise it when `SavedChat` changes shape, so that older files count as unreadable. */
const FORMAT = 1;
const CHECKSUM_BYTES = 4;

function encode(chat: SavedChat): Buffer {
  const body = serialize(chat);
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(body, FORMAT));
  return Buffer.concat([checksum, body]);
}

function decode(file: Buffer): SavedChat {
  const body = file.subarray(CHECKSUM_BYTES);
  if (body.length === 0 || file.readUInt32BE() !== crc32(body, FORMAT))
    throw new Error('it is damaged, or from another version');
  return deserialize(body);
}

/** Loads the file, and saves it soon after each change. Gives a function that saves it for the last time. */
export async function keepChat(
  discord: StandIn,
  path: string,
  warn: (line: string) => void,
): Promise<() => Promise<void>> {
  try {
    discord.restoreChat(decode(await readFile(path)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ENOENT' && code !== 'ENOTDIR')
      warn(`The chat starts empty, since ${path} can’t be read: ${message}. Games and scores are kept.`);
  }

  let timer: NodeJS.Timeout | undefined;
  let saving = Promise.resolve();
  let hasFailed = false;
  async function write() {
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(`${path}.tmp`, encode(discord.saveChat(KEPT_BYTES)), { mode: 0o600 });
      await rename(`${path}.tmp`, path);
      hasFailed = false;
    } catch (error) {
      if (!hasFailed) warn(`The chat could not be saved to ${path}: ${(error as Error).message}`);
      hasFailed = true;
    }
  }
  function save() {
    clearTimeout(timer);
    timer = undefined;
    saving = saving.then(write);
    return saving;
  }
  const saveSoon = () => {
    timer ??= setTimeout(save, SAVE_AFTER_MS);
  };
  // A request can make a token usable without changing any message.
  discord.on('message', saveSoon).on('request', saveSoon).on('server', saveSoon);
  return () => {
    discord.off('message', saveSoon).off('request', saveSoon).off('server', saveSoon);
    return timer ? save() : saving;
  };
}
