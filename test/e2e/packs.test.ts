/** Workbooks, hidden packs and downloads, through /parlour pack. */
import { expect, test } from 'vitest';
import { openPacks } from '../../src/packs/lists.ts';
import { savePack } from '../../src/packs/shelf.ts';
import { textOf } from '../../src/testing/messages.ts';
import { workbookOf } from '../packs/workbook.ts';
import { openWorld } from '../support/open-world.ts';

const bytes = workbookOf({
  Quiz: [
    ['Question', 'A', 'B', 'Correct', 'Level'],
    ['=1+1?', 2, 3, 'A', 'easy'],
  ],
});
const add = ({ moderator }, options = {}) =>
  moderator.run('parlour pack add', { file: { filename: 'Sums.xlsx', bytes }, kind: 'riddles', ...options });

test('a workbook loads with a note on its spare column, and downloads as a CSV that loads again', async () => {
  const world = await openWorld();
  const report = textOf(await add(world));
  expect(report).toMatch(/Added \*\*sums\*\*, with 1 riddle.*ignored: Level/s);
  expect(report).not.toContain('problem');

  const download = async (name) => (await world.moderator.run('parlour pack download', { name })).attachments[0];
  const file = await download('Sums');
  expect([file.filename, String(file.bytes)]).toEqual([
    'sums.csv',
    '\ufeffriddle,answer,choice 1,choice 2\r\n"\'=1+1?",2,2,3\r\n',
  ]);
  await add(world, { file: { filename: file.filename, bytes: file.bytes }, name: 'Суммы' });
  expect(await download('суммы')).toMatchObject({ filename: 'pack.csv', bytes: file.bytes });
  expect(textOf(await world.moderator.run('parlour pack download', { name: 'none' }))).toContain('no pack called');
  expect((await world.one.run('parlour pack download', { name: 'sums' })).attachments).toEqual([]);
});

test('a hidden pack stays hidden when it is replaced, until it is shown', async () => {
  const world = await openWorld();
  const listed = async () => textOf(await world.moderator.run('parlour pack list'));
  expect(textOf(await add(world, { hidden: true }))).toContain('It is hidden');
  await add(world);
  expect(await listed()).toContain('hidden');
  await add(world, { hidden: false });
  expect(await listed()).not.toContain('hidden');
  expect(textOf(await add(world, { kind: 'words', hidden: true }))).toContain('Only a pack of riddles');
});

test('a stored riddle with an address in its text is dealt with that picture', async () => {
  const { store } = await openWorld();
  const stored = { riddle: 'Who is this? https://pictures.example/owl.png', answers: ['owl'] };
  await savePack(store, '1', 'birds', 'riddles', [stored], true);
  const list = await openPacks(store, '1').riddles('birds');
  expect(list).toMatchObject({
    isHidden: true,
    cards: [{ riddle: 'Who is this?', image: 'https://pictures.example/owl.png' }],
  });
  // Decks know a card by this text, so players aren't dealt it as new.
  expect(list.textOf(list.cards[0])).toBe(stored.riddle);
});
