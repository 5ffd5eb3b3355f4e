/**
 * Clears away a player's earlier private replies about a game when they get a new one or make a move. On a phone, each
 * would otherwise push the game further off the screen while its clock runs.
 */
import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Log } from '../base/host.ts';
import { type Instant, MINUTE } from '../base/time.ts';
import type { PanelMove, Subject } from '../chat/interaction.ts';
import type { DiscordApi } from './api.ts';
import type { OpenInteraction } from './interaction.ts';
import type { Sent } from './responder.ts';

interface OnScreen extends Subject {
  token: string;
  sentAt: Instant;
  messageId: string | undefined;
}

/** A private message can be deleted only by its token, which lasts 15 minutes. */
const REACHABLE_MS = 14 * MINUTE;

export class PrivateReplies {
  readonly #api: DiscordApi;
  readonly #log: Log;
  readonly #onScreen = new LRUCache<string, OnScreen[]>({ max: 10_000 });

  constructor(api: DiscordApi, log: Log) {
    this.#api = api;
    this.#log = log;
  }

  /** Call it once the new reply has been sent. Never rejects. */
  async replace(interaction: OpenInteraction, subject: Subject, sent: Sent): Promise<void> {
    const { responder, sentAt } = interaction;
    const messageId = sent.isFollowUp ? sent.message?.id : undefined;
    await this.#sweep(interaction, subject, [{ ...subject, token: responder.token, sentAt, messageId }]);
  }

  /** Call it once something is shown that outdates what the player was told before it, such as their move. Never rejects. */
  clear(interaction: OpenInteraction, subject: Subject): Promise<void> {
    return this.#sweep(interaction, subject, []);
  }

  /** Call it once a panel shows the move made on it. The panel may have begun as a notice, and stays. Never rejects. */
  async clearBelow(interaction: OpenInteraction, { sessionId, messageId, isSpent }: PanelMove): Promise<void> {
    const postedAt = SnowflakeUtil.timestampFrom(messageId);
    // Discord gives no id for a first reply, so the panel is known by its time.
    const panel = this.#onScreen.get(keyOf(interaction, sessionId))?.findLast((each) => each.sentAt <= postedAt);
    if (panel && isSpent) panel.panel = null;
    await this.#sweep(interaction, { sessionId, panel: null }, [], postedAt);
  }

  async #sweep(interaction: OpenInteraction, subject: Subject, added: OnScreen[], after: Instant = 0): Promise<void> {
    const { sentAt } = interaction;
    const key = keyOf(interaction, subject.sessionId);
    const earlier = (this.#onScreen.get(key) ?? []).filter((each) => sentAt - each.sentAt < REACHABLE_MS);
    const superseded = earlier.filter(
      (each) => each.sentAt > after && each.sentAt <= sentAt && (each.panel === null || each.panel === subject.panel),
    );
    const kept = [...earlier.filter((each) => !superseded.includes(each)), ...added];
    if (kept.length > 0) this.#onScreen.set(key, kept);
    else this.#onScreen.delete(key);
    for (const { token, messageId } of superseded) {
      // Most likely the player has dismissed it already.
      await this.#api
        .deleteByToken(token, messageId)
        .catch((err) => this.#log.debug({ err }, 'A private reply was not deleted'));
    }
  }
}

function keyOf({ player }: OpenInteraction, sessionId: string): string {
  return `${player.id}/${sessionId}`;
}
