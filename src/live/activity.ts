/**
 * The way in through Discord's frame. A launch carries no data, so the store remembers which game each player asked for
 * in each channel, and which game each instance is showing. The page sends a code and an instance's id, and Discord is
 * asked about both.
 */
import { z } from 'zod';
import type { Person, PlayerId } from '../base/player.ts';
import { DAY, type Instant, MINUTE, SECOND } from '../base/time.ts';
import { isBlockedIn } from '../community/settings.ts';
import type { Engine } from '../engine/engine.ts';
import type { Session } from '../engine/session.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { nextIdOf } from './next.ts';
import { issue, type Pass } from './passes.ts';
import type { SignedIn } from './protocol.ts';

/** What only Discord knows. */
export interface ActivityHost {
  readonly applicationId: string;
  /** Whose code this is. Null if it is nobody's. */
  identify(code: string): Promise<{ player: Person; accessToken: string } | null>;
  /** Where the instance is running. Null unless this player is in it. */
  channelOf(instanceId: string, player: PlayerId): Promise<string | null>;
}

/** Discord blocks an address at 10,000 refusals in ten minutes. This allows 3,000 sign-ins in that time. */
export const SIGN_INS = { most: 50, withinMs: 10 * SECOND };
/** Time to answer Discord's question about signing in, should its word on the launch be lost. */
const LAUNCH_LIFE_MS = 3 * MINUTE;

/** By player and channel. `instanceId` is null until Discord or the page has said which instance the launch led to. */
type Seat = Pass & { instanceId: string | null; expiresAt: Instant };
const seats: Table<Seat> = {
  name: 'activity-seat',
  version: 1,
  expendable: true,
  indexes: ({ player, expiresAt }) => ownedBy({ players: [player.id], expiresAt }),
};

/** By channel and instance: the game for whoever joins. */
const instances: Table<{ sessionId: string; expiresAt: Instant }> = {
  name: 'activity-instance',
  version: 1,
  expendable: true,
  indexes: ({ expiresAt }) => ownedBy({ expiresAt }),
};

/** The id goes into the path of a request made with the bot's token. */
const request = z.object({ code: z.string().regex(/^[\w.-]{1,256}$/), instanceId: z.string().regex(/^[\w-]{1,200}$/) });

export class Activity {
  readonly #engine: Engine;
  readonly #host: ActivityHost;
  #recent: Instant[] = [];

  constructor(engine: Engine, host: ActivityHost) {
    this.#engine = engine;
    this.#host = host;
  }

  get applicationId(): string {
    return this.#host.applicationId;
  }

  /** Before the launch, since the page may arrive sooner than Discord's answer. Gives what to do with that answer. */
  async expect(pass: Pass, channelId: string): Promise<(instanceId: string) => Promise<void>> {
    const { store, clock } = this.#engine.parts;
    const seat = { ...pass, instanceId: null, expiresAt: clock() + LAUNCH_LIFE_MS };
    await store.transact(async (tx) => tx.put(seats, `${pass.player.id}/${channelId}`, seat));
    return (instanceId) =>
      store.transact(async (tx) => {
        const session = await this.#engine.load(pass.sessionId, tx);
        if (!session) return;
        this.#seat(tx, pass, channelId, instanceId);
        this.#show(tx, session, channelId, instanceId);
      });
  }

  async signIn(body: unknown): Promise<SignedIn> {
    const { store, clock } = this.#engine.parts;
    const asked = request.safeParse(body).data;
    if (!asked) return { obstacle: 'activityFailed' };
    if (!this.#isWithinRate(clock())) return { obstacle: 'full' };
    const user = await this.#host.identify(asked.code);
    const channelId = user && (await this.#host.channelOf(asked.instanceId, user.player.id));
    if (!channelId) return { obstacle: 'activityFailed' };

    const pass = await store.transact((tx) => this.#passFor(tx, user.player, channelId, asked.instanceId));
    if (!pass) return { obstacle: 'noGame' };
    return { ticket: await issue(store, 'ticket', pass, clock()), accessToken: user.accessToken };
  }

  /** A channel has one instance for everybody, so a player's own choice comes before what the instance is showing. */
  async #passFor(tx: Transaction, player: Person, channelId: string, instanceId: string): Promise<Pass | null> {
    const seat = await tx.get(seats, `${player.id}/${channelId}`);
    const isOwn = seat && this.#engine.parts.clock() < seat.expiresAt && (seat.instanceId ?? instanceId) === instanceId;
    const own = isOwn ? seat : undefined;
    const chosen = own ?? (await tx.get(instances, `${channelId}/${instanceId}`));
    const session = chosen && (await this.#latest(tx, chosen.sessionId));
    if (!session || (session.isPrivate && session.starter !== player.id)) return null;
    if (await isBlockedIn(tx, session.location.serverId, player.id)) return null;

    // Chat knows a player's name in this server, and signing in doesn't.
    const name = own?.player.name ?? session.names[player.id] ?? player.name;
    const pass = { sessionId: session.id, player: { id: player.id, name }, locale: own?.locale ?? session.locale };
    this.#seat(tx, pass, channelId, instanceId);
    if (own?.instanceId === null) this.#show(tx, session, channelId, instanceId);
    return pass;
  }

  /** The page may have gone on to further games since. */
  async #latest(tx: Transaction, id: string): Promise<Session | undefined> {
    const session = await this.#engine.load(id, tx);
    return (session?.ending && (await this.#latest(tx, nextIdOf(id)))) || session || undefined;
  }

  #seat(tx: Transaction, pass: Pass, channelId: string, instanceId: string): void {
    const expiresAt = this.#engine.parts.clock() + DAY;
    tx.put(seats, `${pass.player.id}/${channelId}`, { ...pass, instanceId, expiresAt });
  }

  #show(tx: Transaction, { id, isPrivate }: Session, channelId: string, instanceId: string): void {
    const expiresAt = this.#engine.parts.clock() + DAY;
    if (!isPrivate) tx.put(instances, `${channelId}/${instanceId}`, { sessionId: id, expiresAt });
  }

  #isWithinRate(now: Instant): boolean {
    this.#recent = this.#recent.filter((time) => time > now - SIGN_INS.withinMs && time <= now);
    if (this.#recent.length >= SIGN_INS.most) return false;
    this.#recent.push(now);
    return true;
  }
}
