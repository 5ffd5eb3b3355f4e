/** The slash command that starts a game, made from the game's own description of it. */
import type { SlashCommandBuilder } from '@discordjs/builders';
import { authorityOf, privately } from '../src/chat/interaction.ts';
import { text as liveText, wantsLive } from '../src/chat/live.ts';
import { startGame } from '../src/chat/start.ts';
import { gameText } from '../src/chat/wording.ts';
import { isBlocked } from '../src/community/settings.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { openPacks } from '../src/packs/lists.ts';
import type { Game, SlashOption } from '../src/sdk/game.ts';
import type { LiveGame } from '../src/sdk/live.ts';
import { type Locale, translate } from '../src/text/catalogue.ts';
import { anywhere, choicesOf, LANGUAGE_CHOICES } from './shared.ts';
import { text } from './text.ts';

/** `live` is a game of its own that this command also starts. */
export function playCommand(game: Game, live?: LiveGame): SlashCommand {
  const liveOption: SlashOption = { type: 'boolean', description: liveText.phrase('liveOption') };
  const options: Record<string, SlashOption> = { ...game.options, ...(live && { live: liveOption, ...live.options }) };
  return {
    name: game.id,
    define({ locale }) {
      const builder = anywhere(gameText(game, 'description', locale));
      for (const [name, option] of Object.entries(options)) addOption(builder, game, option, name, locale);
      return builder;
    },

    run(parts, interaction, { choices, users }) {
      const t = text.in(interaction.locale);
      if (Object.values(users).some(({ isBot }) => isBot)) return privately(t('botsCannotPlay'));
      if (Object.keys(users).some((id) => isBlocked(interaction.settings, id))) return privately(t('guestBlocked'));
      const names = Object.fromEntries(Object.entries(users).map(([id, { name }]) => [id, name]));
      const isLive = live && wantsLive(live, choices);
      if (isLive && !parts.live) return privately(liveText.in(interaction.locale)('off'));
      return startGame(parts, interaction, { game: isLive ? live.game.id : game.id, choices, names });
    },

    async suggest({ store, settings }, sender, { focused = '', choices }) {
      const option = options[focused];
      if (option?.type !== 'string' || !option.suggest) return [];
      const { serverId } = sender.location;
      const authority = authorityOf({ ...sender, settings: await settings.get(serverId) });
      return option.suggest(openPacks(store, serverId), { authority, choices });
    },
  };
}

function addOption(
  builder: SlashCommandBuilder,
  game: Game,
  option: SlashOption,
  name: string,
  locale: Locale,
): unknown {
  const description = translate(option.description, locale);
  const named = <Made extends { setName(name: string): Made; setDescription(text: string): Made }>(made: Made) =>
    made.setName(name).setDescription(description);
  switch (option.type) {
    case 'boolean':
      return builder.addBooleanOption(named);
    case 'user':
      return builder.addUserOption(named);
    case 'mode':
      return builder.addStringOption((made) => named(made).addChoices(choicesOf(Object.keys(game.modes), locale)));
    case 'language':
      return builder.addStringOption((made) => named(made).addChoices(LANGUAGE_CHOICES));
    case 'string':
      return builder.addStringOption((made) => {
        if (option.suggest) made.setAutocomplete(true);
        if (option.choices) made.addChoices(choicesOf(option.choices, locale));
        return named(made);
      });
    case 'integer':
      return builder.addIntegerOption((made) => {
        if (option.choices) made.addChoices(choicesOf(option.choices, locale));
        if (option.min !== undefined) made.setMinValue(option.min);
        if (option.max !== undefined) made.setMaxValue(option.max);
        return named(made);
      });
  }
}
