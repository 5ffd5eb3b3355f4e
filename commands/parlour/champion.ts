import type { PlayerId } from '../../src/base/player.ts';
import type { ChatParts } from '../../src/chat/interaction.ts';
import type { RoleObstacle } from '../../src/chat/server.ts';
import { changeCrown, crowns, type RoleTrouble, readCrown, rolesHeldBy } from '../../src/competitions/champion.ts';
import { isDiscordError } from '../../src/discord/errors.ts';
import { defineText } from '../../src/text/catalogue.ts';
import { lines } from '../../src/text/markdown.ts';
import type { Manager, Section } from './subcommand.ts';

const text = defineText('champion', {
  description: 'Choose a role for each season’s overall winner',
  roleOption: 'Which role. Leave it out for none',
  on: 'Each season’s overall winner holds {role} until the next one wins it.',
  off: 'Champions get no role.',
  gone: 'That role has been deleted. Choose another with `/parlour champion`.',
  everyone: 'Everyone has that role already. Choose another.',
  managed: '{role} belongs to a bot or an integration, so nobody can be given it.',
  botLacks: 'I need Manage Roles to hand out {role}. [Grant it]({link}), then use `/parlour champion` again.',
  aboveBot: 'I can’t hand out {role} until my own role is above it, under Server Settings → Roles.',
  youLack: 'You need Manage Roles yourself to choose a role for champions.',
  aboveYou: 'You can’t grant {role} yourself, as it isn’t below your highest role.',
  refused: 'Discord won’t let me hand out {role}. If this server requires 2FA of moderators, my host needs it too.',
  failed: '⚠️ The champion’s role didn’t change hands.',
  stranded:
    '⚠️ A champion who deleted their data may still have {role}. Take it from them, then use `/parlour champion` again.',
});

const mentionOf = (roleId: string) => `<@&${roleId}>`;

function explain(
  { server }: ChatParts,
  { serverId, locale }: Manager,
  why: RoleObstacle | RoleTrouble,
  roleId: string,
) {
  const [t, role] = [text.in(locale), mentionOf(roleId)];
  if (why === 'botLacks') return t(why, { role, link: server.grantLink(serverId, ['ManageRoles']) });
  return why === 'gone' || why === 'everyone' || why === 'youLack' ? t(why) : t(why, { role });
}

export const championSection: Section = {
  define(builder, { locale }) {
    const t = text.in(locale);
    builder.addSubcommand((sub) =>
      sub
        .setName('champion')
        .setDescription(t('description'))
        .addRoleOption((option) => option.setName('role').setDescription(t('roleOption'))),
    );
  },

  subcommands: {
    async champion(parts, manager, { choices }) {
      const { store, server, clock } = parts;
      const { serverId, player, locale } = manager;
      const roleId = choices.role === undefined ? null : String(choices.role);
      const obstacle = roleId && (await server.roleObstacle(serverId, roleId, player));
      if (roleId && obstacle) return explain(parts, manager, obstacle, roleId);
      await store.transact((tx) => changeCrown(tx, serverId, { roleId, strandedRole: undefined }, clock()));
      return roleId ? text.in(locale)('on', { role: mentionOf(roleId) }) : text.in(locale)('off');
    },
  },

  async summary(parts, manager) {
    const t = text.in(manager.locale);
    const { roleId, trouble, strandedRole } = await readCrown(parts.store, manager.serverId);
    return lines(
      roleId ? t('on', { role: mentionOf(roleId) }) : t('off'),
      trouble && lines(t('failed'), explain(parts, manager, trouble.why, trouble.roleId)),
      strandedRole && t('stranded', { role: mentionOf(strandedRole) }),
    );
  },
};

/**
 * Comes before a player's data is erased, as afterwards nothing says whom to take the role from. A failure on Discord
 * doesn't hold the erasure up: the server's managers are told instead.
 */
export async function giveUpChampionRoles({ store, server }: ChatParts, player: PlayerId): Promise<void> {
  for (const { serverId, roleId } of await rolesHeldBy(store, player)) {
    try {
      await server.setRole(serverId, player, roleId, false);
    } catch (error) {
      if (isDiscordError(error, 'memberGone', 'roleGone')) continue;
      await store.transact(async (tx) =>
        tx.put(crowns, serverId, { ...(await readCrown(tx, serverId)), strandedRole: roleId }),
      );
    }
  }
}
