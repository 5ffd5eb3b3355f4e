import { Builtin, parseGameControl } from '../../../src/chat/controls.ts';
import { text } from '../../../src/chat/text.ts';
import { buttonsOf } from '../../../src/testing/messages.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';

/** Discord's locales, and the language that each is spoken to in. */
const SPOKEN = {
  'en-GB': 'en',
  de: 'de',
  'es-419': 'es',
  fr: 'fr',
  'pt-BR': 'pt-BR',
  pl: 'pl',
  ru: 'ru',
  tr: 'tr',
  ja: 'en',
};
const LOCALES = Object.keys(SPOKEN);
/** Buttons whose labels show a message's language. */
const TELLTALES = { [Builtin.help]: 'howToPlay', [Builtin.more]: 'more', [Builtin.keepPlaying]: 'keepPlaying' };

/** Players and servers change language in mid-run. A game begins in the right one and keeps it, and a panel is its reader's. */
export class Languages {
  #parts;
  #servers;
  #settings;
  #choices;
  /** By server or player. A process may go by an earlier choice for a few seconds, if it was made through another on the gateway. */
  #earlier = new Map();

  constructor(parts) {
    const { referee, world, crowd } = parts;
    this.#parts = parts;
    this.#servers = [...new Set(crowd.channels.map(({ server }) => server))];
    this.#settings = referee.follow('settings');
    this.#choices = referee.follow('language');
    for (const [index, user] of crowd.players.entries()) user.locale = LOCALES[index % LOCALES.length];
    this.#servers[1].locale = 'de';
    referee.on('restarted', () => this.#earlier.clear());
    referee.on('started', (session) => this.#checkStart(session));
    world.discord.on('message', (message) => this.#checkLabels(message));
  }

  /** By now every mode has a game open in the old language. */
  open() {
    return this.#choose(this.#servers[0], 'fr');
  }

  async act() {
    const { rng, crowd } = this.#parts;
    if (rng.next() > 0.03) return;
    const who = rng.pick(rng.next() < 0.5 ? this.#servers : crowd.players);
    if (rng.next() < 0.3) who.locale = rng.pick(LOCALES);
    else await this.#choose(who, rng.next() < 0.3 ? undefined : rng.pick(LANGUAGES));
  }

  /** For the checks that read English. */
  async reset() {
    for (const who of [...this.#servers, ...this.#parts.crowd.players]) {
      who.locale = 'en-GB';
      if (this.#chosenBy(who)) await this.#choose(who, undefined);
    }
  }

  #chosenBy({ id }) {
    return (this.#settings.get(id) ?? this.#choices.get(id))?.language;
  }

  #allowedFor(who) {
    return [this.#chosenBy(who), ...(this.#earlier.get(who) ?? [])].map(
      (chosen) => chosen ?? SPOKEN[who.locale ?? 'en-GB'],
    );
  }

  async #choose(who, language) {
    const { crowd, world, processes } = this.#parts;
    if (processes.areOverlapping) this.#earlier.set(who, [...(this.#earlier.get(who) ?? []), this.#chosenBy(who)]);
    const channel = crowd.channels.find(({ server }) => server === who);
    if (channel)
      return crowd.run(world.moderator.user, channel, 'parlour language', { language: language ?? 'discord' });
    const { message } = await crowd.run(who, crowd.channels[0], 'me');
    if (message) await crowd.alone(who, world.discord.press(who, message, 'c:me:language', [language ?? 'discord']));
  }

  #checkStart({ id, game, origin, isPrivate, starter, location, choices, locale }) {
    const { referee, crowd } = this.#parts;
    // A competition's games take its language, and a page's next game that of the last.
    if ((origin && origin.competition !== 'daily') || game === 'herd-live') return;
    const who = [...crowd.players, ...this.#servers].find(({ id }) => id === (isPrivate ? starter : location.serverId));
    const allowed = choices.language ? [choices.language] : this.#allowedFor(who);
    if (!allowed.includes(locale)) referee.report('language', `${id} began in ${locale}, and not ${allowed}`);
    referee.count(`games in ${locale}`);
  }

  #checkLabels(message) {
    const { referee, crowd } = this.#parts;
    for (const { custom_id: id = '', label } of message.deleted ? [] : buttonsOf(message)) {
      const control = id.includes(':!') && parseGameControl(id);
      const session = control && TELLTALES[control.name] && referee.session(control.sessionId);
      if (!session) continue;
      const reader = control.post === null && crowd.players.find(({ id }) => id === message.visibleTo);
      const allowed = reader ? this.#allowedFor(reader) : [session.locale];
      if (!allowed.some((locale) => label === text.in(locale)(TELLTALES[control.name])))
        referee.report('language', `${id} says ${label}, which is not ${allowed}`);
      const server = this.#servers.find(({ id }) => id === session.location.serverId);
      if (reader) referee.count('panels in their reader’s language');
      else if (!session.isPrivate && !session.choices.language && !this.#allowedFor(server).includes(session.locale))
        referee.count('redraws after a change of language');
    }
  }
}
