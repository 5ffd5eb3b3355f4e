import type { Parlour } from '../discord/command.ts';
import { heading } from '../engine/frame.ts';
import { counted, lines, literal } from '../text/markdown.ts';
import type { Picture, Screen } from '../sdk/screen.ts';
import type { Person, Venue } from '../engine/session.ts';
import { dayOf } from '../base/time.ts';
import { duels } from '../scores/boards.ts';
import { type Card, cardTask } from '../scores/card.ts';
import { combined, memberId, members, profiles } from '../scores/profiles.ts';
import { allTimeStanding } from '../scores/standings.ts';
import { currentLength } from '../scores/streak.ts';

/** A server sees its own games, and those the caller played outside any server; never another server's. */
export async function statsPage(
  { store, engine, clock }: Parlour,
  { serverId, guildId }: Venue,
  player: Person,
  isCaller: boolean,
): Promise<Screen> {
  const [profile, member, standing] = await Promise.all([
    store.get(profiles, player.id),
    serverId ? store.get(members, memberId(serverId, player.id)) : undefined,
    serverId ? allTimeStanding(store, serverId, duels, player.id) : undefined,
  ]);
  const own = isCaller ? (guildId ? profile?.outsideServers : profile?.everywhere) : undefined;
  const streak = isCaller || member ? profile?.streak : null;
  const games = engine.parts.games.map(({ rules, ui }) => {
    const totals = combined(member?.totals[rules.id], own?.[rules.id]);
    return {
      title: ui.title,
      label: heading(ui),
      ...totals,
      average: totals.played === 0 ? 0 : totals.total / totals.played,
    };
  });
  const card: Card = {
    name: player.name,
    games,
    rating: standing?.value ?? null,
    streak: currentLength(streak, dayOf(clock())),
    bestStreak: streak?.best ?? 0,
  };

  const picture: Picture = {
    kind: 'picture',
    alt: 'A card of the figures listed below',
    draw: (workers) => workers.run(cardTask, card),
  };
  const figures = games.map(({ label, played, won, total, average, best }) =>
    played === 0
      ? `-# ${label}: not played yet`
      : `-# ${label}: played ${played} · won ${won} · total ${total} · average ${average.toFixed(1)} · best ${best}`,
  );
  const extras = `-# Duel rating: ${card.rating ?? 'unrated'} · Daily streak: ${counted(card.streak, 'day')} (best ${card.bestStreak})`;
  return { parts: [`### 📊 ${literal(player.name)}`, picture, lines(...figures, extras)] };
}
