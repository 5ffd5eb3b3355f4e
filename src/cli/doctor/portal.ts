/** The application's settings in Discord's developer portal. */
import { type APIApplication, ApplicationIntegrationType, OAuth2Scopes } from 'discord.js';
import type { Config } from '../../app/config.ts';
import { SECOND } from '../../base/time.ts';
import { ENDPOINT_PATH } from '../../discord/http/endpoint.ts';
import { type Finding, fail, ok, warn } from './report.ts';

const GIVE_UP_AFTER_MS = 5 * SECOND;

export function checkInstalls(application: APIApplication): Finding {
  const { integration_types_config: installs, install_params, bot_require_code_grant } = application;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  if (installs && !(GuildInstall in installs))
    return fail('Servers can’t install it. Tick Guild Install on the portal’s Installation page.');
  if (bot_require_code_grant)
    return fail('No invite link will work. Turn off Requires OAuth2 Code Grant on the portal’s Bot page.');
  const scopes = (installs?.[GuildInstall]?.oauth2_install_params ?? install_params)?.scopes;
  if (scopes && !scopes.includes(OAuth2Scopes.Bot)) {
    return warn(
      'Add App installs the commands without the bot, which then can’t post or make late edits. On the portal’s Installation page, add the scope bot under Guild Install.',
    );
  }
  return ok(!installs || UserInstall in installs ? 'Servers and users can install it.' : 'Servers can install it.');
}

/** The address is never shown, as its path may be a secret. */
export async function checkEndpoint(
  { interactions_endpoint_url: url }: APIApplication,
  { transport, host, publicPort }: Config,
): Promise<Finding> {
  const setting = 'Interactions Endpoint URL under General Information in the portal';
  if (transport === 'gateway') {
    return url
      ? fail(
          `Discord sends every command and press to a web address, so Parlour hears none. Clear ${setting}, or set TRANSPORT=http.`,
        )
      : ok('Commands and presses come over the gateway.');
  }

  const forward = `It must lead to ${ENDPOINT_PATH} at port ${publicPort} on ${host}.`;
  if (!url)
    return fail(`Discord has no address to send presses to. Start Parlour, and then set ${setting}. ${forward}`);
  const unsigned = { method: 'POST', redirect: 'manual', signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) } as const;
  const status = await fetch(url, unsigned).then(
    (response) => response.status,
    () => null,
  );
  if (status === 401) return ok('The portal has an address, which answers and refuses an unsigned request.');
  // The doctor is often run before the bot.
  if (status === null || status >= 500)
    return warn(
      `The portal’s address ${status ? `answered ${status}` : 'did not answer'}. Is Parlour running? ${forward}`,
    );
  return fail(`The portal’s address answered an unsigned request with ${status}, where Parlour gives 401. ${forward}`);
}

export function checkPrivacy({ privacy_policy_url: inPortal }: APIApplication, own: string | undefined): Finding {
  if (inPortal) return ok(`The portal has a link, and /help shows ${own ? 'PRIVACY_URL' : 'it'}. It was not opened.`);
  return warn(
    `${own ? 'PRIVACY_URL is set, but the' : 'The'} portal has no link, and Discord’s terms require one. Set Privacy Policy URL under General Information; docs/hosting.md has a template.`,
  );
}
