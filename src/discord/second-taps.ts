/**
 * Spots the second half of a double tap. When the first tap redraws a message or opens a new one, a button that the
 * player never chose can arrive under their finger in time for the second. Discord says only which button was pressed,
 * so where it lay is estimated from the rows and labels of its message.
 */
import {
  type APIComponentInMessageActionRow,
  type APIMessage,
  type APIMessageTopLevelComponent,
  type APISectionAccessoryComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { PlayerId } from '../base/player.ts';
import type { Instant } from '../base/time.ts';

/** A finger needs this long to tap again, and an eye needs longer to find a new button. */
const SECOND_TAP_MS = { from: 75, to: 300 };
/** In pixels on a phone. */
const BUTTON = { leastWidth: 44, padding: 24, perCharacter: 8, gap: 6 };

interface Spot {
  id: string;
  label: string;
  isDanger: boolean;
  /** A button beside text has no column: it is at the far end of its row. */
  column: number | null;
  isLast: boolean;
  left: number;
  right: number;
  /** A message grows downwards, unless it is the channel's last, which grows upwards. So both count. */
  fromTop: number;
  fromBottom: number;
}

export interface Tap {
  message: Pick<APIMessage, 'id' | 'channel_id' | 'components'>;
  controlId: string;
  sentAt: Instant;
}

export class SecondTaps {
  /** Each holds a whole message, and matters for a third of a second. */
  readonly #latest = new LRUCache<PlayerId, Tap>({ max: 500 });

  /** For a slash command or a form, which show that the tap before them is over. */
  forget(player: PlayerId): void {
    this.#latest.delete(player);
  }

  /** Notes a tap. Null unless it looks like a slip. A harmless one repeats a button that isn't red, such as Next. */
  note(
    player: PlayerId,
    tap: Tap,
    first: Tap | null = this.#latest.get(player) ?? null,
  ): { isHarmless: boolean } | null {
    this.#latest.set(player, tap);
    const gapMs = first ? tap.sentAt - first.sentAt : 0;
    if (first?.message.channel_id !== tap.message.channel_id) return null;
    if (gapMs < SECOND_TAP_MS.from || gapMs > SECOND_TAP_MS.to) return null;

    const before = spotsOf(first.message);
    const aimedAt = before.find(({ id }) => id === first.controlId);
    const hit = spotsOf(tap.message).find(({ id }) => id === tap.controlId);
    if (!aimedAt || !hit || !isUnderFinger(aimedAt, hit)) return null;
    // A quick player goes from key to key on a keypad that stays where it is.
    const stayedPut =
      first.message.id === tap.message.id &&
      before.some((spot) => spot !== aimedAt && spot.label === hit.label && isUnderFinger(spot, hit));
    return stayedPut ? null : { isHarmless: !hit.isDanger && hit.label === aimedAt.label };
  }
}

/** As much of a tap as says where its buttons lay: small enough to store, and without the message's text. */
export function outlineOf({ message, ...tap }: Tap): Tap {
  const components = rowsOf(message.components ?? []).map(({ buttons, isBesideText }): APIMessageTopLevelComponent => {
    const kept = buttons.filter((button) => button.type === ComponentType.Button);
    const [accessory] = kept;
    return isBesideText && accessory
      ? { type: ComponentType.Section, components: [], accessory }
      : { type: ComponentType.ActionRow, components: kept };
  });
  return { ...tap, message: { id: message.id, channel_id: message.channel_id, components } };
}

function isUnderFinger(first: Spot, second: Spot): boolean {
  if (first.fromTop !== second.fromTop && first.fromBottom !== second.fromBottom) return false;
  if (first.column === null || second.column === null) return first.isLast && second.isLast;
  const overlap = Math.min(first.right, second.right) - Math.max(first.left, second.left);
  const narrower = Math.min(first.right - first.left, second.right - second.left);
  return first.column === second.column || overlap >= narrower / 3;
}

function spotsOf({ components = [] }: Tap['message']): Spot[] {
  const rows = rowsOf(components);
  const spots: Spot[] = [];
  rows.forEach(({ buttons, isBesideText }, fromTop) => {
    let left = 0;
    buttons.forEach((button, index) => {
      if (button.type !== ComponentType.Button || !('custom_id' in button)) return;
      const label = button.label ?? '';
      const right = left + Math.max(BUTTON.leastWidth, BUTTON.padding + BUTTON.perCharacter * label.length);
      spots.push({
        id: button.custom_id,
        label,
        isDanger: button.style === ButtonStyle.Danger,
        column: isBesideText ? null : index,
        isLast: index === buttons.length - 1,
        left,
        right,
        fromTop,
        fromBottom: rows.length - fromTop,
      });
      left = right + BUTTON.gap;
    });
  });
  return spots;
}

interface Row {
  buttons: (APIComponentInMessageActionRow | APISectionAccessoryComponent)[];
  isBesideText: boolean;
}

function rowsOf(components: readonly APIMessageTopLevelComponent[]): Row[] {
  return components.flatMap((component): Row[] => {
    if (component.type === ComponentType.Container) return rowsOf(component.components);
    if (component.type === ComponentType.Section) return [{ buttons: [component.accessory], isBesideText: true }];
    return component.type === ComponentType.ActionRow ? [{ buttons: component.components, isBesideText: false }] : [];
  });
}
