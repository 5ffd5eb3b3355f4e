/** A table's channel in the playground's page, on an ordinary phone and on the narrowest. */
import assert from 'node:assert/strict';
import { type Playground, startPlayground } from '../playground/playground.ts';
import type { Message } from '../testing/discord/model.ts';
import { textOf } from '../testing/messages.ts';
import type { Player } from '../testing/player.ts';
import type { Table } from '../testing/table.ts';

/** As much of Playwright's `Browser` as is needed. */
export interface Browser {
  newPage(options: { viewport: { width: number; height: number }; locale: string }): Promise<Page>;
}

interface Page {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

interface Measures {
  /** Of the pictures, text and controls together, less any heading and small print above the first picture. */
  height: number;
  /** Between the page's header and its command line. */
  room: number;
  /** What sticks out sideways or is cut off, if anything. */
  overflowing: string | null;
}

const PHONE = { width: 390, height: 720 };
const NARROW = { ...PHONE, width: 320 };

/** Runs in the page. It is text, so that no test runner rewrites it. */
const MEASURE = `async (selector, now) => {
  Date.now = () => now;
  for (let tries = 0; !document.querySelector(selector); tries++) {
    if (tries > 3000) throw new Error('The page never showed the message');
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const body = document.querySelector(selector + ' .body');
  await Promise.all([document.fonts.ready, ...[...body.querySelectorAll('img')].map((image) => image.decode())]);
  const box = (element) => element.getBoundingClientRect();
  const all = [...body.querySelectorAll(':not(.private-note, .private-note *)')];
  const picture = body.querySelector('img');
  const isTitle = (each) => picture && each.closest('h2, h3, h4, small') && box(each).top < box(picture).top;
  const isContent = (each) => each.matches('img, button') || [...each.childNodes].some((node) => node.data?.trim());
  const leaves = all.filter((each) => isContent(each) && !isTitle(each) && box(each).height > 0);
  const isCut = (each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1 && !each.closest('.select');
  const wide = all.findLast((each) => box(each).right > box(body).right + 1 || isCut(each));
  return {
    height: Math.round(Math.max(...leaves.map((each) => box(each).bottom)) - Math.min(...leaves.map((each) => box(each).top))),
    room: document.querySelector('.timeline').clientHeight,
    overflowing: wide ? wide.textContent.slice(0, 80) || wide.localName : null,
  };
}`;

export class Phones {
  readonly #table: Table;
  readonly #playground: Playground;
  readonly #pages: Page[] = [];

  /** Both show the player's channel, as that player. */
  static async open(browser: Browser, table: Table, { user, channel }: Player): Promise<Phones> {
    const { discord, server, one, two, three, moderator } = table;
    const others = [one, two, three, moderator].map((each) => each.user).filter((each) => each !== user);
    const stage = {
      discord,
      cast: { server, channels: [channel], players: [user, ...others] as [typeof user] },
    };
    const phones = new Phones(table, await startPlayground({ host: '127.0.0.1', port: 0, stage }));
    try {
      for (const viewport of [PHONE, NARROW]) {
        const page = await browser.newPage({ viewport, locale: 'en-GB' });
        phones.#pages.push(page);
        await page.goto(phones.#playground.url);
      }
      return phones;
    } catch (error) {
      await phones.close();
      throw error;
    }
  }

  private constructor(table: Table, playground: Playground) {
    this.#table = table;
    this.#playground = playground;
  }

  /** Rejects if the message overflows sideways, or unless `mayScroll`, is too tall to be seen whole. */
  async check(message: Message, { mayScroll = false } = {}): Promise<void> {
    const selector = JSON.stringify(`article[data-id="${message.id}"][data-edits="${message.edits}"]`);
    const measure = (page: Page) => page.evaluate(`(${MEASURE})(${selector}, ${this.#table.now})`);
    const [phone, narrow] = (await Promise.all(this.#pages.map(measure))) as [Measures, Measures];
    const overflowing = narrow.overflowing ?? phone.overflowing;
    assert(overflowing === null, `At ${NARROW.width} px, "${overflowing}" overflows, on:\n${textOf(message)}`);
    assert(
      mayScroll || phone.height <= phone.room,
      `At ${PHONE.width}×${PHONE.height} there is room for ${phone.room} px, and this takes ${phone.height}:\n${textOf(message)}`,
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.#pages.map((page) => page.close()));
    await this.#playground.close();
  }
}
