import type { ChatInputCommandInteraction } from 'discord.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { button, many, option, type Rig, row, startRig, text, v2 } from './rig.ts';

let rig: Rig;
beforeAll(async () => {
  rig = await startRig();
});
afterAll(() => rig.close());

const x = (length: number) => 'x'.repeat(length);
const buttons = (count: number, prefix = 'b') => many(count, (index) => button(`${prefix}${index}`));
const options = (count: number) => many(count, (index) => ({ label: `${index}`, value: `${index}` }));
const select = (more = {}) => ({ type: 3, custom_id: 's', options: options(2), ...more });
const container = (...components: object[]) => ({ type: 17, components });
const gallery = (count: number, more = {}) => ({
  type: 12,
  items: many(count, () => ({ media: { url: 'attachment://a.png' }, ...more })),
});
const file = (name = 'a.png', size = 1) => ({ name, data: Buffer.alloc(size) });
const MIB = 2 ** 20;

async function expectBreach(request: Promise<unknown>, code = 50035) {
  const before = rig.discord.breaches.length;
  await expect(request).rejects.toMatchObject({ code });
  expect(rig.discord.breaches.slice(before)).toMatchObject([{ code }]);
}

/** A rule, its limit, and a body of any size. */
type Limit<Body = object> = [rule: string, limit: number, make: (size: number) => Body];

