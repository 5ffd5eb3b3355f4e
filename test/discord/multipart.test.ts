import { expect, test } from 'vitest';
import { requestWith } from '../../src/discord/multipart.ts';

test('Node’s own parser reads the JSON and every byte of each file', async () => {
  const json = { content: 'café\r\n--🐑' };
  const files = [
    { name: 'picture-1.png', type: 'image/png', bytes: Uint8Array.from({ length: 256 }, (_, byte) => byte) },
    { name: 'problems.txt', type: 'text/plain', bytes: Uint8Array.of(13, 10, 45, 45) },
  ];
  const { body, headers } = requestWith(json, files);
  const form = await new Response(body, { headers }).formData();
  expect(JSON.parse(form.get('payload_json'))).toEqual(json);
  for (const [index, file] of files.entries()) {
    const read = form.get(`files[${index}]`);
    expect({ name: read.name, type: read.type, bytes: new Uint8Array(await read.arrayBuffer()) }).toEqual(file);
  }
});
