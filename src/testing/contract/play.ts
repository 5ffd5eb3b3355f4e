/** Plays one game at random through the whole bot, and records it for the checks. */
import assert from 'node:assert/strict';
import type { PlayerId } from '../../base/player.ts';
import type { Rng } from '../../base/rng.ts';
import { SECOND } from '../../base/time.ts';
import { Builtin, panelControlId } from '../../chat/controls.ts';
import type { Session } from '../../engine/session.ts';
import type { Game } from '../../sdk/game.ts';
import { ENGLISH } from '../../text/catalogue.ts';
import { PSEUDO_LOCALE } from '../../text/pseudo.ts';
import { checkAgreement } from '../agreement.ts';
import type { Message } from '../discord/model.ts';
import { gameControlsOf, readableIn, sessionIdOf, textOf } from '../messages.ts';
import type { Player } from '../player.ts';
import { actAtRandom } from '../random-play.ts';
import { type Start, startGame, WAYS_OUT } from '../starts.ts';
import { openVenue, Table, type TableOptions } from '../table.ts';
import { viaJson } from './json.ts';

export interface Recording {
  /** The session as each commit left it, from the start to the finish. */
  commits: Session[];
  /** What the channel could read, and how many steps had been taken by then. */
  shown: { texts: string[]; steps: number }[];
  /** The channel, and everyone in it. */
  viewers: (PlayerId | null)[];
}

const MOST_PRESSES = 120;
const PRESSES_AFTER_THE_END = 6;

export class RecordingTable extends Table {
  #recording: Omit<Recording, 'viewers'> = { commits: [], shown: [] };

  /** In the pseudo-locale, so that a secret word can't turn up by chance in one of the bot's own sentences. */
  static async openFor(options: TableOptions): Promise<RecordingTable> {
    const table = await new RecordingTable(await openVenue(), { ...options, locale: PSEUDO_LOCALE }).started();
    table.#record();
    return table;
  }

  /** Last of all, since it takes players who speak English, and a bot that isn't recorded. */
  async checkAgreement(): Promise<void> {
    await this.stopBots();
    await this.addBot();
    for (const speaker of [this.server, this.one.user, this.two.user]) speaker.locale = ENGLISH;
    for (const player of [this.one, this.two]) await checkAgreement(this, player);
  }

  async play(game: Game, start: Start, rng: Rng, answersTo: (state: unknown) => string[]): Promise<Recording> {
    this.#recording = { commits: [], shown: [] };
    const { commits } = this.#recording;
    const message = await startGame(this.one.in(this.newChannel()), game, start).finally(() => this.checkConduct());
    const latest = () => commits.at(-1) ?? assert.fail(`No game started. The bot said: ${textOf(message)}`);
    const players = [this.one, this.one, this.two];
    let panels: [Player, Message][] = [];
    let lastRunning = { ...message };

    for (let press = 0; press < MOST_PRESSES && !latest().ending; press++) {
      lastRunning = { ...message };
      if (rng.next() < 0.03) await this.pass(rng.below(150) * SECOND);
      if (latest().ending) break;
      panels = panels.filter(([, panel]) => !panel.deleted);
      const [player, target] = panels.length > 0 && rng.next() < 0.3 ? rng.pick(panels) : [rng.pick(players), message];
      const reply = await actAtRandom(player, target, rng, { avoided: WAYS_OUT, answers: answersTo(latest().state) });
      if (reply?.ephemeral && sessionIdOf(reply)) panels = [[player, reply], ...panels.slice(0, 2)];
      this.checkConduct();
    }
    if (!latest().ending) await this.one.pressId(message, panelControlId(latest().id, Builtin.end));
    this.checkConduct();
    assert(latest().ending, 'Giving up did not end the game');

    await this.#checkResultStays(game, latest().id, [lastRunning, message], rng);
    return { ...this.#recording, viewers: [null, this.one.id, this.two.id, this.three.id] };
  }

  async #checkResultStays({ rules }: Game, id: string, messages: Message[], rng: Rng): Promise<void> {
    const result = async () => {
      const { state, ending } = (await this.engine.load(id)) ?? assert.fail('The finished game is not in the store');
      return viaJson({ state, ending, outcome: rules.outcome(state) });
    };
    const before = await result();
    for (let press = 0; press < PRESSES_AFTER_THE_END; press++)
      await actAtRandom(rng.pick([this.one, this.two]), rng.pick(messages), rng, { avoided: WAYS_OUT });
    assert.deepEqual(await result(), before, 'The result of a finished game changed under further presses');
  }

  /** A finished game is stored with its log trimmed, so the whole log has to be heard as it grows. */
  #record(): void {
    this.engine.listen({
      name: 'contract',
      changed: ({ session }) => {
        const { commits } = this.#recording;
        if (!commits.at(-1)?.ending) commits.push(session);
      },
    });
    this.discord.on('message', (message) => {
      const session = this.#recording.commits.at(-1);
      if (!session || message.ephemeral) return;
      const texts = [...readableIn(message.components), ...gameControlsOf(message).map(({ argument }) => argument)];
      this.#recording.shown.push({ texts, steps: session.log.length });
    });
  }
}
