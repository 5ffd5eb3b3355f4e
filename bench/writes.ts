/** Bytes committed and kept: keys, index entries and text. */
import { printTable, whole } from './support/report.ts';
import { bytesKept, bytesOfAnswer, bytesOfBattle, MAX_BATTLE_BYTES, MAX_KEPT_BYTES } from './support/sizes.ts';

const GAMES_EACH = 3;

const rows: string[][] = [];
for (const mode of ['solo', 'computer'] as const) {
  rows.push([`Written by 45 shots of battleships ${mode}`, whole(await bytesOfBattle(mode)), whole(MAX_BATTLE_BYTES)]);
}
for (const players of [10, 200, 1000]) {
  rows.push([`Written by an answer in a race of ${whole(players)}`, whole(await bytesOfAnswer(players)), 'No growth']);
}
const { modes, mean } = await bytesKept(GAMES_EACH);
for (const [mode, bytes] of Object.entries(modes)) rows.push([`Kept by ${mode}`, whole(bytes), '']);
rows.push([`Kept by a finished game, over ${GAMES_EACH} of each mode`, whole(mean), whole(MAX_KEPT_BYTES)]);
printTable(['Bytes', 'Measured', 'Target'], rows);
