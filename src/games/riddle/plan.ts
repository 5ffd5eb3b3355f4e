import type { Plan, StartRequest, Table } from '../../engine/ui.ts';
import { bundledRiddles } from '../../packs/bundled.ts';
import { type CardList, deal } from '../../packs/decks.ts';
import type { RiddleEntry } from '../../packs/entries.ts';
import { loadPack, packName } from '../../packs/shelf.ts';
import { ok, type Result, refuse } from '../../sdk/pure.ts';
import { clipped, literal } from '../../text/markdown.ts';
import type { Options } from './rules.ts';

export const BUNDLED_LIST_ID = 'riddles';
export const MAX_TRIES = 3;
const RIDDLES_IN_A_GAME = 5;

export async function plan({ choices }: StartRequest, table: Table): Promise<Result<Plan<Options>>> {
  const mode = choices.mode ?? 'run';
  const tries = Number(choices.tries ?? 1);
  if (mode !== 'run' && mode !== 'race') return refuse('The modes are `run` and `race`.');
  if (mode === 'race' && choices.tries !== undefined)
    return refuse('A race always gives three tries, so leave out `tries`.');
  if (mode === 'race' && choices.private) return refuse('A race is for the whole channel, so it can’t be `private`.');
  if (!Number.isInteger(tries) || tries < 1 || tries > MAX_TRIES)
    return refuse(`\`tries\` goes from 1 to ${MAX_TRIES}.`);

  const list = await findRiddles(table, choices.pack === undefined ? null : packName(choices.pack));
  if (!list.ok) return list;
  const { cards: riddles, allNew } = await deal(table, list.value, {
    count: RIDDLES_IN_A_GAME,
    shared: mode === 'race',
  });
  const bundled = list.value.serverId === null;
  const options: Options =
    mode === 'race'
      ? { mode, riddles, bundled }
      : { mode, riddles, bundled, tries, ranked: bundled && allNew && tries === 1 };
  return ok({ options, mode, seating: mode === 'race' ? 'shared' : 'personal', intro: 'always' });
}

async function findRiddles({ tx, serverId }: Table, pack: string | null): Promise<Result<CardList<RiddleEntry>>> {
  const textOf = ({ riddle }: RiddleEntry) => riddle;
  if (pack === null) return ok({ id: BUNDLED_LIST_ID, cards: bundledRiddles(), serverId: null, textOf });
  const cards = await loadPack(tx, serverId, 'riddles', pack);
  if (!cards) return refuse(`There is no riddle pack called **${literal(clipped(pack, 50))}** here.`);
  return ok({ id: `riddles/${serverId}/${pack}`, cards, serverId, textOf });
}
