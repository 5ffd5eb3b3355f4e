import { nonceOf } from '../../../src/jobs/chores.ts';
import { textOf } from '../../../src/testing/messages.ts';

/** What the bot posts unprompted: no errand's post appears twice, and none is missing unless a fault explains it. */
export class Posts {
  #referee;
  #unclaimed = [];
  #textByNonce = new Map();
  /** By id: whether a process took it while nothing was failing. */
  #errands = new Map();

  constructor({ world: { discord }, referee }) {
    this.#referee = referee;
    referee.follow('outbox', ({ takenAt }, _, id) => {
      this.#errands.set(id, this.#errands.get(id) || (takenAt !== null && !referee.isFaulty));
    });
    discord.on('message', (message) => {
      if (!message.cause && message.edits === 0 && !message.deleted) this.#unclaimed.push(textOf(message));
    });
    // A message doesn't keep its nonce, so each new one is matched with the request that made it.
    discord.on('request', ({ body, status }) => {
      const isApplied = body?.nonce && (status === 200 || status === 502);
      const at = isApplied ? this.#unclaimed.indexOf(textOf(body)) : -1;
      if (at < 0) return;
      const [text] = this.#unclaimed.splice(at, 1);
      if (this.#textByNonce.has(body.nonce)) referee.report('posted twice', text);
      this.#textByNonce.set(body.nonce, text);
    });
  }

  /** The text that announced a result. An errand that failed may be dropped, since it can't tell whether it posted. */
  announcement(errand) {
    const text = this.#textByNonce.get(nonceOf(errand));
    if (text === undefined && (this.#errands.get(errand) ?? true)) this.#referee.report('unannounced', errand);
    this.#referee.count(text === undefined ? 'announcements lost to a fault or a long wait' : 'announcements');
    return text;
  }
}
