/** Signing in inside Discord's frame. Nothing else loads this file, or the SDK with it. */
import { DiscordSDK } from '@discord/embedded-app-sdk';
import { MINUTE, SECOND } from '../../base/time.ts';
import { type Obstacle, Paths, type SignedIn } from '../protocol.ts';
import type { Pass } from './sign-in.ts';

/** The SDK waits for ever if Discord's reply is missing or malformed. */
const ANSWER_MS = 10 * SECOND;
/** The first time, Discord asks the player, who has to read the question. */
const CONSENT_MS = 2 * MINUTE;
const KEPT = 'parlour:activity';

type Post = (path: string, body: object) => Promise<SignedIn>;

export async function signInWithDiscord(post: Post): Promise<Pass | Obstacle> {
  // Discord may not answer a frame twice, so a reload falls back on the ticket that this frame already has.
  const answer = await askDiscord(post).catch(keptTicket);
  if ('obstacle' in answer) return answer.obstacle;
  keep(answer.ticket);
  return { ticket: answer.ticket, replace: keep };
}

async function askDiscord(post: Post): Promise<SignedIn> {
  const { applicationId } = await within(
    ANSWER_MS,
    fetch(Paths.activity).then((response) => response.json()),
  );
  const sdk = new DiscordSDK(applicationId, { disableConsoleLogOverride: true });
  await within(ANSWER_MS, sdk.ready());
  const { code } = await within(
    'ticket' in keptTicket() ? ANSWER_MS : CONSENT_MS,
    sdk.commands.authorize({
      client_id: applicationId,
      response_type: 'code',
      state: '',
      prompt: 'none',
      scope: ['identify'],
    }),
  );
  const answer = await within(3 * ANSWER_MS, post(Paths.activity, { code, instanceId: sdk.instanceId }));
  // The game needs only its ticket, so it doesn't wait for this last step.
  if ('ticket' in answer) sdk.commands.authenticate({ access_token: answer.accessToken }).catch(() => {});
  return answer;
}

function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No answer came')), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The address holds the frame's own id, so no later frame, which may be another player's, finds this ticket. */
function keep(ticket: string): void {
  try {
    sessionStorage.setItem(KEPT, JSON.stringify([location.search, ticket]));
  } catch {}
}

function keptTicket(): SignedIn {
  try {
    const [frame, ticket] = JSON.parse(sessionStorage.getItem(KEPT) ?? '[]');
    if (frame === location.search) return { ticket };
  } catch {}
  return { obstacle: 'activityFailed' };
}
