/** The game as text: what happened, and all that a picture shows. */
import { type Locale, lines, matchChat, otherSeat, type Seat, squareName, type Wording } from '../../sdk/index.ts';
import { afloat, type Chart, misses, type Shot, sunkShips, survivors, wounds } from './chart.ts';
import { type Cell, cellName, type Ship, shipSpan } from './fleet.ts';
import type { Event } from './rules.ts';
import { placedShips, targetOf, type View } from './state.ts';
import { text } from './text.ts';

export function describe(event: Event, wording: Wording): string {
  const t = text.in(wording.locale);
  const name = 'player' in event ? matchChat.name(event.player, wording) : '';
  switch (event.type) {
    case 'shot': {
      const square = squareName(event.square);
      if (event.sankLength === null) return t(event.hit ? 'hit' : 'missed', { name, square });
      return t('sank', { name, square, length: event.sankLength });
    }
    case 'ready':
      return t('isReady', { name });
    case 'placed-by-clock':
      return t('placedByClock');
    case 'opens':
      return t('firesFirst', { name });
    case 'hurry':
      return t('hurry', { name });
    default:
      return matchChat.describe(event, wording);
  }
}

export function describeEnding(view: View, wording: Wording): string {
  const t = text.in(wording.locale);
  const winner = view.ending?.winner ?? null;
  const wasPlayedOut = view.ending?.cause === 'played';
  if (view.mode !== 'duel' && view.phase === 'playing' && winner === null) return t('slipsAway');
  if (view.mode === 'solo' && winner === 1) return t(wasPlayedOut ? 'outOfTurns' : 'slipsAway');

  const verdict = matchChat.verdict(view, wording);
  if (winner === null || !wasPlayedOut) return verdict;
  return `${verdict} ${t('everyShipSunk', { shots: targetOf(view, winner).shots.length })}`;
}

export type Shooter = 'you' | 'computer' | 'rival' | 'anyone';

/** One short line, with no name in it that could make it wrap. */
export function describeShot({ size }: Chart, shot: Shot | undefined, by: Shooter, locale: Locale): string {
  const t = text.in(locale);
  if (!shot) return t('noShot', { by });
  const square = cellName(shot.cell, size);
  if (shot.sank) return t('shotSank', { by, square, length: shot.sank.length });
  return t(shot.hit ? 'shotHit' : 'shotMissed', { by, square });
}

/** Whose seas are on show: the one being fired at, which is drawn large, and then any other. */
export function seatsShown({ mode, turn }: View): [Seat] | [Seat, Seat] {
  if (mode === 'duel') return [otherSeat(turn), turn];
  return mode === 'solo' ? [1] : [1, 0];
}

export function fleetTitle({ mode, players }: View, seat: Seat, wording: Wording): string {
  const t = text.in(wording.locale);
  if (mode === 'duel') return t('playersFleet', { name: matchChat.name(players[seat], wording) });
  return t(seat === 0 ? 'yourFleet' : 'enemyFleet');
}

/** For each sea on show, its title and then its facts. */
export function describeSeas(view: View, wording: Wording): string[][] {
  return seatsShown(view).map((seat) => {
    const side = view.sides[seat];
    const lists = listChart(side.chart, placedShips(side), wording.locale);
    return [fleetTitle(view, seat, wording), describeAfloat(side.chart, wording.locale), ...lists];
  });
}

export function asText(view: View, wording: Wording): string | null {
  if (view.phase !== 'playing') return null;
  return lines(...describeSeas(view, wording).flatMap(([title, ...facts]) => [`**${title}**`, ...facts]));
}

export function describeAfloat(chart: Chart, locale: Locale): string {
  const t = text.in(locale);
  const lengths = afloat(chart);
  return lengths.length > 0 ? t('afloat', { lengths: lengths.join(', ') }) : t('allSunk');
}

/** In small print. `ships` are those the viewer may see. */
export function describeChart(chart: Chart, ships: Ship[], locale: Locale): string {
  return lines(...listChart(chart, ships, locale).map((list) => `-# ${list}`));
}

function listChart(chart: Chart, ships: Ship[], locale: Locale): string[] {
  const squares = (cells: Cell[]) =>
    cells
      .map((cell) => cellName(cell, chart.size))
      .sort((one, other) => one.charCodeAt(0) - other.charCodeAt(0) || Number(one.slice(1)) - Number(other.slice(1)));
  const line = (key: 'ships' | 'sunk' | 'hits' | 'misses', items: string[]) =>
    items.length > 0 ? [text.in(locale)(key, { list: items.join(' ') })] : [];
  return [
    ...line('ships', survivors(chart, ships).map(shipSpan)),
    ...line('sunk', sunkShips(chart).map(shipSpan)),
    ...line('hits', squares(wounds(chart))),
    ...line('misses', squares(misses(chart))),
  ];
}
