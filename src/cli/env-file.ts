import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { SetupError } from '../base/host.ts';
import { encodingOf } from '../store/encoding.ts';
import { codeOf } from '../store/errors.ts';

type Variables = Record<string, string | undefined>;

/** The environment wins over `.env`, except where it is empty. */
export function readEnvironment(): Variables {
  const filled = Object.entries(process.env).filter(([, value]) => value?.trim());
  return { ...parseEnvFile(readEnvFile()), ...Object.fromEntries(filled) };
}

/** A line at a time, because `parseEnv` joins a line it can't read to the next one, and so loses that setting. */
export function parseEnvFile(bytes: Uint8Array): Variables {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const variables: Variables = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [, name, value] = /^\s*(?:export\s+)?([\w.-]+)\s*=\s*(.*)$/.exec(line) ?? [];
    // The line is not repeated, as it may be the token.
    if (!name) throw new SetupError(`Line ${index + 1} of .env must look like NAME=value, or start with #.`);
    Object.assign(variables, parseEnv(`${name}=${value}\n`));
  }
  return variables;
}

function readEnvFile(): Uint8Array {
  try {
    return readFileSync('.env');
  } catch (error) {
    if (codeOf(error) !== 'ENOENT')
      throw new SetupError(`.env can’t be read (${codeOf(error)}). Make it a file that this user may read.`);
    if (existsSync('.env.txt')) console.error('.env.txt is not read. Rename it to .env, with no extension.');
    return new Uint8Array();
  }
}
