/**
 * Clears away a player's earlier private replies about a game when they get a new one or make a move. On a phone, each
 * would otherwise push the game further off the screen while its clock runs.
 */
import { LRUCache } from 'lru-cache';
import type { Log } from '../base/host.ts';
import { type Instant, MINUTE } from '../base/time.ts';
import type { Subject } from '../chat/interaction.ts';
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

  /** Call it once a player's move is shown, which outdates what they were told before it. Never rejects. */
  clearNotices(interaction: OpenInteraction, sessionId: string): Promise<void> {
    return this.#sweep(interaction, { sessionId, panel: null }, []);
  }

  async #sweep({ player, sentAt }: OpenInteraction, subject: Subject, added: OnScreen[]): Promise<void> {
    const key = `${player.id}/${subject.sessionId}`;
    const earlier = (this.#onScreen.get(key) ?? []).filter((each) => sentAt - each.sentAt < REACHABLE_MS);
    const superseded = earlier.filter(
      (each) => each.sentAt <= sentAt && (each.panel === null || each.panel === subject.panel),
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
