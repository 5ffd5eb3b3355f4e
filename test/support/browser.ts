/** Drives the playground's page in Chromium as a player would: by roles and labels. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { launch, makeFolder } from './program.ts';

const DESKTOP = { width: 1180, height: 860 };
export const PHONE = { width: 390, height: 720 };
export const DOUBLE_TAP_MS = 300;

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** For `describe.skipIf`. In CI nothing is skipped, and `launchBrowser` fails instead. */
export const skipBrowser = !executablePath && !process.env.CI;
if (skipBrowser) console.warn('Chromium is not on PATH, so the browser tests are skipped.');

export function launchBrowser(): Promise<Browser> {
  if (!executablePath) throw new Error('Chromium is not on PATH.');
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  return chromium.launch({ executablePath, args });
}

/** Runs the built `parlour playground` on a free port, in an empty folder that `close` removes. */
export async function runPlayground() {
  const folder = makeFolder();
  const start = (PORT: string) => launch(['playground'], { cwd: folder.path, env: { PORT, RATE_LIMIT: '0' } });
  let program = start('0');
  const [, url] = await program.prints(/open (http:\S+)\s/);
  return {
    url,
    folder: folder.path,
    /** On the same port, with the same files. Gives what it warned of as it started. */
    async restart(whileStopped = () => {}): Promise<string> {
      await program.stop();
      whileStopped();
      program = start(new URL(url).port);
      await program.prints(/is ready/);
      return program.output.stderr;
    },
    close: () => program.stop().then(folder.remove),
  };
}

export interface TabOptions {
  player?: 'Player One' | 'Player Two' | 'Player Three' | 'Moderator';
  /** `games`, `side-table` (a thread), `lounge` or `Parlour` (the DM). */
  channel?: string;
  viewport?: { width: number; height: number };
  theme?: 'dark' | 'light';
  scale?: number;
}

/** One player's tab. Each action returns once the bot has answered it and the page shows the answer. */
export class Tab {
  readonly page: Page;
  /** Script errors, and whatever the content security policy blocked. */
  readonly errors: string[] = [];
  readonly input: Locator;
  readonly messages: Locator;
  readonly modal: Locator;
  readonly breaches: Locator;
  #lastTap = { keypad: null, label: '', at: 0 };

  static async open(browser: Browser, url: string, options: TabOptions = {}): Promise<Tab> {
    const { player = 'Player One', channel = 'games', viewport = DESKTOP, theme = 'dark', scale = 1 } = options;
    const tab = new Tab(
      await browser.newPage({ viewport, colorScheme: theme, deviceScaleFactor: scale, locale: 'en-GB' }),
    );
    await tab.page.goto(`${url}/?${new URLSearchParams({ player, channel })}`);
    await tab.page.getByText('This is the real bot').waitFor();
    return tab;
  }

  private constructor(page: Page) {
    this.page = page;
    this.input = page.getByRole('textbox', { name: 'Command' });
    this.messages = page.getByRole('article');
    this.modal = page.getByRole('dialog');
    this.breaches = page.locator('.breaches li');
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (entry) => {
      if (entry.text().includes('Content Security Policy')) this.errors.push(entry.text());
    });
  }

  /** The newest message now. The locator stays with it when others follow. */
  async newest(): Promise<Locator> {
    return this.page.locator(`article[data-id="${await this.messages.last().getAttribute('data-id')}"]`);
  }

  /** Sends a line such as `/hangman lives:3`, with files for any file options. Returns the reply, or the modal. */
  async command(line: string, files: Record<string, { name: string; buffer: Buffer }> = {}): Promise<Locator> {
    await this.input.fill(line);
    for (const [option, file] of Object.entries(files)) {
      await this.input.fill(`${await this.input.inputValue()} ${option}:`);
      const [chooser] = await Promise.all([
        this.page.waitForEvent('filechooser'),
        this.page.getByRole('option', { name: 'Choose a file' }).click(),
      ]);
      await chooser.setFiles({ ...file, mimeType: 'application/octet-stream' });
      await this.page.locator('.pills', { hasText: `${option}:${file.name}` }).waitFor();
    }
    await this.page.getByRole('button', { name: 'Send', exact: true }).click();
    await this.settle();
    return (await this.modal.isVisible()) ? this.modal : this.newest();
  }

  button(message: Locator, label: string): Locator {
    return message.getByRole('button', { name: label, exact: true });
  }

  /** Looks under **More** for a button that isn't on the message. */
  async press(message: Locator, label: string): Promise<void> {
    const button = this.button(message, label).first();
    const more = this.button(message, 'More');
    await button.or(more).first().waitFor();
    if (await button.isVisible()) return this.#tap(message, label);
    await this.#tap(message, 'More');
    await this.#tap(await this.newest(), label);
  }

  /** The bot drops a quick second tap on one spot, so a deliberate one waits, unless it goes from key to key. */
  async #tap(message: Locator, label: string): Promise<void> {
    const keypad = label.length <= 2 ? await message.getAttribute('data-id') : null;
    const last = this.#lastTap;
    if (keypad === null || keypad !== last.keypad || label === last.label)
      await sleep(Math.max(0, last.at + DOUBLE_TAP_MS - Date.now()));
    await this.button(message, label).first().click();
    await this.settle();
    this.#lastTap = { keypad, label, at: Date.now() };
  }

  /** Picks from a message's first select. */
  async pick(message: Locator, label: string | RegExp): Promise<void> {
    await message.getByRole('combobox').first().click();
    await message.getByRole('option', { name: label }).first().click();
    await this.settle();
  }

  /** Fills the open modal's text boxes in order, and submits it. */
  async submit(...texts: string[]): Promise<void> {
    for (const [index, text] of texts.entries()) await this.modal.getByRole('textbox').nth(index).fill(text);
    await this.modal.getByRole('button', { name: 'Submit' }).click();
    await this.modal.waitFor({ state: 'detached' });
    await this.settle();
  }

  /** Waits until nothing awaits the bot, and fails on anything the page reports as a problem. */
  async settle(): Promise<void> {
    await this.page.locator('[aria-busy="true"]').first().waitFor({ state: 'detached' });
    const problems = await this.page.locator('.problem').or(this.breaches).allInnerTexts();
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }

  /** Of the whole page, or of one part, once its pictures and fonts are in. */
  async screenshot(path: string, part?: Locator): Promise<void> {
    await this.page.mouse.move(0, 0);
    await this.page.waitForFunction(
      'document.fonts.status === "loaded" && [...document.images].every((image) => image.complete)',
    );
    await (part ?? this.page).screenshot({ path, animations: 'disabled' });
  }

  close(): Promise<void> {
    return this.page.close();
  }
}