describe('a message', () => {
  test.each<Limit>([
    [
      'components in all, nested ones included',
      40,
      (size) =>
        v2(
          container(
            row(...buttons(5)),
            { type: 9, components: [text('a')], accessory: button('z') },
            ...many(size - 10, () => text('a')),
          ),
        ),
    ],
    ['characters in a text display', 4000, (size) => v2(text(x(size)))],
    ['characters over all text displays', 4000, (size) => v2(text(x(2000)), container(text(x(size - 2000))))],
    ['buttons in a row', 5, (size) => v2(row(...buttons(size)))],
    ['characters in a custom_id', 100, (size) => v2(row(button(x(size))))],
    ['characters in a label', 80, (size) => v2(row(button('a', { label: x(size) })))],
    [
      'characters in a link',
      512,
      (size) => v2(row({ type: 2, style: 5, label: 'a', url: `https://example.com/${x(size - 20)}` })),
    ],
    ['select options', 25, (size) => v2(row(select({ options: options(size) })))],
    [
      'characters in an option',
      100,
      (size) => v2(row(select({ options: [{ label: 'a', value: 'a', description: x(size) }] }))),
    ],
    ['characters in a placeholder', 150, (size) => v2(row(select({ placeholder: x(size) })))],
    ['picks from two options', 2, (size) => v2(row(select({ max_values: size })))],
    [
      'texts in a section',
      3,
      (size) => v2({ type: 9, components: many(size, () => text('a')), accessory: button('a') }),
    ],
    ['pictures in a gallery', 10, (size) => v2(gallery(size))],
    ['characters of alt text', 1024, (size) => v2(gallery(1, { description: x(size) }))],
    ['steps of separator spacing', 2, (size) => v2({ type: 14, spacing: size })],
    ['legacy rows', 5, (size) => ({ components: many(size, (index) => row(button(`${index}`))) })],
    ['characters of content', 2000, (size) => ({ content: x(size) })],
    ['embeds', 10, (size) => ({ embeds: many(size, () => ({ title: 'a' })) })],
    ['characters in an embed title', 256, (size) => ({ embeds: [{ title: x(size) }] })],
    ['embed fields', 25, (size) => ({ embeds: [{ fields: many(size, () => ({ name: 'a', value: 'a' })) }] })],
    [
      'characters over all embeds',
      6000,
      (size) => ({ embeds: [{ description: x(4000) }, { description: x(size - 4000) }] }),
    ],
    ['characters in a nonce', 25, (size) => ({ content: 'a', nonce: x(size) })],
  ])('holds only so many %s: %i', async (_rule, limit, make) => {
    await rig.send(make(limit), [file()]);
    await expectBreach(rig.send(make(limit + 1), [file()]));
  });

  test.each<[string, object, number?]>([
    ['nothing in it', {}, 50006],
    ['no components under V2', v2(), 50006],
    ['a repeated custom_id', v2(row(button('a')), container(row(button('a'))))],
    ['a repeated numeric id', v2({ ...text('a'), id: 3 }, { ...text('b'), id: 3 })],
    ['a repeated option value', v2(row(select({ options: [...options(1), ...options(1)] })))],
    ['content under V2', { ...v2(text('a')), content: 'a' }],
    ['embeds under V2', { ...v2(text('a')), embeds: [{ title: 'a' }] }],
    ['stickers under V2', { ...v2(text('a')), sticker_ids: ['1'] }],
    ['a text display without V2', { components: [text('a')] }],
    ['blank text', v2(text(' '))],
    ['an empty row', v2(row())],
    ['a nested container', v2(container(container(text('a'))))],
    ['a button outside a row', v2(button('a'))],
    ['a select beside a button', v2(row(select(), button('a')))],
    ['a section with no accessory', v2({ type: 9, components: [text('a')] })],
    ['a link with a custom_id', v2(row(button('a', { style: 5, url: 'https://example.com' })))],
    ['a button with no custom_id', v2(row(button('a', { custom_id: undefined })))],
    ['a button with no label', v2(row(button('a', { label: undefined })))],
    ['a symbol that is no emoji', v2(row(button('a', { emoji: { name: '✓' } })))],
    ['a dangling attachment://', v2(gallery(1))],
    ['a dangling attachment:// in an embed', { embeds: [{ image: { url: 'attachment://a.png' } }] }],
    ['a file component with a web address', v2({ type: 13, file: { url: 'https://example.com/a.txt' } })],
    ['an attachment that was not uploaded', { content: 'a', attachments: [{ id: '0' }] }],
    ['users both parsed and listed', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
    ['the ephemeral flag in a channel', { content: 'a', flags: 64 }],
  ])('is refused with %s', (_rule, body, code) => expectBreach(rig.send(body), code));

  test.each(['🐑', '▶️', '▶', '1️⃣', '🇦', '🐕‍🦺'])('takes the emoji %s', async (name) => {
    expect((await rig.send(v2(row(button('a', { emoji: { name } }))))).components).toHaveLength(1);
  });

  test.each([
    ['11 files', () => many(11, () => file()), 30015],
    ['a file over 10 MiB', () => [file('a.png', 10 * MIB + 1)], 50045],
    ['over 25 MiB in all', () => many(3, () => file('a.png', 9 * MIB)), 40005],
  ])('is refused with %s', (_rule, files, code) => expectBreach(rig.send({}, files()), code));

  test('loses the reference to a file whose name is rewritten', () =>
    expectBreach(rig.send(v2({ type: 13, file: { url: 'attachment://é.txt' } }), [file('é.txt')])));

  test('keeps, appends and clears files as an edit lists them', async () => {
    const message = await rig.send({ content: 'a' }, [file('a.png')]);
    const edit = async (body: object, files = []) => {
      await rig.client.rest.patch(`/channels/${rig.channel.id}/messages/${message.id}`, { body, files });
      return message.attachments.map(({ filename }) => filename);
    };
    expect(await edit({ content: 'b' })).toEqual(['a.png']);
    expect(await edit({}, [file('b.png')])).toEqual(['a.png', 'b.png']);
    expect(await edit({ attachments: [{ id: message.attachments[1].id }, { id: 0 }] }, [file('c.png')])).toEqual([
      'b.png',
      'c.png',
    ]);
    expect(await edit({ attachments: [] })).toEqual([]);
  });

  test('is sent once for an enforced nonce', async () => {
    const body = { content: 'a', nonce: 'once', enforce_nonce: true };
    expect(await rig.send(body)).toBe(await rig.send(body));
  });

  test('is forgotten, longest untouched first, once the files kept pass their bound', async () => {
    const { discord, client, channel, send, close } = await startRig({ keptBytes: 2.5 * MIB });
    onTestFinished(close);
    const [first, second, third] = await Promise.all(many(3, () => send({ content: 'a' })));
    for (const { id } of [second, first, third]) {
      await client.rest.patch(`/channels/${channel.id}/messages/${id}`, { body: {}, files: [file('a.png', MIB)] });
    }
    expect(discord.messages(channel)).toEqual([first, third]);
    expect(second).toMatchObject({ deleted: true, attachments: [] });
  });
});

describe('a modal', () => {
  const input = (more = {}) => ({ type: 4, style: 1, custom_id: 'a', ...more });
  const label = (component: object, more = {}) => ({ type: 18, label: 'a', component, ...more });
  const holding = (...components: object[]) => ({ components });
  async function open(more: object) {
    const { interaction } = await rig.hear<ChatInputCommandInteraction>(
      rig.discord.command(rig.user, rig.channel, 'play'),
    );
    const data = { custom_id: 'm', title: 'Title', components: [label(input())], ...more };
    await rig.client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, {
      body: { type: 9, data },
    });
  }

  test.each<Limit>([
    ['characters in its title', 45, (size) => ({ title: x(size) })],
    ['characters in its custom_id', 100, (size) => ({ custom_id: x(size) })],
    ['items', 5, (size) => holding(...many(size, (index) => label(input({ custom_id: `${index}` }))))],
    ['characters in a label', 45, (size) => holding(label(input(), { label: x(size) }))],
    ['characters in a legacy label', 45, (size) => holding(row(input({ label: x(size) })))],
    ['characters in a description', 100, (size) => holding(label(input(), { description: x(size) }))],
    ['characters in a placeholder', 100, (size) => holding(label(input({ placeholder: x(size) })))],
    ['characters of input', 4000, (size) => holding(label(input({ max_length: size })))],
    ['characters of prefill', 4000, (size) => holding(label(input({ value: x(size) })))],
    ['uploads', 10, (size) => holding(label({ type: 19, custom_id: 'a', max_values: size }))],
    ['radio options', 10, (size) => holding(label({ type: 21, custom_id: 'a', options: options(size) }))],
    ['checkboxes', 10, (size) => holding(label({ type: 22, custom_id: 'a', options: options(size) }))],
  ])('holds only so many %s: %i', async (_rule, limit, make) => {
    await open(make(limit));
    await expectBreach(open(make(limit + 1)));
  });

  test.each<[string, object]>([
    ['no items', holding()],
    ['a button', holding(row(button('a')))],
    ['a repeated custom_id', holding(label(input()), label(input()))],
    ['a disabled select', holding(label(select({ disabled: true })))],
    ['a required select of no picks', holding(label(select({ min_values: 0 })))],
    ['an input labelled twice', holding(label(input({ label: 'a' })))],
    ['a lone radio option', holding(label({ type: 21, custom_id: 'a', options: options(1) }))],
  ])('is refused with %s', (_rule, more) => expectBreach(open(more)));
});

