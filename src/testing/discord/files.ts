import { extname } from 'node:path';
import type { MessageBody } from './limits/message.ts';
import type { Attachment, Upload } from './model.ts';
import { demand } from './refusal.ts';

/** A part of a multipart request: `files[slot]`. */
export interface SentFile extends Upload {
  slot: string;
}

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.json': 'application/json',
  '.csv': 'text/csv',
  '.txt': 'text/plain',
};

export function contentTypeOf(filename: string): string {
  return CONTENT_TYPES[extname(filename).toLowerCase()] ?? 'application/octet-stream';
}

/** Discord rewrites unusual names, which is what breaks an `attachment://` reference to them. */
export function makeAttachment(id: string, folderUrl: string, { filename: given, bytes }: Upload): Attachment {
  const filename =
    given
      .replaceAll(' ', '_')
      .replace(/[^\w.-]/g, '')
      .replace(/^[_.-]+/, '') || 'unknown';
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return { id, filename, description: null, bytes: buffer, url: `${folderUrl}/${id}/${filename}` };
}

/** With no list, uploads are added to what is there. With one, only the old files it names stay. */
export function mergeAttachments(
  existing: Attachment[],
  listed: MessageBody['attachments'],
  files: SentFile[],
  attach: (upload: Upload) => Attachment,
): Attachment[] {
  const added = files.map(({ slot, filename, bytes }) => {
    const entry = listed?.find(({ id }) => String(id) === slot);
    return { ...attach({ filename: entry?.filename ?? filename, bytes }), description: entry?.description ?? null };
  });
  if (listed === undefined) return [...existing, ...added];
  const kept = (listed ?? [])
    .filter(({ id }) => !files.some(({ slot }) => slot === String(id)))
    .map(({ id, description }) => {
      const old = existing.find((attachment) => attachment.id === id);
      demand(old, `Attachment ${id} is neither uploaded nor already on the message`);
      return { ...old, description: description ?? old.description };
    });
  return [...kept, ...added];
}
