import { LRUCache } from 'lru-cache';
import type { Clock } from '../../base/time.ts';
import { makeAttachment, mergeAttachments, type SentFile } from './files.ts';
import { checkMessage, FLAGS, type MessageBody } from './limits/message.ts';
import { pingedBy } from './mentions.ts';
import type { Attachment, Channel, Message, Upload, User } from './model.ts';
import { botPermissions } from './permissions.ts';
import { Refusal } from './refusal.ts';

const BYTES_PER_MESSAGE = 8192;
const KEPT_UPLOAD_BYTES = 64 * 2 ** 20;
const UPLOADS = 'uploads';

export interface Draft {
  body: MessageBody;
  files: SentFile[];
}

interface Surroundings {
  bot: User;
  clock: Clock;
  nextId: () => string;
  origin: string;
  keptBytes: number;
  datesEdits: boolean;
  channelOf: (id: string) => Channel | undefined;
  onChange: (message: Message) => void;
}

type Content = Pick<Message, 'flags' | 'content' | 'embeds' | 'components' | 'attachments'>;

function sizeOf({ attachments }: Message): number {
  return attachments.reduce((sum, { bytes }) => sum + bytes.length, BYTES_PER_MESSAGE);
}

/** Every message the bot has sent, and the files on them. */
export class Messages {
  readonly #surroundings: Surroundings;
  readonly #byChannel = new Map<string, Set<Message>>();
  readonly #byId: LRUCache<string, Message>;
  readonly #uploads = new LRUCache<string, Attachment>({
    maxSize: KEPT_UPLOAD_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length + 1024,
  });

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
    this.#byId = new LRUCache<string, Message>({
      maxSize: surroundings.keptBytes,
      sizeCalculation: sizeOf,
      disposeAfter: (message, _id, reason) => reason !== 'set' && this.#drop(message),
    });
  }

  get(id: string): Message | undefined {
    return this.#byId.peek(id);
  }

  inChannel(channelId: string): Message[] {
    return [...(this.#byChannel.get(channelId) ?? [])];
  }

  pinnedIn(channelId: string): Message[] {
    return this.inChannel(channelId).filter(({ pinned }) => pinned);
  }

  /** A message as the bot's own token reaches it. */
  publicIn(channel: Channel, id: string): Message {
    const message = this.get(id);
    if (message?.channelId !== channel.id) throw new Refusal('unknownMessage');
    if (message.ephemeral) throw new Refusal('unknownMessage', 'An ephemeral message is reached only by its token');
    return message;
  }

  /** The most recently touched that fit in so many bytes, oldest first. */
  latest(maxBytes: number): Message[] {
    let bytes = 0;
    const fitting = [...this.#byId.values()].filter((message) => {
      bytes += sizeOf(message);
      return bytes <= maxBytes;
    });
    return fitting.sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  /** Without a draft, posts the "thinking" placeholder of a deferred reply. */
  post(channel: Channel, draft: Draft | null, cause: Message['cause'], ephemeral: boolean): Message {
    if (channel.deleted) throw new Refusal('unknownChannel');
    if (channel.locked && !ephemeral) throw new Refusal('threadLocked');
    const id = this.#surroundings.nextId();
    const flags = (ephemeral ? FLAGS.ephemeral : 0) | (draft ? 0 : FLAGS.loading);
    const blank: Content = { flags, content: '', embeds: [], components: [], attachments: [] };
    const visibleTo = ephemeral ? (cause?.user.id ?? null) : null;
    const pinged = draft ? pingedBy(draft.body, cause ? 'token' : 'channel') : [];
    const message: Message = {
      id,
      channelId: channel.id,
      ephemeral,
      visibleTo,
      cause,
      pinged: ephemeral ? pinged.filter((userId) => userId === visibleTo) : pinged,
      createdAt: this.#surroundings.clock(),
      editedAt: null,
      deleted: false,
      edits: 0,
      ...(draft ? this.#revise(id, channel, blank, draft) : blank),
    };
    if (channel.archived && !ephemeral) channel.archived = false;
    return this.add(message);
  }

  add(message: Message): Message {
    this.#byChannel.set(message.channelId, (this.#byChannel.get(message.channelId) ?? new Set<Message>()).add(message));
    return this.#keep(message);
  }

  edit(message: Message, draft: Draft): Message {
    if (message.deleted) throw new Refusal('unknownMessage');
    const channel = this.#surroundings.channelOf(message.channelId);
    if (channel?.archived && !message.ephemeral) throw new Refusal('threadArchived');
    Object.assign(message, this.#revise(message.id, channel, message, draft));
    if (this.#surroundings.datesEdits) message.editedAt = this.#surroundings.clock();
    message.edits++;
    return this.#keep(message);
  }

  setPin(message: Message, isPinned: boolean): void {
    message.pinned = isPinned;
    this.#surroundings.onChange(message);
  }

  delete(id: string): void {
    this.#byId.delete(id);
  }

  /** Stores a file that a user sends with a command or a modal. */
  upload(upload: Upload): Attachment {
    const attachment = this.#attach(UPLOADS, upload);
    this.#uploads.set(attachment.id, attachment);
    return attachment;
  }

  /** The file at a path on the stand-in's CDN. */
  fileAt(path: string): Attachment | undefined {
    const [, folder = '', id = ''] = /^\/attachments\/(\w+)\/(\d+)\/[^/]+$/.exec(path) ?? [];
    return folder === UPLOADS ? this.#uploads.get(id) : this.get(folder)?.attachments.find((file) => file.id === id);
  }

  #attach(folder: string, upload: Upload): Attachment {
    const { nextId, origin } = this.#surroundings;
    return makeAttachment(nextId(), `${origin}/attachments/${folder}`, upload);
  }

  #revise(id: string, channel: Channel | undefined, old: Content, { body, files }: Draft): Content {
    if (files.length > 0 && channel && !botPermissions(this.#surroundings.bot, channel).includes('AttachFiles'))
      throw new Refusal('missingPermissions');
    const content = {
      // Visibility is fixed at creation, and the V2 flag can be added but never removed.
      flags: (old.flags & ~FLAGS.loading) | ((body.flags ?? 0) & (FLAGS.componentsV2 | FLAGS.silent)),
      content: body.content === undefined ? old.content : (body.content ?? ''),
      embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
      components: body.components === undefined ? old.components : (body.components ?? []),
      attachments: mergeAttachments(old.attachments, body.attachments, files, (upload) => this.#attach(id, upload)),
    };
    checkMessage(content, channel?.fileLimitBytes);
    return content;
  }

  #keep(message: Message): Message {
    // The cache measures a value only when it is a new object, so an edited message is swapped out and back.
    if (message.edits > 0) this.#byId.set(message.id, { ...message });
    this.#byId.set(message.id, message);
    this.#surroundings.onChange(message);
    return message;
  }

  #drop(message: Message): void {
    const siblings = this.#byChannel.get(message.channelId);
    siblings?.delete(message);
    if (siblings?.size === 0) this.#byChannel.delete(message.channelId);
    message.deleted = true;
    message.attachments = [];
    this.#surroundings.onChange(message);
  }
}
