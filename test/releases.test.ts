/** Each released format opens whole, and play goes on from the buttons that it sent. */
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../src/paths.ts';
import { restore } from '../src/store/restore.ts';
import { textOf } from '../src/testing/messages.ts';
import { contentsOf, DATABASES, newUrl, open } from './store/fixtures.ts';
import { openWorld } from './support/open-world.ts';
import { offeredBy, shownIn } from './support/release.ts';

describe.each(readdirSync(packagePath('test/fixtures')))('format %s', (name) => {
  const path = (file) => packagePath(`test/fixtures/${name}/${file}`);
  const release = JSON.parse(readFileSync(path('release.json'), 'utf8'));
  const { records } = JSON.parse(readFileSync(path('backup.jsonl'), 'utf8').trimEnd().split('\n').at(-1));

  test.each([
    ['database', 'sqlite', (url) => copyFileSync(path('parlour.sqlite'), url.replace('sqlite://', ''))],
    ...DATABASES.map((kind) => ['backup', kind, (url) => restore(url, path('backup.jsonl'))]),
  ])('its %s, in %s', async (_, kind, load) => {
    const url = await newUrl(kind);
    await load(url);
    const { backend } = await open(url);
    expect(await contentsOf(backend)).toHaveLength(records);

    const world = await openWorld({ backend });
    const { one, two, three, moderator } = world;
    // Later, so that no interaction's id repeats one in the fixture.
    world.now = release.now + 1;
    expect(offeredBy(world)).toEqual(expect.arrayContaining(release.offered));
    const { exportedAt, ...exported } = release.shown.exported;
    expect(await shownIn(world)).toMatchObject({ boards: release.shown.boards, exported });
    expect(textOf(await moderator.run('parlour settings'))).toContain('hangman challenge');
    expect(await one.suggestions('hangman', 'category', 'riv')).toEqual(['rivers']);

    for (const { player, message, id } of release.presses) {
      const before = await world.session(message);
      await [one, two, three].find((each) => each.id === player).pressId(world.discord.restoreMessage(message), id);
      expect((await world.session(message)).log.length, id).toBeGreaterThan(before.log.length);
      expect(world.discord.message(message.id).edits, id).toBeGreaterThan(message.edits);
    }
  });
});
