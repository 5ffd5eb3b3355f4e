import type { Obstacle, SignedIn } from '../protocol.ts';

export async function signInWithDiscord(_post: (path: string, body: object) => Promise<SignedIn>): Promise<Obstacle> {
  return 'activityFailed';
}
