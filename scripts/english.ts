/** Everything that there is to translate, gathered from the source. */
import { readdirSync, readFileSync } from 'node:fs';
import { slashCommandsFor } from '../commands/index.ts';
import { builtInGames, liveGamesFor } from '../src/app/games.ts';
import { streakBoard } from '../src/competitions/daily.ts';
import { bundledWords } from '../src/packs/bundled.ts';
import { packagePath } from '../src/paths.ts';
import { Boards } from '../src/scores/boards.ts';
import { allCatalogues, ENGLISH, NAMES } from '../src/text/catalogue.ts';
import type { Translations } from '../src/text/translations.ts';

interface Entry {
  name: string;
  value?: unknown;
  options?: Entry[];
  choices?: Entry[];
}

/** A choice that is shown as anything but its value is worded by a catalogue already. */
function namesIn({ name, value = name, options = [], choices = [] }: Entry): string[] {
  const own = name === value && /\p{L}/u.test(name) ? name.split(' ') : [];
  return [...own, ...[...options, ...choices].flatMap(namesIn)];
}

export async function collectEnglish(): Promise<Translations> {
  const sources = ['src', 'commands']
    .flatMap((root) =>
      readdirSync(packagePath(root), { recursive: true }).map((file) => packagePath(`${root}/${file}`)),
    )
    .filter((path) => path.endsWith('.ts') && /= defineText\(/.test(readFileSync(path, 'utf8')));
  for (const path of sources) await import(path);

  const liveGames = liveGamesFor(builtInGames);
  const played = new Set([...builtInGames, ...liveGames.map(({ game }) => game)]);
  const boards = new Boards([...[...played].flatMap((game) => game.boards ?? []), streakBoard]);
  const commands = slashCommandsFor(builtInGames, liveGames).map((command) =>
    command.define({ games: builtInGames, boards, locale: ENGLISH }).setName(command.name).toJSON(),
  );
  const modes = [...played].flatMap((game) => Object.keys(game.modes));
  const names = [...commands.flatMap(namesIn), ...modes, ...bundledWords().keys()].sort();
  const catalogues = [...allCatalogues()].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    [NAMES]: Object.fromEntries(names.map((name) => [name, name])),
    ...Object.fromEntries(catalogues.map(([name, { english }]) => [name, english])),
  };
}
