import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { builtInGames, liveGamesFor } from '../../src/app/games.ts';
import { applyPatch, deepFreeze } from '../../src/engine/patch.ts';
import { unpack } from '../../src/engine/records.ts';
import { packagePath } from '../../src/paths.ts';
import { CALLBACK } from '../../src/testing/discord/replies.ts';
import { readableIn, revisionShown } from '../../src/testing/messages.ts';

const GAMES = [...builtInGames, ...liveGamesFor(builtInGames).map(({ game }) => game)];
export const gameOf = (session) => GAMES.find(({ id }) => id === session.game);

const BLANK_SCENE = {
  id: () => '',
  fixedId: () => '',
  name: () => 'Player',
  quote: (text) => text,
  news: 'tried, found, guessed',
  focus: null,
  daily: false,
  pointsOf: () => 0,
};

/** What no public message of a running game may contain. */
const SECRET_TEXTS = {
  hangman: ({ status, round }) => (status === 'guessing' ? [round.word] : []),
  riddle: ({ riddles, index }) => riddles.slice(index + 1).map(({ riddle }) => riddle),
  quiz: ({ questions, index, phase }) => questions.slice(phase === 'lobby' ? 0 : index + 1).map(({ text }) => text),
};

/** What a game's message may say, whatever its secret. */
function sentencesIn(locale, game) {
  const catalogues = JSON.parse(readFileSync(packagePath(`assets/locales/${locale}.json`), 'utf8'));
  return [game, 'chat', 'playLive'].flatMap((name) => Object.values(catalogues[name])).join('\n');
}

const eventsOf = ({ log }) => log.flatMap(({ events }) => events);
const startsWith = (list, start) => isDeepStrictEqual(list.slice(0, start.length), start);

/**
 * Sees every commit that lands and every message that is shown, and notes each broken promise. The checks of one area
 * listen for `started` and `finished` games, and `follow` the tables that they need.
 */
export class Referee extends EventEmitter {
  findings = [];
  /** How often each kind of thing has happened or been checked, to show what a run has reached. */
  counts = {};
  /** The store or Discord is being made to fail. */
  isFaulty = false;
  /** In this round, whether or not Discord let it open. */
  wasFormSent = false;
  /** In the order they finished. */
  finished = [];
  #sessions = new Map();
  #tables = new Map();
  #processes;
  /** For each open game, what its change records add up to. */
  #chains = new Map();
  /** For each game, the requests that it has played. A finished game's own log forgets all but the last. */
  #keys = new Map();

  /** For each game, the newest version that any message has shown. */
  #shown = new Map();
  /** The messages posted since the last round began, by their cause and what they say. */
  #posted = new Set();
  /** The round's, to explain a finding. */
  #requests = [];
  /**
   * The round's interactions that two processes on the gateway both tried to answer. Discord's refusal of the slower
   * looks the same as for a retry of its own callback, so that process carries on as if it had won.
   */
  #contested = new Set();

