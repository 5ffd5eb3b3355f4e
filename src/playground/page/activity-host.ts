/** Discord's half of the Embedded App SDK's protocol. Each message is `[opcode, payload]`. */
import type { Launch, Person } from '../protocol.ts';

const HANDSHAKE = 0;
const FRAME = 1;
const CLOSE = 2;
const UNKNOWN_COMMAND = 4002;
const INVALID_CLIENT = 4000;
const OAUTH2_ERROR = 5000;
const WEEK_MS = 7 * 86_400_000;

interface Host {
  launch: Launch;
  me: Person;
  /** Gives a code, unless the playground has stopped. */
  authorize(): Promise<string | undefined>;
  close(): void;
}

/** The SDK hears only its own origin and Discord's, so the frame's address is on whichever origin this page has. */
export function frameAddress({ instanceId, channelId }: Launch): string {
  const query = { frame_id: crypto.randomUUID(), instance_id: instanceId, channel_id: channelId, platform: 'desktop' };
  return `/live/?${new URLSearchParams(query)}`;
}

/** Answers the frame until the returned function is called. */
export function hostActivity(frame: HTMLIFrameElement, host: Host): () => void {
  const say = (opcode: number, payload: object) => frame.contentWindow?.postMessage([opcode, payload], location.origin);
  const hear = async ({ source, origin, data }: MessageEvent) => {
    if (source !== frame.contentWindow || origin !== location.origin || !Array.isArray(data)) return;
    const [opcode, { client_id, cmd, args, nonce }] = data;
    if (opcode === CLOSE) host.close();
    else if (opcode === FRAME) say(FRAME, { cmd, nonce, evt: null, ...(await answer(host, cmd, args)) });
    else if (opcode === HANDSHAKE && client_id === host.launch.applicationId) {
      const config = { api_endpoint: `//${location.host}/api`, environment: 'production' };
      say(FRAME, { cmd: 'DISPATCH', evt: 'READY', nonce: null, data: { v: 1, config } });
    } else say(CLOSE, { code: INVALID_CLIENT, message: 'Invalid Client ID' });
  };
  addEventListener('message', hear);
  return () => removeEventListener('message', hear);
}

async function answer({ launch, me, authorize }: Host, command: string, args?: { access_token?: string }) {
  if (command === 'AUTHORIZE') {
    const code = await authorize();
    return code ? { data: { code } } : refusal(OAUTH2_ERROR, 'The playground is not running');
  }
  if (command !== 'AUTHENTICATE') return refusal(UNKNOWN_COMMAND, `Unknown command: ${command}`);
  return {
    data: {
      access_token: args?.access_token,
      scopes: ['identify'],
      expires: new Date(Date.now() + WEEK_MS).toISOString(),
      user: { id: me.id, username: me.name, discriminator: '0', public_flags: 0 },
      application: { id: launch.applicationId, name: 'Parlour', description: '' },
    },
  };
}

function refusal(code: number, message: string) {
  return { evt: 'ERROR', data: { code, message } };
}
