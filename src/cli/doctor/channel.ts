/** Real messages in a real channel: each game's, and one for each thing that Parlour assumes of Discord. */
import { randomBytes } from 'node:crypto';
import { type APIMessage, ComponentType, Routes, SnowflakeUtil } from 'discord.js';
import { SECOND } from '../../base/time.ts';
import { createCanvas } from '../../render/canvas.ts';
import type { Game } from '../../sdk/game.ts';
import type { Workers } from '../../workers/task.ts';
import { type Finding, fail, ok, REPORT_IT, type Report, warn } from './report.ts';
import { bytesOf, samplesOf } from './samples.ts';
import { type Content, newNonce, type Sent, textOnly, type Wire } from './wire.ts';

const ANSWER_WITHIN_MS = 3 * SECOND;
const MOST_SKEW_MS = 2 * SECOND;
const PROBE_BYTES = 256_000;
const TITLE = 'A test by `parlour doctor`. It will be deleted in a moment.';
const FASTER = 'Host Parlour on a connection with a faster upload.';
const ACCESS = 'Check the id, and give the bot View Channel, Send Messages and Attach Files there.';

const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} kB`;

interface Visit {
  report: Report;
  wire: Wire;
  channelId: string;
  games: readonly Game[];
  workers: Workers;
  stopping: AbortSignal;
}

export async function checkChannel(visit: Visit): Promise<void> {
  const { report, wire, games, stopping } = visit;
  const probes = new Probes(visit);
  const step = async (name: string, probe: () => Promise<Finding>, fix = REPORT_IT) => {
    if (stopping.aborted) return false;
    const hasPassed = await report.check(name, probe, fix);
    await wire.cleanUp();
    return hasPassed;
  };

  if (await step('Channel', () => probes.access(), ACCESS)) {
    for (const game of games) await step(`/${game.id}`, () => probes.game(game));
    await step('Edit dates', () => probes.editDates());
    await step('40 components', () => probes.fortyComponents());
    await step('Component ids', () => probes.componentIds());
    await step('Picture swap', () => probes.pictureSwap());
    await step('Repeated post', () => probes.repeatedPost());
    await step('Rate limits', () => probes.rateLimits());
    await step('Clock', () => probes.clock());
    await step('Upload speed', () => probes.uploadSpeed());
  }
  await wire.cleanUp();
  report.add(
    'Clean-up',
    wire.leftovers === 0
      ? ok('No test message is left.')
      : fail(`Up to ${wire.leftovers} of the test messages could not be deleted. Delete them in Discord.`),
  );
}

class Probes {
  readonly #visit: Visit;
  readonly #wire: Wire;
  #heaviestBytes = 0;

  constructor(visit: Visit) {
    this.#visit = visit;
    this.#wire = visit.wire;
  }

  async access(): Promise<Finding> {
    await this.#wire.rest.get(Routes.channel(this.#visit.channelId));
    const { ms } = await this.#post(withFile(1));
    return ok(`The bot can see it, post and attach files; a post took ${ms} ms.`);
  }

  async game(game: Game): Promise<Finding> {
    const [first, later] = await samplesOf(game, this.#visit.workers);
    this.#heaviestBytes = Math.max(this.#heaviestBytes, bytesOf(first), bytesOf(later));
    const posted = await this.#post(first);
    const edited = await this.#wire.edit(posted, later);
    const took = (content: Content, { ms }: Sent) =>
      `${content.files.length > 0 ? `with ${kilobytes(bytesOf(content))} ` : ''}in ${ms} ms`;
    const found = `Posted ${took(first, posted)}, and edited ${took(later, edited)}.`;
    return Math.max(posted.ms, edited.ms) > ANSWER_WITHIN_MS
      ? fail(`${found} An answer is due in 3 s. ${FASTER}`)
      : ok(found);
  }

  async editDates(): Promise<Finding> {
    const { message } = await this.#wire.edit(await this.#post(), textOnly(`${TITLE} Edited.`));
    return message.edited_timestamp
      ? ok('An edit to components alone is dated.')
      : warn(`An edit to components alone is not dated. Parlour allows for that. ${REPORT_IT}`);
  }

  async fortyComponents(): Promise<Finding> {
    const rows = Array.from({ length: 6 }, (_, row) => ({
      type: ComponentType.ActionRow,
      components: Array.from({ length: 5 }, (_, column) => {
        const label = String(row * 5 + column + 1);
        return { type: ComponentType.Button, style: 2, label, custom_id: `doctor:${label}`, disabled: true };
      }),
    }));
    const texts = [TITLE, 'Thirty buttons in six rows,', 'three texts and a container.'];
    const components = [...texts.flatMap((text) => textOnly(text).components), ...rows];
    await this.#post({ components: [{ type: ComponentType.Container, components }], files: [] });
    return ok('A message with 40 is accepted.');
  }

  /** A game's message carries its version in its container's numeric id. */
  async componentIds(): Promise<Finding> {
    const numbered = (id: number) => ({
      components: [{ type: ComponentType.Container, id, components: textOnly(TITLE).components }],
      files: [],
    });
    const posted = await this.#post(numbered(1000));
    const edited = await this.#wire.edit(posted, numbered(1001));
    const [first, second] = [posted, edited].map(({ message }) => message.components?.[0]?.id);
    return first === 1000 && second === 1001
      ? ok('A container keeps the numeric id that it is given, on an edit too.')
      : fail(`A container sent with the ids 1000 and 1001 came back with ${first} and ${second}. ${REPORT_IT}`);
  }

  async pictureSwap(): Promise<Finding> {
    const posted = await this.#post(withPicture(32));
    const { message } = await this.#wire.edit(posted, withPicture(48));
    const shown = pictureIn(message);
    if (!shown || shown === pictureIn(posted.message))
      return fail(`An edit did not replace a gallery’s picture. ${REPORT_IT}`);
    return message.attachments.length > 1
      ? fail(`An edit kept the old file beside the new one. ${REPORT_IT}`)
      : ok('An edit replaces a gallery’s file with one of the same name.');
  }

  async repeatedPost(): Promise<Finding> {
    const nonce = newNonce();
    const first = await this.#post(textOnly(TITLE), nonce);
    const second = await this.#post(textOnly(TITLE), nonce);
    return first.message.id === second.message.id
      ? ok('enforce_nonce drops a repeat.')
      : fail(`enforce_nonce let a repeat through, so a retried post may show twice. ${REPORT_IT}`);
  }

  async rateLimits(): Promise<Finding> {
    const posted = await this.#post();
    const edited = await this.#wire.edit(posted, textOnly(`${TITLE} Edited.`));
    if (![posted, edited].every(({ header }) => header('x-ratelimit-limit')))
      return warn('No rate-limit headers came back. If DISCORD_API_URL is a proxy, it must keep to the limits itself.');
    const bucket = ({ header }: Sent) =>
      `${header('x-ratelimit-remaining')} of ${header('x-ratelimit-limit')} left, full again in ${header('x-ratelimit-reset-after')} s`;
    return ok(`Posts: ${bucket(posted)}. Edits: ${bucket(edited)}.`);
  }

  /** A message's id holds the moment at which Discord made it, which is somewhere within the round trip. */
  async clock(): Promise<Finding> {
    const { message, sentAt, ms } = await this.#post();
    const aheadMs = Math.round(sentAt + ms / 2 - SnowflakeUtil.timestampFrom(message.id));
    const found = `${Math.abs(aheadMs)} ms ${aheadMs < 0 ? 'behind' : 'ahead of'} Discord’s, give or take ${Math.ceil(ms / 2)}.`;
    return Math.abs(aheadMs) - ms / 2 > MOST_SKEW_MS
      ? fail(`${found} Games’ clocks will be off. Turn on this machine’s time synchronisation (NTP).`)
      : ok(found);
  }

  async uploadSpeed(): Promise<Finding> {
    const empty = await this.#post(withFile(1));
    const full = await this.#post(withFile(PROBE_BYTES));
    // Jitter can make the two trips look alike, and a difference near nothing would claim any speed at all.
    const bytesPerMs = PROBE_BYTES / Math.max(full.ms - empty.ms, full.ms / 10, 1);
    const roomBytes = Math.max(0, ANSWER_WITHIN_MS - empty.ms) * bytesPerMs;
    const found = `${kilobytes(PROBE_BYTES)} took ${full.ms} ms and one byte ${empty.ms} ms, so about ${kilobytes(roomBytes)} fit in the 3 s that an answer has. The heaviest message above was ${kilobytes(this.#heaviestBytes)}.`;
    if (roomBytes <= this.#heaviestBytes) return fail(`${found} ${FASTER}`);
    return roomBytes < Math.max(4 * this.#heaviestBytes, PROBE_BYTES)
      ? warn(`${found} A few games at once will lag. ${FASTER}`)
      : ok(found);
  }

  #post(content = textOnly(TITLE), nonce?: string): Promise<Sent> {
    return this.#wire.post(this.#visit.channelId, content, nonce);
  }
}

/** Random bytes, which nothing on the way can compress. */
function withFile(size: number): Content {
  const name = 'doctor.bin';
  return {
    components: [...textOnly(TITLE).components, { type: ComponentType.File, file: { url: `attachment://${name}` } }],
    files: [{ name, bytes: randomBytes(size), type: 'application/octet-stream' }],
  };
}

function withPicture(sidePx: number): Content {
  const name = 'picture-1.png';
  return {
    components: [{ type: ComponentType.MediaGallery, items: [{ media: { url: `attachment://${name}` } }] }],
    files: [{ name, bytes: createCanvas(sidePx, sidePx).toBuffer('image/png'), type: 'image/png' }],
  };
}

/** Without its query, which Discord signs afresh each time. */
function pictureIn({ components = [] }: APIMessage): string | undefined {
  const gallery = components.find((component) => component.type === ComponentType.MediaGallery);
  return gallery?.items[0]?.media.url.split('?')[0];
}
