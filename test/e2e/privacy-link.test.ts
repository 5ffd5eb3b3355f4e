import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/app/config.ts';
import { textOf } from '../../src/testing/messages.ts';
import { World } from '../support/world.ts';

test.each([
  [undefined, undefined, undefined],
  ['https://example.com/portal', undefined, 'https://example.com/portal'],
  ['https://example.com/portal', 'https://example.com/our_own_(1)', 'https://example.com/our_own_%281%29'],
])('with %s in the portal and PRIVACY_URL %s, /help links to %s', async (inPortal, PRIVACY_URL, linked) => {
  const world = await World.open({ starts: false });
  onTestFinished(() => world.close());
  world.discord.portal.privacy_policy_url = inPortal;
  await world.startBot({ PRIVACY_URL });
  expect(/\[privacy policy]\((.*?)\)/.exec(textOf(await world.one.run('help')))?.[1]).toBe(linked);
});

test('PRIVACY_URL must be a web address', () => {
  expect(() => readConfig({ PRIVACY_URL: 'example.com/privacy' })).toThrow('PRIVACY_URL must be an http');
});
