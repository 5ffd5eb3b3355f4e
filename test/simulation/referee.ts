import { isDeepStrictEqual } from 'node:util';
import { builtInGames as games } from '../../src/app/games.ts';
import { revisionShown } from '../../src/testing/messages.ts';
import { disguise, SECRETS } from '../support/secrets.ts';

const gameOf = ({ game }) => games.find(({ rules }) => rules.id === game);
const BLANK_SCENE = {
  id: () => '',
  lastingId: () => '',
  name: () => 'Player',
  quote: (text) => text,
  news: 'tried, found, guessed',
  focus: null,
};

/** Sees every commit that lands and every message that is shown, and notes each broken promise. */
export class Referee {
  findings = [];
  /** In the order they finished. */
  finished = [];
  #sessions = new Map();

  report(kind, detail) {
    this.findings.push({ kind, detail });
  }

  session(id) {
    return this.#sessions.get(id);
  }

  movesIn(id) {
    return this.session(id)?.log.filter(({ callId }) => callId).length ?? 0;
  }

  watch(backend) {
    const commit = async (changes) => {
      const landed = await backend.commit(changes);
      const saved = landed ? changes.puts.filter(({ key }) => key.startsWith('session:')) : [];
      for (const { text } of saved) this.#saved(JSON.parse(text).value);
      return landed;
    };
    return { ...backend, commit };
  }

  see(message) {
    const { id, revision } = revisionShown(message) ?? {};
    if (!id) return;
    const session = this.session(id);
    if (!session || session.revision < revision) this.report('lost', `${id} showed ${revision} unsaved`);
    else if (!message.ephemeral && !session.ending) this.#checkSecrets(session, message);
  }

  #saved(session) {
    const before = this.session(session.id);
    const callIds = session.log.flatMap(({ callId }) => callId ?? []);
    if (before && !isDeepStrictEqual(session.log.slice(0, before.log.length), before.log))
      this.report('lost', session.id);
    if (new Set(callIds).size < callIds.length) this.report('twice', session.id);
    if (session.ending && !before?.ending) this.finished.push(session);
    this.#sessions.set(session.id, session);
  }

  #checkSecrets({ id, game, state }, { components }) {
    const { rules, ui } = gameOf({ game });
    const disguised = rules.view(disguise(game, state, null), null);
    if (!isDeepStrictEqual(rules.view(state, null), disguised)) this.report('secret', `the view of ${id}`);

    const payload = JSON.stringify(components);
    for (const secret of SECRETS[game].texts?.(state) ?? []) {
      const pattern = new RegExp(`\\b${secret.replace(/[^\w ]/g, '.')}\\b`, 'i');
      // The secret may be a word that the screen would show anyway, such as "scarecrow".
      const isChance = () => pattern.test(JSON.stringify([ui.screen(disguised, BLANK_SCENE), ui.modes]));
      if (pattern.test(payload) && !isChance()) this.report('secret', `${secret} in ${payload}`);
    }
  }
}
