/** The parts of `/parlour set` that change how games are played: the defaults that games offer, and the daily cap. */
import type { SlashCommandSubcommandGroupBuilder } from '@discordjs/builders';
import type { ChatParts } from '../../src/chat/interaction.ts';
import { isAllowedValue, readSettings, type ServerSettings } from '../../src/community/settings.ts';
import { openPacks } from '../../src/packs/lists.ts';
import { packName } from '../../src/packs/shelf.ts';
import { SCORING_GAMES_A_DAY } from '../../src/scores/cap.ts';
import type { Game, ServerDefault } from '../../src/sdk/game.ts';
import { defineText, type Locale, translate } from '../../src/text/catalogue.ts';
import { clipped, lines, literal } from '../../src/text/markdown.ts';
import type { Section, Subcommand } from './subcommand.ts';

const text = defineText('defaults', {
  valueOption: 'Leave it out to go back to the standard',
  capDescription: 'Choose how many results of each game earn points in a day',
  capIs: 'The daily cap is **{games, plural, one {# result} other {# results}}** in each game.',
  chosen: '{setting}: **{value}**',
  standard: '{setting}: standard',
  gone: '{setting}: standard, because **{value}** has been removed',
  outOfRange: 'Choose a whole number from {min} to {max}.',
  unknownValue: 'Choose one of these: {values}.',
  fromNextGame: 'Games that have already begun carry on as they were.',
});

const CAP = { min: 1, max: 100 };
/** Discord allows a group 25 subcommands, and two are Parlour's own. */
const MAX_DEFAULTS = 23;

/** By name. Games that use one name share the setting. */
function offeredBy(games: readonly Game[]): [string, ServerDefault][] {
  const offered = new Map(games.flatMap(({ defaults = {} }) => Object.entries(defaults)));
  for (const own of ['daily-cap', 'post-time']) offered.delete(own);
  return [...offered].slice(0, MAX_DEFAULTS);
}

export function defineDefaults(group: SlashCommandSubcommandGroupBuilder, games: readonly Game[], locale: Locale) {
  const t = text.in(locale);
  const add = (name: string, description: string, option: string, values: ServerDefault['values']) =>
    group.addSubcommand((sub) => {
      sub.setName(name).setDescription(description);
      return typeof values === 'function'
        ? sub.addStringOption((made) => made.setName(option).setDescription(t('valueOption')).setAutocomplete(true))
        : sub.addIntegerOption((made) =>
            made.setName(option).setDescription(t('valueOption')).setMinValue(values.min).setMaxValue(values.max),
          );
    });
  for (const [name, { label, choice, values }] of offeredBy(games)) add(name, translate(label, locale), choice, values);
  return add('daily-cap', t('capDescription'), 'games', CAP);
}

/** The `set` group itself is defined with the calendar, which has a subcommand in it too. */
export function defaultsSection(games: readonly Game[]): Section {
  const offered = offeredBy(games);
  return {
    define() {},
    subcommands: {
      ...Object.fromEntries(offered.map(([name, offer]) => [`set ${name}`, setDefault(name, offer)])),
      'set daily-cap': setCap,
    },
    suggestions: Object.fromEntries(
      offered.map(([name, { values }]) => [
        `set ${name}`,
        async ({ store }: ChatParts, serverId: string) =>
          typeof values === 'function' ? values(openPacks(store, serverId)) : [],
      ]),
    ),
    async summary(parts, { serverId, locale }) {
      const settings = await readSettings(parts.store, serverId);
      const described = offered.map(([name, offer]) => describe(parts, settings, name, offer, locale));
      return lines(describeCap(settings, locale), ...(await Promise.all(described)));
    },
  };
}

const setCap: Subcommand = async ({ settings, store }, { serverId, locale }, { choices: { games } }) => {
  const dailyCap = games === undefined ? undefined : Number(games);
  if (dailyCap !== undefined && !(await isAllowedValue(store, serverId, CAP, dailyCap)))
    return text.in(locale)('outOfRange', CAP);
  return describeCap(await settings.change(serverId, () => ({ dailyCap })), locale);
};

function setDefault(name: string, offer: ServerDefault): Subcommand {
  return async (parts, { serverId, locale }, { choices }) => {
    const t = text.in(locale);
    const { values } = offer;
    const typed = choices[offer.choice];
    const value = typeof typed === 'string' ? packName(typed) : typed;
    if (value !== undefined && !(await isAllowedValue(parts.store, serverId, values, value))) {
      if (typeof values !== 'function') return t('outOfRange', values);
      const known = await values(openPacks(parts.store, serverId));
      return t('unknownValue', { values: clipped(literal(known.join(', ')), 1500) });
    }
    const after = await parts.settings.change(serverId, ({ defaults: { [name]: _replaced, ...others } = {} }) => ({
      defaults: value === undefined ? others : { ...others, [name]: value },
    }));
    return lines(await describe(parts, after, name, offer, locale), `-# ${t('fromNextGame')}`);
  };
}

function describeCap({ dailyCap = SCORING_GAMES_A_DAY }: ServerSettings, locale: Locale): string {
  return text.in(locale)('capIs', { games: dailyCap });
}

async function describe(
  { store }: ChatParts,
  { serverId, defaults }: ServerSettings,
  name: string,
  { label, values }: ServerDefault,
  locale: Locale,
): Promise<string> {
  const t = text.in(locale);
  const [setting, value] = [translate(label, locale), defaults?.[name]];
  if (value === undefined) return t('standard', { setting });
  const isInForce = await isAllowedValue(store, serverId, values, value);
  return t(isInForce ? 'chosen' : 'gone', { setting, value: literal(String(value)) });
}
