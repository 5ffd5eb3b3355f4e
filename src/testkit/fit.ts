/** A game must be playable on a phone without scrolling between its picture and its buttons. */
import assert from 'node:assert/strict';
import { createRng, type Rng } from '../base/rng.ts';
import { SECOND } from '../base/time.ts';
import { Builtin, panelControlId } from '../chat/controls.ts';
import type { Game } from '../sdk/game.ts';
import { labelsOf, sessionIdOf, textOf } from '../testing/messages.ts';
import { actAtRandom } from '../testing/random-play.ts';
import { type CheckOptions, faultIn, type Start, startGame, startsOf, WAYS_OUT } from '../testing/starts.ts';
import { openVenue, Table, type TableOptions } from '../testing/table.ts';
import { type Browser, Phones } from './phones.ts';

export interface FitOptions<State = unknown> extends CheckOptions<State> {
  /** Playwright's Chromium, which the caller launches and closes. */
  browser: Browser;
  /** How far to play from each start. 40 if left out. */
  presses?: number;
  /** The language to play in, as Discord names it. English, if left out. */
  locale?: string;
}

const PRESSES_TO_A_LOOK = 6;

/**
 * Plays the game at random, in each mode and with each listed choice of an integer option, such as a board's size, and
 * looks at it in the playground's page. Rejects if a running game's message is taller than a 390×720 screen has room
 * for, or if any of its screens overflows at 320 px.
 */
export async function checkFit<State>(
  game: Game & Pick<Game<State>, 'disguise'>,
  options: FitOptions<State>,
): Promise<void> {
  const { browser, starts = atEverySize(game), presses = 40, seed = 'fit', workers, locale } = options;
  const answersTo = (state: unknown) => options.answers?.(state as State) ?? [];
  const table = await FittingTable.openFor({ games: [game], seed, workers, locale });
  let phones: Phones | undefined;
  let where = '';
  try {
    phones = await Phones.open(browser, table, table.one);
    for (const start of starts) {
      where = `, started with ${JSON.stringify(start.choices)} (seed "${seed}")`;
      await table.play(phones, game, start, { presses, answersTo, rng: createRng(where) });
    }
  } catch (cause) {
    await table.abandon();
    throw faultIn(game, `does not fit a phone${where}`, cause);
  } finally {
    await phones?.close();
  }
  await table.close();
}

function atEverySize(game: Game): Start[] {
  const sizes = Object.entries(game.options ?? {}).flatMap(([name, option]) =>
    option.type === 'integer' ? (option.choices ?? []).map((value) => ({ [name]: value })) : [],
  );
  return startsOf(game).flatMap(({ choices }) =>
    (sizes.length > 0 ? sizes : [{}]).map((size) => ({ choices: { ...choices, ...size } })),
  );
}

interface Playing {
  presses: number;
  rng: Rng;
  answersTo(state: unknown): string[];
}

class FittingTable extends Table {
  static async openFor(options: TableOptions): Promise<FittingTable> {
    return new FittingTable(await openVenue(), options).started();
  }

  async play(phones: Phones, game: Game, start: Start, { presses, rng, answersTo }: Playing): Promise<void> {
    const { one, two, discord } = this;
    const message = await startGame(one, game, start);
    const id = sessionIdOf(message) ?? assert.fail(`No game started. The bot said: ${textOf(message)}`);
    let session = await this.engine.load(id);
    const players = session?.access === 'personal' ? [one] : [one, two];
    const panelsSeen = new Set<string>();

    for (let press = 0; press < presses && session && !session.ending; press++) {
      if (press < 3 || press % PRESSES_TO_A_LOOK === 0) await phones.check(message);
      const player = rng.pick(players);
      const reply = await actAtRandom(player, message, rng, { avoided: WAYS_OUT, answers: answersTo(session.state) });
      const isNewPanel = reply?.visibleTo === one.id && reply !== message && !reply.deleted && sessionIdOf(reply);
      if (isNewPanel && !panelsSeen.has(labelsOf(reply).join())) {
        panelsSeen.add(labelsOf(reply).join());
        await phones.check(reply, { mayScroll: true });
      }
      await this.pass(SECOND);
      session = await this.engine.load(id);
    }
    if (!session?.ending) await one.pressId(message, panelControlId(id, Builtin.end));
    await phones.check(message, { mayScroll: true });
    for (const each of discord.messages(this.channel, one.user)) discord.deleteMessage(each);
  }
}
