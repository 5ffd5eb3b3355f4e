/** Saves what this version stores and offers in test/fixtures/NAME, for every later version to be tested against. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../src/paths.ts';
import { backup } from '../src/store/backup.ts';
import { openBackend } from '../src/store/open.ts';
import { buttonId } from '../src/testing/messages.ts';
import * as play from '../test/support/playing.ts';
import { extraChannels, offeredBy, offeredToHosts, shownIn } from '../test/support/release.ts';
import { makeCommunity } from '../test/support/release-community.ts';
import { currentDeclarations } from '../test/support/release-types.ts';
import { World } from '../test/support/world.ts';

const folder = packagePath(`test/fixtures/${process.argv[2] ?? ''}`);
if (!process.argv[2] || existsSync(folder)) throw new Error('Name a fixture that does not exist yet.');
mkdirSync(folder, { recursive: true });
const url = `sqlite://${folder}/parlour.sqlite`;
const world = await World.open({ backend: await openBackend(url) });
const { one, two, three, moderator } = world;
const [second, third] = extraChannels(world);
const community = await makeCommunity(world);
// Before its mode is turned off.
const challenge = await one.in(second).runWithForm('hangman', { mode: 'challenge' }, 'lantern');

await moderator.run('parlour pack add', {
  file: { filename: 'rivers.csv', bytes: Buffer.from('Nile') },
  kind: 'words',
});
await moderator.run('parlour mode', { mode: 'hangman challenge', enabled: false });
await moderator.run('parlour announce', { channel: world.channel });
await one.press(await one.run('me'), 'Turn reminder on');

// A finished game for every board.
await play.solveWord(world, one, await one.run('hangman'), 2);
const run = await two.run('hangman', { mode: 'levels' });
await play.solveWord(world, two, run, 1);
await two.giveUp(run);
const solo = await play.begin(one, 'battleships');
await play.fire(one, solo, (await play.secretFleet(world, solo)).ships);
await two.giveUp((await play.startDuel(world, one, two)).game);
await play.answerRiddles(world, one, await play.begin(one, 'riddle'), { right: 4 });
await play.herdFlock(world, one, await play.begin(one, 'herd'));
await play.solveWord(world, one, await one.press(await one.run('daily'), 'Play word'));

// An open game of every mode and every daily puzzle, each with a press that makes its next move.
const duel = await play.startDuel(world, one, two);
await duel.first.player.press(duel.game, 'C');
const fleet = await play.begin(two, 'battleships');
await two.press(fleet, 'B');
const race = await play.begin(two.in(second), 'riddle', { mode: 'race' });
await three.type(race, 'Answer', 'zzyzx');
await one.type(race, 'Answer', await play.secretAnswer(world, race));
const daily = async (label: string) => three.press(await three.run('daily'), label);
const dailyFleet = await one.press(await one.run('daily'), 'Play fleet');
await one.press(dailyFleet, 'A');
await three.in(third).run('hangman');

const presses = [
  [two, await two.run('hangman'), 'E'],
  [one, await one.run('hangman', { mode: 'levels', category: 'rivers' }), 'N'],
  [two, challenge, 'E'],
  [two, await two.in(second).run('hangman', { private: true }), 'E'],
  [three, await three.in(third).run('hangman'), 'Start over'],
  [two, fleet, '2'],
  [duel.first.player, duel.game, '3'],
  [two, await one.in(second).run('battleships', { opponent: two.user }), 'Accept'],
  [three, await play.begin(three, 'battleships', { mode: 'computer' }), 'Ready'],
  [one, await play.begin(one, 'riddle'), 'Skip'],
  [two, race, 'Answer'],
  [two, await play.begin(two, 'herd'), 'Wait'],
  [three, await daily('Play word'), 'E'],
  [three, await daily('Play riddle'), 'Start'],
  [three, await daily('Play herding field'), 'Start'],
  [one, dailyFleet, '1'],
  [two, await play.begin(one, 'quiz', { questions: 2 }), 'A'],
  [two, await two.in(third).run('hangman', { language: 'ru', private: true }), 'А'],
].map(([player, message, label]) => ({
  player: player.id,
  message: { ...message, attachments: [] },
  id: buttonId(message, label),
}));

const release = {
  now: world.now,
  offered: [...offeredBy(world), ...offeredToHosts()],
  shown: await shownIn(world),
  presses,
  community,
};
await world.close();
await world.backend.close();
await backup(url, `${folder}/backup.jsonl`);
writeFileSync(`${folder}/release.json`, `${JSON.stringify(release)}\n`);

const examples = ['attach', 'four-in-a-row']
  .flatMap((name) => readdirSync(packagePath(`examples/${name}/src`)).map((file) => `examples/${name}/src/${file}`))
  .map((path) => [path, readFileSync(packagePath(path), 'utf8')]);
const types = { declarations: currentDeclarations(), examples: Object.fromEntries(examples) };
writeFileSync(`${folder}/types.json`, `${JSON.stringify(types, null, 1)}\n`);
