import { flatten } from './limits/components.ts';
import { FLAGS, type MessageBody } from './limits/message.ts';

/** Who a new message notifies. Left to the defaults, only a channel send can reach @everyone. */
export function pingedBy(body: MessageBody, route: 'channel' | 'token'): string[] {
  const allowed = body.allowed_mentions ?? { parse: route === 'channel' ? ['users', 'everyone'] : ['users'] };
  const parse: string[] = allowed.parse ?? [];
  const listed = body.allowed_mentions?.users ?? [];
  if ((body.flags ?? 0) & FLAGS.silent || parse.length + listed.length === 0) return [];

  const displays = flatten(body.components ?? []).map((node) => (node.type === 10 ? node.content : ''));
  const text = [body.content, ...displays].join('\n');
  const mentioned = new Set(Array.from(text.matchAll(/<@!?(\d+)>/g), ([, id = '']) => id));
  const users = [...mentioned].filter((id) => parse.includes('users') || listed.includes(id));
  return parse.includes('everyone') && /@(everyone|here)/.test(text) ? [...users, 'everyone'] : users;
}
