/** Which games there are: those that come with Parlour, and those that a host adds. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Package, resolve as resolveExport } from 'resolve.exports';
import { slashCommandsFor } from '../../commands/index.ts';
import { SetupError } from '../base/host.ts';
import { battleships } from '../games/battleships/index.ts';
import { battleshipsLive } from '../games/battleships/live.ts';
import { hangman } from '../games/hangman/index.ts';
import { herd } from '../games/herd/index.ts';
import { herdLive } from '../games/herd/live/index.ts';
import { quiz } from '../games/quiz/index.ts';
import { riddle } from '../games/riddle/index.ts';
import { checkGame, type Game } from '../sdk/game.ts';
import type { LiveGame } from '../sdk/live.ts';
import { ENGLISH, translate } from '../text/catalogue.ts';

export const builtInGames: readonly Game[] = [hangman, battleships, riddle, herd, quiz];

/** Live play for those of these games that have it. */
export function liveGamesFor(games: readonly Game[]): LiveGame[] {
  return [...(games.includes(herd) ? [herdLive] : []), ...(games.includes(battleships) ? [battleshipsLive] : [])];
}

/** A game built on a second copy of Parlour has put its sentences where this copy can't read them. */
export function checkInstalled(game: unknown): asserts game is Game {
  checkGame(game);
  try {
    translate({ code: `${game.id}.title` }, ENGLISH);
  } catch {
    throw new SetupError(
      `The title of ${game.id} can’t be read. Make its text with \`defineText\`, from the same copy of parlour as the bot: install the two side by side.`,
    );
  }
}

/** Each source is a package's name, a package's folder or a module's file, as seen from the working folder. */
export async function loadGames(sources: readonly string[]): Promise<Game[]> {
  const games: Game[] = [];
  for (const source of sources) {
    try {
      const { default: game } = await import(locate(source));
      if (!game) throw new SetupError('It has no default export. Add `export default defineGame({ … })`.');
      checkInstalled(game);
      if (slashCommandsFor([...builtInGames, ...games]).some(({ name }) => name === game.id))
        throw new SetupError(`There is a /${game.id} already. List the game once, or give it another \`id\`.`);
      games.push(game);
    } catch (error) {
      const reason = error instanceof Error ? error.message.split('\n')[0] : String(error);
      const fix = error instanceof SetupError ? '' : ' Install and build it, or take it out of PARLOUR_GAMES.';
      throw new SetupError(
        `The game ${source} in PARLOUR_GAMES did not load: ${reason?.replace(/(?<![.])$/, '.')}${fix}`,
      );
    }
  }
  return games;
}

/** `import` can't take a folder, and would look for a package beside Parlour rather than where the host installed it. */
function locate(source: string): string {
  const isPath = /^(\.|\/|[a-z]:[\\/])/i.test(source);
  const searched = isPath ? [] : (createRequire(resolve('host.js')).resolve.paths(source) ?? []);
  const path = [...searched.map((folder) => join(folder, source)), resolve(source)].find((each) => existsSync(each));
  if (!path && !isPath) return source;
  if (!path) throw new SetupError(`There is nothing at ${resolve(source)}. Check the path.`);
  if (statSync(path).isFile()) return pathToFileURL(path).href;

  const manifestPath = join(path, 'package.json');
  const manifest: Package = existsSync(manifestPath)
    ? JSON.parse(readFileSync(manifestPath, 'utf8'))
    : { name: source };
  return pathToFileURL(join(path, resolveExport(manifest, '.')?.[0] ?? manifest.main ?? 'index.js')).href;
}
