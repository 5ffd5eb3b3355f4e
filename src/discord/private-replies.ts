/**
 * Clears away a player's earlier private replies about a game when they get a new one. On a phone, each would otherwise
 * push the game further off the screen while its clock runs.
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
  async replace({ player, responder, sentAt }: OpenInteraction, subject: Subject, sent: Sent): Promise<void> {
    const key = `${player.id}/${subject.sessionId}`;
    const earlier = (this.#onScreen.get(key) ?? []).filter((each) => sentAt - each.sentAt < REACHABLE_MS);
    const superseded = earlier.filter(({ panel }) => panel === null || panel === subject.panel);
    const latest = {
      ...subject,
      token: responder.token,
      sentAt,
      messageId: sent.isFollowUp ? sent.message?.id : undefined,
    };
    this.#onScreen.set(key, [...earlier.filter((each) => !superseded.includes(each)), latest]);
    for (const { token, messageId } of superseded) {
      // Most likely the player has dismissed it already.
      await this.#api
        .deleteByToken(token, messageId)
        .catch((err) => this.#log.debug({ err }, 'A private reply was not deleted'));
    }
  }
}
