/** Another game with the same people, asked for from the page. */
import { createHash } from 'node:crypto';
import type { Person, PlayerId } from '../base/player.ts';
import { ok, type Result } from '../base/result.ts';
import { isModeOn, readSettings } from '../community/settings.ts';
import { refuse, type Session } from '../engine/session.ts';
import type { Choices } from '../sdk/game.ts';
import type { LiveGame } from '../sdk/live.ts';
import { tentative } from '../store/transaction.ts';
import type { LiveParts } from './parts.ts';
import { text } from './text.ts';
import { newRequest } from './ticker.ts';

/** A duel's rematch is an invitation, which belongs in the channel. */
export function hasNext({ offeredBy, game }: LiveGame, session: Session, player: PlayerId): boolean {
  const isSeated = player === session.starter || !!game.rules.rivals?.(session.state).includes(player);
  return isSeated && !session.origin && (game.id !== offeredBy || session.access === 'personal');
}

/** It follows from the old one, so two players who both ask get one game. */
export function nextIdOf(id: string): string {
  return createHash('sha256').update(id).digest('base64url').slice(0, 12);
}

interface Asking {
  /** The present game. */
  id: string;
  player: Person;
  /** Everyone who has its page open. */
  present: readonly Person[];
}

/** Gives the new game's id. */
export function startNext(parts: LiveParts, live: LiveGame, { id, player, present }: Asking, wanted: Choices) {
  const { engine } = parts;
  const { game } = live;
  const nextId = nextIdOf(id);
  return engine.parts.store.transact(async (whole): Promise<Result<string>> => {
    // A refusal must leave the present game as it was.
    const tx = tentative(whole);
    const session = await engine.load(id, tx);
    if (!session || !hasNext(live, session, player.id)) return text.refuse('noNext');
    if (await engine.load(nextId, tx)) return ok(nextId);

    const { location, locale, isPrivate, state } = session;
    const again = game.again?.(game.rules.view(state, player.id), session.choices, player.id) ?? ok(session.choices);
    if (!again.ok) return again;
    const chosen = live.nextChoices?.safeParse(wanted);
    if (chosen?.error) return refuse('badCommand');
    const choices = { ...again.value, ...chosen?.data };
    const asker = { game: game.id, player: player.id, location, isPrivate, locale };
    const plan = await engine.plan(tx, asker, { choices, answers: {} });
    if (!plan.ok) return plan;
    const settings = location.serverId === null ? null : await readSettings(tx, location.serverId);
    if (!isModeOn(settings, game.id, plan.value.mode)) return text.refuse('notAllowed');

    const display = await parts.displayAfter(tx, session, nextId);
    await engine.editWithin(tx, id, (draft) => draft.stop({ kind: 'stop', cause: 'gave-up', player: player.id }));
    const terms = { id: nextId, game: game.id, location, locale, isPrivate, choices, display };
    const started = await engine.start(tx, { ...plan.value, ...terms, intro: 'never', seats: [player] });
    if (!started.ok) return started;
    // The other players are seated here, or a watcher whose page is quicker would take a seat of theirs.
    const others = live.onArrival ? present.filter((each) => each.id !== player.id && each.id in session.names) : [];
    for (const other of others) {
      const actor = { ...other, moderates: null };
      await engine.editWithin(tx, nextId, (draft) => draft.act(actor, live.onArrival, newRequest()));
    }
    tx.keep();
    return ok(nextId);
  });
}
