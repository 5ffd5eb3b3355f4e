import { pageControlId } from '../../src/chat/controls.ts';
import type { ChatParts } from '../../src/chat/interaction.ts';
import { type BlockList, listBlocked, setBlocked } from '../../src/community/blocks.ts';
import { zoneOf } from '../../src/community/settings.ts';
import { boardsListing } from '../../src/scores/standings.ts';
import type { Screen } from '../../src/sdk/screen.ts';
import type { Locale } from '../../src/text/catalogue.ts';
import { lines, literal } from '../../src/text/markdown.ts';
import { pageButtons, pageLine, pageWithin } from '../shared.ts';
import { text } from '../text.ts';
import { boardTitles, chosenPlayer, type Manager, playerOption, type Section } from './subcommand.ts';

const PLAYERS_PER_PAGE = 25;
const PLAYERS_IN_SETTINGS = 10;

export const blocksSection: Section = {
  define(builder, { locale }) {
    const t = text.in(locale);
    builder
      .addSubcommand((sub) =>
        sub.setName('block').setDescription(t('blockDescription')).addUserOption(playerOption(locale)),
      )
      .addSubcommand((sub) =>
        sub.setName('unblock').setDescription(t('unblockDescription')).addUserOption(playerOption(locale)),
      )
      .addSubcommand((sub) => sub.setName('blocked').setDescription(t('blockedDescription')));
  },

  subcommands: {
    async block({ settings, store, boards, clock }, { serverId, locale }, invocation) {
      const t = text.in(locale);
      const { id, name, person, isBot } = chosenPlayer(invocation, locale);
      if (isBot) return t('botNotBlocked', { name });
      const hasChanged = await setBlocked(settings, serverId, person, true);
      const zone = zoneOf(await settings.get(serverId));
      const listing = await boardsListing(store, boards.all, { serverId, now: clock(), zone }, id);
      return lines(
        t(hasChanged ? 'nowBlocked' : 'alreadyBlocked', { name }),
        listing.length > 0 && t('stillListed', { boards: boardTitles(listing, locale) }),
      );
    },

    async unblock({ settings }, { serverId, locale }, invocation) {
      const { name, person } = chosenPlayer(invocation, locale);
      const hasChanged = await setBlocked(settings, serverId, person, false);
      return text.in(locale)(hasChanged ? 'nowUnblocked' : 'notBlocked', { name });
    },

    blocked: (parts, manager) => blockedPage(parts, manager),
  },
};

async function readBlockList({ store, settings }: ChatParts, serverId: string): Promise<BlockList> {
  const current = await settings.get(serverId);
  return current ? listBlocked(store, current) : { named: [], unnamed: 0 };
}

function describe({ named, unnamed }: BlockList, locale: Locale): string {
  return lines(
    ...named.map(({ id, name }) => `- ${literal(name)} (<@${id}>)`),
    unnamed > 0 && `-# ${text.in(locale)('unnamedBlocks', { count: unnamed })}`,
  );
}

/** The end of `/parlour settings`. */
export async function blockedSummary(parts: ChatParts, { serverId, locale }: Manager): Promise<string> {
  const { named, unnamed } = await readBlockList(parts, serverId);
  return lines(
    describe({ named: named.slice(0, PLAYERS_IN_SETTINGS), unnamed }, locale),
    named.length > PLAYERS_IN_SETTINGS && `-# ${text.in(locale)('moreBlocked')}`,
  );
}

export async function blockedPage(parts: ChatParts, { serverId, locale }: Manager, wanted?: string): Promise<Screen> {
  const { named, unnamed } = await readBlockList(parts, serverId);
  const page = pageWithin(wanted, named.length, PLAYERS_PER_PAGE);
  const shown = named.slice(page.number * PLAYERS_PER_PAGE, (page.number + 1) * PLAYERS_PER_PAGE);
  const title = `### ${text.in(locale)('blockedTitle', { count: named.length + unnamed })}`;
  return {
    tone: 'quiet',
    parts: [
      lines(title, describe({ named: shown, unnamed }, locale), pageLine(page, locale)),
      pageButtons(page, locale, (to) => pageControlId('parlour', 'blocked', to)),
    ],
  };
}
