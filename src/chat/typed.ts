/** What a player typed into a form that was refused, kept so that one tap reopens the form filled in. */
import type { PlayerId } from '../base/player.ts';
import { HOUR, type Instant } from '../base/time.ts';
import type { Form } from '../sdk/screen.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Table } from '../store/table.ts';
import type { GameControl } from './controls.ts';
import type { ChatParts } from './interaction.ts';

export interface Typed {
  /** The one that opened the form. */
  control: GameControl;
  answers: Record<string, string>;
}

const typed: Table<Typed & { players: PlayerId[]; expiresAt: Instant }> = {
  name: 'typed',
  version: 1,
  expendable: true,
  indexes: ({ players, expiresAt }) => ownedBy({ players, expiresAt, holdsSecrets: true }),
};

export function keepTyped({ store, clock }: ChatParts, player: PlayerId, { control, answers }: Typed): Promise<void> {
  const record = { control, answers, players: [player], expiresAt: clock() + HOUR };
  return store.transact(async (tx) => tx.put(typed, `${control.sessionId}/${player}`, record));
}

/** The last thing that this player had refused in this game. */
export function lastTyped({ store }: ChatParts, player: PlayerId, sessionId: string): Promise<Typed | undefined> {
  return store.get(typed, `${sessionId}/${player}`);
}

export function filledIn(form: Form, answers: Record<string, string> | undefined): Form {
  if (!answers) return form;
  // Discord refuses an empty value, and one longer than its field.
  const typedIn = ({ name, maxLength }: Form['fields'][number]) => answers[name]?.slice(0, maxLength) || undefined;
  return { ...form, fields: form.fields.map((field) => ({ ...field, value: typedIn(field) })) };
}
