import { isDeepStrictEqual } from 'node:util';
import { builtInGames as games } from '../../src/app/games.ts';
import { applyPatch, deepFreeze } from '../../src/engine/patch.ts';
import { unpack } from '../../src/engine/records.ts';
import { revisionShown } from '../../src/testing/messages.ts';
import { ENGLISH } from '../../src/text/catalogue.ts';

const BLANK_SCENE = {
  locale: ENGLISH,
  id: () => '',
  fixedId: () => '',
  name: () => 'Player',
  quote: (text) => text,
  news: 'tried, found, guessed',
  focus: null,
  daily: false,
};

/** What no public message of a running game may contain. */
const SECRET_TEXTS = {
  hangman: ({ status, round }) => (status === 'guessing' ? [round.word] : []),
  riddle: ({ riddles, index }) => riddles.slice(index + 1).map(({ riddle }) => riddle),
};

const eventsOf = ({ log }) => log.flatMap(({ events }) => events);
const startsWith = (list, start) => isDeepStrictEqual(list.slice(0, start.length), start);

/** Sees every commit that lands and every message that is shown, and notes each broken promise. */
export class Referee {
  findings = [];
  /** In the order they finished. */
  finished = [];
  #sessions = new Map();
  /** For each open game, what its change records add up to. */
  #chains = new Map();
  /** For each game, the requests that it has played. A finished game's own log forgets all but the last. */
  #keys = new Map();

  /** For each game, the newest version that any message has shown. */
  #shown = new Map();
  /** The messages posted since the last round began, by their cause and what they say. */
  #posted = new Set();
  /**
   * The round's interactions that two processes heard, and one deferred after the other had answered. Discord's refusal
   * looks the same as for a retry of its own callback, so that process carries on, and may answer a second time.
   */
  contested = new Set();

  report(kind, detail) {
    this.findings.push({ kind, detail });
  }

  session(id) {
    return this.#sessions.get(id);
  }

  movesIn(id) {
    return this.#keys.get(id)?.size ?? 0;
  }

  watch(backend) {
    const commit = async (changes) => {
      const landed = await backend.commit(changes);
      const heads = landed ? changes.puts.filter(({ key }) => key.startsWith('session:')) : [];
      for (const head of heads) this.#saved(this.#rebuild(head, changes));
      return landed;
    };
    return { ...backend, commit };
  }

  beginRound() {
    this.#posted.clear();
    this.contested.clear();
  }

  /** For a game whose press was answered, once the bot is idle. */
  checkShown(id) {
    const { viewVersion = 0, ending } = this.session(id) ?? {};
    if (!ending && (this.#shown.get(id) ?? -1) < viewVersion) this.report('unshown', `${id} at ${viewVersion}`);
  }

  /** Of two processes that hear one press, each may follow the one redraw with its own private notice. */
  see(message, processes) {
    if (message.edits === 0 && !message.deleted && message.components.length > 0) {
      const post = JSON.stringify([message.channelId, message.cause?.id, message.components]);
      const isExcused = this.contested.has(message.cause?.id) || (processes > 1 && message.ephemeral);
      if (this.#posted.has(post) && !isExcused) this.report('posted twice', post);
      this.#posted.add(post);
    }
    const { id, revision } = revisionShown(message) ?? {};
    if (!id) return;
    this.#shown.set(id, Math.max(revision, this.#shown.get(id) ?? 0));
    const session = this.session(id);
    if (!session || session.viewVersion < revision) this.report('lost', `${id} showed ${revision} unsaved`);
    else if (!message.ephemeral && !session.ending) this.#checkSecrets(session, message);
  }

  /** From commits alone, so that a fault in the engine's cache can't hide itself. */
  #rebuild({ key, text }, { puts, deletes }) {
    const id = key.slice('session:'.length);
    const head = JSON.parse(text).value;
    let { body, length = 0 } = this.#chains.get(id) ?? {};
    const changeKey = (number) => `change:${id}/${number}`;
    if (typeof head === 'string') {
      const keys = Array.from({ length }, (_, number) => changeKey(number));
      if (!keys.every((each) => deletes.includes(each))) this.report('litter', id);
      this.#chains.delete(id);
      return { id, ...JSON.parse(unpack(head)) };
    }
    for (; length < head.length; length++) {
      const change = puts.find((put) => put.key === changeKey(length));
      if (change) body = deepFreeze(applyPatch(body, JSON.parse(change.text).value));
      else this.report('lost', changeKey(length));
    }
    this.#chains.set(id, { body, length });
    return { id, ...body, ...head.hot, ending: null };
  }

  #saved(session) {
    const { id, log = [], ending } = session;
    const before = this.session(id);
    const keys = log.flatMap(({ key }) => key ?? []);
    const isWhole = !before || (ending ? startsWith(eventsOf(session), eventsOf(before)) : startsWith(log, before.log));
    if (!isWhole) this.report('lost', id);
    const isFinishing = ending && !before?.ending;
    if (new Set(keys).size < keys.length || (isFinishing && this.#keys.get(id)?.has(keys[0]))) this.report('twice', id);
    if (isFinishing) this.finished.push(session);
    this.#keys.set(id, new Set([...(this.#keys.get(id) ?? []), ...keys]));
    this.#sessions.set(id, session);
  }

  #checkSecrets({ id, game, state }, { components }) {
    const { rules, chat, disguise, text } = games.find((each) => each.id === game);
    const disguised = rules.view(disguise?.(state, null) ?? state, null);
    if (!isDeepStrictEqual(rules.view(state, null), disguised)) this.report('secret', `the view of ${id}`);

    const payload = JSON.stringify(components);
    for (const secret of SECRET_TEXTS[game]?.(state) ?? []) {
      const pattern = new RegExp(`\\b${secret.replace(/[^\w ]/g, '.')}\\b`, 'i');
      // The secret may be a word that the screen would show anyway, such as "scarecrow".
      const isChance = () => pattern.test(JSON.stringify([chat.screen(disguised, BLANK_SCENE), text.english]));
      if (pattern.test(payload) && !isChance()) this.report('secret', `${secret} in ${payload}`);
    }
  }
}
