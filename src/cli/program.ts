import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { type Config, readConfig } from '../app/config.ts';
import { SetupError } from '../base/host.ts';
import { packagePath } from '../paths.ts';
import { NewerDataError, StoreError } from '../store/errors.ts';
import { readEnvironment } from './env-file.ts';
import type { CheckOptions } from './pack.ts';

const NO_TOKEN = `No DISCORD_TOKEN is set, so this is the playground: the real bot, played in your browser.
For Discord, make an application at https://discord.com/developers/applications, copy the token
from its Bot page, and put DISCORD_TOKEN=that-token in a file called .env.
`;

const running = () => import('./run.ts');

function loadConfig(): Config {
  return readConfig(readEnvironment());
}

/** Each command loads only what it needs, so that checking a pack doesn't wait for discord.js. */
export function createProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const copying = () => import('./copy.ts');
  const program = new Command('parlour')
    .description(description)
    .version(version)
    .helpCommand(true)
    .showHelpAfterError();

  program
    .command('start')
    .description('connect to Discord')
    .action(async () => (await running()).runOnDiscord(loadConfig()));
  program
    .command('playground')
    .description('play in a browser, against a local stand-in for Discord')
    .action(async () => (await running()).runPlayground(loadConfig()));
  program
    .command('doctor')
    .description('check the token, the portal’s settings, the store and this machine')
    .option('--channel <id>', 'also post, edit and delete real messages in this channel')
    .action(async ({ channel }: { channel?: string }) =>
      (await import('./doctor/index.ts')).runDoctor(loadConfig(), version, channel),
    );
  program
    .command('pack')
    .description('work with word and riddle packs')
    .command('check <file>')
    .description('read a pack as an upload would')
    .addOption(new Option('--kind <kind>', 'what it holds').choices(['words', 'riddles']).makeOptionMandatory())
    .option('--language <code>', 'its language, such as de; found from the file if left out')
    .option('--json', 'print the entries as an array')
    .action(async (file: string, options: CheckOptions) => (await import('./pack.ts')).checkPack(file, options));
  program
    .command('backup <file>')
    .description('save everything stored, as JSON Lines; safe while the bot runs')
    .option('--force', 'replace the file even if it holds far more than the store')
    .action(async (file: string, options: { force?: boolean }) =>
      (await copying()).backUp(loadConfig(), file, options),
    );
  program
    .command('restore <file>')
    .description('load a backup into an empty store')
    .action(async (file: string) => (await copying()).restoreFrom(loadConfig(), file));
  const global = program.command('global').description('decide who may be on the global boards');
  global
    .command('remove <user-id>')
    .description('take a player off, and keep them off; safe while the bot runs')
    .action(async (player: string) => (await import('./global.ts')).removeFromGlobal(loadConfig(), player));
  global
    .command('allow <user-id>')
    .description('let a removed player join again')
    .action(async (player: string) => (await import('./global.ts')).allowOnGlobal(loadConfig(), player));
  return program;
}

async function runByToken(): Promise<void> {
  const config = loadConfig();
  if (!config.token) console.log(NO_TOKEN);
  await (await running())[config.token ? 'runOnDiscord' : 'runPlayground'](config);
}

export async function main(argv: string[]): Promise<void> {
  try {
    await (argv.length > 2 ? createProgram().parseAsync(argv) : runByToken());
  } catch (error) {
    const isForTheHost = error instanceof SetupError || error instanceof StoreError || error instanceof NewerDataError;
    // Only the stack, since an error's other fields may hold a request and its token.
    console.error(isForTheHost ? error.message : error instanceof Error ? error.stack : error);
    process.exit(1);
  }
}