  report(kind, detail) {
    const whileOverlapping = this.#processes?.areOverlapping;
    this.findings.push({ kind, detail, whileOverlapping, wasFaulty: this.isFaulty, before: this.#requests.slice(-40) });
  }

  count(name, amount = 1) {
    this.counts[name] = (this.counts[name] ?? 0) + amount;
  }

  expectSame(kind, what, found, expected) {
    if (!isDeepStrictEqual(found, expected)) this.report(kind, { what, found, expected });
  }

  /** Gives a table's records by id, as last saved. `onSaved` hears of each after the games in its commit. */
  follow(table, onSaved = () => {}) {
    const records = new Map();
    this.#tables.set(table, { records, onSaved });
    return records;
  }

  session(id) {
    return this.#sessions.get(id);
  }

  movesIn(id) {
    return this.#keys.get(id)?.size ?? 0;
  }

  /** Enough of a game to trace a finding by. */
  outline(id) {
    const { game, mode, isPrivate, display, log } = this.session(id) ?? {};
    return { id, game, mode, isPrivate, display, lastSteps: log?.slice(-3).map((step) => JSON.stringify(step)) };
  }

  watch(backend) {
    const commit = async (changes) => {
      const landed = await backend.commit(changes);
      if (landed) this.#landed(changes);
      return landed;
    };
    return { ...backend, commit };
  }

  listenTo(discord, processes) {
    this.#processes = processes;
    discord.on('message', (message) => this.#see(message));
    discord.on('breach', (breach) => {
      // The loser may later clear away a reply that it never posted.
      const isOthersReply = processes.areOverlapping && breach.method === 'DELETE' && breach.code === 10008;
      // Over HTTP, an edit may use a token before the process that saved it has answered. That one then redraws.
      const isEarlyEdit =
        discord.endpoints.isInUse && breach.method === 'PATCH' && /once its interaction/.test(breach.rule);
      if (isOthersReply) this.count('excused: deleting the other process’s reply');
      else if (isEarlyEdit) this.count('excused: an edit ahead of the other process’s answer');
      else this.report('breach', breach);
    });
    discord.on('request', ({ method, path, status, body }) => {
      const shows = revisionShown({ components: (body?.data ?? body)?.components ?? [] });
      const what = [method, path.replace(/interaction_\w{24}/, ''), body?.type, shows?.id, shows?.revision];
      this.#requests.push(`${what.filter((each) => each !== undefined).join(' ')} → ${status}`);
      this.wasFormSent ||= path.endsWith('/callback') && body?.type === CALLBACK.modal;
      if (processes.areOverlapping && path.endsWith('/callback') && status === 400)
        this.#contested.add(path.split('/')[2]);
    });
  }

  beginRound() {
    this.wasFormSent = false;
    this.#requests = [];
    this.#posted.clear();
    this.#contested.clear();
  }

  /** For a game whose press was answered, once the bot is idle. */
  checkShown(id) {
    const { viewVersion = 0, ending } = this.session(id) ?? {};
    const shown = this.#shown.get(id) ?? -1;
    if (!ending && shown < viewVersion) this.report('unshown', { shown, viewVersion, ...this.outline(id) });
  }

  #see(message) {
    if (message.edits === 0 && !message.deleted && message.components.length > 0) {
      const post = JSON.stringify([message.channelId, message.cause?.id, message.components]);
      if (this.#posted.has(post)) this.#seeAgain(message, post);
      this.#posted.add(post);
    }
    const { id, revision } = revisionShown(message) ?? {};
    if (!id) return;
    this.#shown.set(id, Math.max(revision, this.#shown.get(id) ?? 0));
    const session = this.session(id);
    if (!session || session.viewVersion < revision) this.report('lost', `${id} showed ${revision} unsaved`);
    else if (!message.ephemeral && !session.ending) this.#checkSecrets(session, message);
  }

  /** The loser of a contest may still send its follow-ups. */
  #seeAgain({ cause, ephemeral }, post) {
    if (this.#contested.has(cause?.id)) this.count(`excused: a ${ephemeral ? 'private' : 'public'} reply from both`);
    else this.report('posted twice', post.slice(0, 300));
  }

  #landed(changes) {
    const split = (key) => [this.#tables.get(key.slice(0, key.indexOf(':'))), key.slice(key.indexOf(':') + 1)];
    for (const put of changes.puts) if (put.key.startsWith('session:')) this.#saved(this.#rebuild(put, changes));
    for (const [table, id] of changes.deletes.map(split)) table?.records.delete(id);
    for (const { key, text } of changes.puts) {
      const [table, id] = split(key);
      if (!table) continue;
      const [before, { value }] = [table.records.get(id), JSON.parse(text)];
      table.records.set(id, value);
      table.onSaved(value, before, id);
    }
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
    if (before) this.expectSame('language', `the language of ${id}`, session.locale, before.locale);
    else this.emit('started', session);
    if (isFinishing) this.emit('finished', session);
  }

  #checkSecrets({ id, game, state, locale }, { components }) {
    const { rules, chat, disguise } = gameOf({ game });
    const disguised = rules.view(disguise?.(state, null) ?? state, null);
    if (!isDeepStrictEqual(rules.view(state, null), disguised)) this.report('secret', `the view of ${id}`);

    const payload = readableIn(components).join('\n');
    const lowered = payload.toLowerCase();
    for (const secret of SECRET_TEXTS[game]?.(state) ?? []) {
      if (!lowered.includes(/^[\p{L} ]*/u.exec(secret)[0].toLowerCase())) continue;
      const pattern = new RegExp(`(?<!\\p{L})${secret.replace(/[^\p{L}\d ]/gu, '.')}(?!\\p{L})`, 'iu');
      // The secret may be a word that the screen would show anyway, such as "scarecrow".
      const screen = () => JSON.stringify(chat.screen(disguised, { ...BLANK_SCENE, locale }));
      const isChance = () => pattern.test(screen()) || pattern.test(sentencesIn(locale, game));
      if (pattern.test(payload) && !isChance()) this.report('secret', `${secret} in ${payload}`);
    }
  }
}
