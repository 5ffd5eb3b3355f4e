import { localeOfServer, readServerLocale } from '../../src/community/language.ts';
import { wakeLiveBoard } from '../../src/competitions/live-board.ts';
import { defineText, type Locale } from '../../src/text/catalogue.ts';
import { isLanguage, LANGUAGE_NAMES, languageOf } from '../../src/text/languages.ts';
import { lines } from '../../src/text/markdown.ts';
import { LANGUAGE_CHOICES } from '../shared.ts';
import { text as commandText } from '../text.ts';
import type { Section } from './subcommand.ts';

const text = defineText('server-language', {
  description: 'Choose the language of this server’s games and posts',
  option: 'Leave it out to see the present language',
  is: 'Public games and posts are in **{language}**.',
  exceptions: 'Games that have begun keep their language. Private replies follow each player’s own.',
});

export const languageSection: Section = {
  define(builder, { locale }) {
    const t = text.in(locale);
    const followDiscord = { name: commandText.in(locale)('followDiscord'), value: 'discord' };
    builder.addSubcommand((sub) =>
      sub
        .setName('language')
        .setDescription(t('description'))
        .addStringOption((option) =>
          option
            .setName('language')
            .setDescription(t('option'))
            .addChoices(followDiscord, ...LANGUAGE_CHOICES),
        ),
    );
  },

  subcommands: {
    async language({ store, settings, clock }, { serverId, locale }, { choices }) {
      if (choices.language === undefined) return describe(await readServerLocale(store, serverId), locale);
      const language = isLanguage(choices.language) ? choices.language : undefined;
      const after = await settings.change(
        serverId,
        () => ({ language }),
        (_, tx) => wakeLiveBoard(tx, serverId, clock()),
      );
      return lines(describe(localeOfServer(after), locale), `-# ${text.in(locale)('exceptions')}`);
    },
  },

  summary: async ({ store }, { serverId, locale }) => describe(await readServerLocale(store, serverId), locale),
};

function describe(spoken: Locale, locale: Locale): string {
  return text.in(locale)('is', { language: LANGUAGE_NAMES[languageOf(spoken)] });
}