describe('a command', () => {
  const command = (more = {}) => ({ name: 'a', description: 'a', ...more });
  const taking = (...options: object[]) => [command({ options })];
  const choices = (count: number, length = 1) => many(count, (index) => ({ name: x(length), value: `${index}` }));
  const route = () => `/applications/${rig.discord.applicationId}/guilds/${rig.server.id}/commands` as const;
  const put = (body: object[]) => rig.client.rest.put(route(), { body });

  test.each<Limit<object[]>>([
    ['characters in its name', 32, (size) => [command({ name: x(size) })]],
    ['characters in its description', 100, (size) => [command({ description: x(size) })]],
    ['options', 25, (size) => taking(...many(size, (index) => option(3, `o${index}`)))],
    ['choices', 25, (size) => taking(option(3, 'a', { choices: choices(size) }))],
    ['characters in a choice', 100, (size) => taking(option(3, 'a', { choices: choices(1, size) }))],
    [
      'options of 2,500 characters',
      3,
      (size) => taking(...many(size, (index) => option(3, `o${index}`, { choices: choices(25, 100) }))),
    ],
  ])('holds only so many %s: %i', async (_rule, limit, make) => {
    await put(make(limit));
    await expectBreach(put(make(limit + 1)));
  });

  test.each<[string, object[], number?]>([
    ['a capital', [command({ name: 'Play' })]],
    ['a space', taking(option(3, 'a b'))],
    ['no description', [command({ description: '' })]],
    ['a repeated name', [command(), command()]],
    ['a repeated option', taking(option(3, 'a'), option(4, 'a'))],
    ['a required option last', taking(option(3, 'a'), option(3, 'b', { required: true }))],
    ['choices and autocomplete', taking(option(3, 'a', { choices: choices(1), autocomplete: true }))],
    ['a text choice for a number', taking(option(4, 'a', { choices: choices(1) }))],
    ['a subcommand beside an option', taking(option(1, 'a'), option(3, 'b'))],
    ['a group in a group', taking(option(2, 'a', { options: [option(2, 'b')] }))],
    ['100 others', many(101, (index) => command({ name: `c${index}` })), 30032],
  ])('is refused with %s', (_rule, body, code) => expectBreach(put(body), code));

  test('keeps its id when replaced, and comes back with Discord’s defaults', async () => {
    const [{ id }] = (await put([command()])) as [{ id: string }];
    await put(taking(option(3, 'a', { required: false })));
    const [stored] = (await rig.client.rest.get(route())) as [{ options: object[] }];
    expect(stored).toMatchObject({ id, type: 1, guild_id: rig.server.id, nsfw: false });
    expect(stored.options).toStrictEqual([option(3, 'a')]);
    expect((await rig.client.application.commands.fetch()).map(({ name }) => name)).toEqual(['play', 'admin']);
  });

  test('cannot displace the entry point', async () => {
    await put([command({ type: 4, name: 'launch', handler: 2 })]);
    await expectBreach(put([command()]), 50240);
  });
});
