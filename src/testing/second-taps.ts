/** A finger that taps twice must not play, end or delete whatever the first tap brought under it. */
import assert from 'node:assert/strict';
import { createRng, type Rng } from '../base/rng.ts';
import { SECOND } from '../base/time.ts';
import { parseGameControl } from '../chat/controls.ts';
import { displayOf } from '../chat/display.ts';
import type { Session } from '../engine/session.ts';
import type { Game } from '../sdk/game.ts';
import { type Button, flatten } from './discord/limits/components.ts';
import type { Message } from './discord/model.ts';
import { createMemoryBackend } from './memory-backend.ts';
import { buttonsOf, sessionIdOf, textOf } from './messages.ts';
import { type Player, shownBy } from './player.ts';
import { actAtRandom, randomTyping } from './random-play.ts';
import { type CheckOptions, faultIn, type Start, startGame, startsOf, WAYS_OUT } from './starts.ts';
import { openVenue, Table, type TableOptions } from './table.ts';

export interface SecondTapOptions<State = unknown> extends CheckOptions<State> {
  /** How many double taps to try from each start. 80 if left out. */
  taps?: number;
  /** The time between the two taps. 80 to 250 if left out. */
  gapMs?: readonly [min: number, max: number];
}

const TAPS_AFTER_THE_END = 4;

/**
 * Plays the game at random. After a press, it presses whatever has come to the same row and column, counting rows from
 * the top or the bottom, on the redrawn message or a new one. Rejects if that plays a move, or ends or puts away a game.
 */
export async function checkSecondTaps<State>(
  game: Game & Pick<Game<State>, 'disguise'>,
  options: SecondTapOptions<State> = {},
): Promise<void> {
  const { starts = startsOf(game), taps = 80, seed = 'second-taps', workers, gapMs } = options;
  const table = await TappingTable.openFor({ games: [game], seed, workers, gapMs });
  for (const start of starts) {
    try {
      for (let left = taps; left > 0; )
        left -= await table.play(game, start, left, (state) => options.answers?.(state as State) ?? []);
    } catch (cause) {
      await table.abandon();
      throw faultIn(game, `fails a double tap, started with ${JSON.stringify(start.choices)} (seed "${seed}")`, cause);
    }
  }
  await table.close();
}

export class TappingTable extends Table {
  /** How many second taps have landed on a button. */
  landed = 0;
  #rng: Rng = createRng('');
  #gapMs: readonly [number, number] = [80, 250];
  /** What has been done, since the first tap was answered, that a slip must not do. */
  #harm: string[] = [];
  readonly #sessions = new Map<string, Session>();
  /** How often each kind of button has had the first tap. */
  readonly #tries = new Map<string, number>();

  static async openFor(options: TableOptions & Pick<SecondTapOptions, 'gapMs'> = {}): Promise<TappingTable> {
    const backend = createMemoryBackend();
    const commit: typeof backend.commit = (changes) => {
      table.#harm.push(...changes.deletes.map((key) => `deleted the record ${key}`));
      return backend.commit(changes);
    };
    const table: TappingTable = new TappingTable(await openVenue(), options, { ...backend, commit });
    table.#rng = createRng(options.seed ?? '');
    table.#gapMs = options.gapMs ?? table.#gapMs;
    await table.started();
    table.engine.listen({ name: 'second-taps', changed: ({ session }) => table.#hear(session) });
    return table;
  }

  /** Plays one game, between new players in a new channel. Gives how many of the taps it took. */
  async play(game: Game, start: Start, taps: number, answersTo: (state: unknown) => string[]): Promise<number> {
    const rng = this.#rng;
    const channel = this.newChannel();
    const [starter, rival] = [this.player('Starter').in(channel), this.player('Rival').in(channel)];
    const message = await startGame(starter, game, start);
    const { id, access } = (await this.session(message)) ?? assert.fail(`No game started: ${textOf(message)}`);
    const players = access === 'personal' ? [starter] : [starter, rival];
    let panel: [Player, Message] | undefined;
    let used = 0;

    for (let afterEnd = 0; used < taps && afterEnd < TAPS_AFTER_THE_END; used++) {
      const session = await this.engine.load(id);
      const answers = answersTo(session?.state);
      const [player, target] = panel && !panel[1].deleted && rng.next() < 0.5 ? panel : [rng.pick(players), message];
      const shown = await this.doubleTap(player, target, answers);
      panel = shown.ephemeral && shown !== message && sessionIdOf(shown) ? [player, shown] : undefined;
      // Ordinary play in between takes the game to its later screens.
      if (session?.ending) afterEnd++;
      else if (!panel) await actAtRandom(rng.pick(players), message, rng, { avoided: WAYS_OUT, answers });
    }
    return used;
  }

  /** Taps twice on one of the message's buttons, favouring the kinds least tried. Gives what the first tap led to. */
  async doubleTap(player: Player, message: Message, answers: string[] = []): Promise<Message> {
    const rng = this.#rng;
    await this.pass(SECOND);
    const rows = rowsOf(message);
    const first = this.#leastTried(buttonsOf(message).filter(isLive));
    if (!first) return message;
    const opened = await player.openId(message, first.custom_id);
    // A form covers the spot.
    if (opened.modal) return player.submit(opened, ...randomTyping(opened.modal, answers, rng));

    const [least, most] = this.#gapMs;
    const gapMs = least + rng.below(most - least + 1);
    await this.pass(gapMs);
    const screens = new Set([message, opened.message ?? message, ...opened.followUps]);
    const spots = [...screens].flatMap((screen) =>
      screen.deleted ? [] : buttonsUnder(first, rows, rowsOf(screen)).map((button) => ({ screen, button })),
    );
    if (spots.length > 0) {
      const { screen, button } = rng.pick(spots);
      const before = textOf(screen);
      this.#harm = [];
      this.landed++;
      const { modal } = await player.openId(screen, button.custom_id);
      // Opening a form may tell the game so, and the player can still close it.
      if (!modal && this.#harm.length > 0)
        assert.fail(
          `${gapMs} ms after "${first.label}", a tap on the same spot hit "${button.label}" and ${this.#harm.at(-1)}, on:\n${before}`,
        );
    }
    await this.pass(SECOND);
    this.checkConduct();
    return shownBy(opened);
  }

  #leastTried(buttons: LiveButton[]): LiveButton | undefined {
    if (buttons.length === 0) return undefined;
    const kindOf = ({ custom_id, label }: LiveButton) => parseGameControl(custom_id)?.name ?? label ?? custom_id;
    const tries = (button: LiveButton) => this.#tries.get(kindOf(button)) ?? 0;
    const fewest = Math.min(...buttons.map(tries));
    const chosen = this.#rng.pick(this.#rng.next() < 0.5 ? buttons : buttons.filter((each) => tries(each) === fewest));
    this.#tries.set(kindOf(chosen), tries(chosen) + 1);
    return chosen;
  }

  #hear(session: Session): void {
    const before = this.#sessions.get(session.id);
    this.#sessions.set(session.id, session);
    if (!before) return;
    const putAway = (each: Session) => `${displayOf(each).dismissed} ${displayOf(each).doneBy}`;
    if (putAway(session) !== putAway(before)) this.#harm.push('put the game away');
    if (before.ending) return;
    if (session.log.slice(before.log.length).some((step) => 'player' in step)) this.#harm.push('played a move');
    if (session.ending) this.#harm.push('ended the game');
  }
}

type LiveButton = Button & { custom_id: string };

function isLive(button: Button | undefined): button is LiveButton {
  return button?.custom_id !== undefined && !button.disabled;
}

/** A select makes an empty row, since one tap only opens it. A button beside text is at the far end of its row. */
function rowsOf({ components }: Message): { buttons: Button[]; isAtEnd: boolean }[] {
  return flatten(components).flatMap((node) => {
    if (node.type !== 1 && node.type !== 9) return [];
    return [{ buttons: flatten([node]).filter((each) => each.type === 2), isAtEnd: node.type === 9 }];
  });
}

function buttonsUnder(first: Button, before: ReturnType<typeof rowsOf>, after: typeof before): LiveButton[] {
  const row = before.findIndex(({ buttons }) => buttons.includes(first));
  const { buttons = [], isAtEnd } = before[row] ?? {};
  const column = buttons.indexOf(first);
  return [after[row], after[after.length - before.length + row]]
    .map((now) => {
      if (isAtEnd) return now?.isAtEnd || (now?.buttons.length ?? 0) > 1 ? now?.buttons.at(-1) : undefined;
      return now?.isAtEnd ? (first === buttons.at(-1) ? now.buttons[0] : undefined) : now?.buttons[column];
    })
    .filter(isLive);
}
