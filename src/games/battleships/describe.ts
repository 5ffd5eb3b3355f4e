/** The game as text: what happened, and all that a picture shows. */
import { type Locale, lines, matchChat, type Seat, squareName, type Wording } from '../../sdk/index.ts';
import { afloat, type Chart, misses, sunkShips, wounds } from './chart.ts';
import { type Cell, cellName, overlap, type Ship, shipSpan } from './fleet.ts';
import type { Event } from './rules.ts';
import { type Mode, targetOf, type View } from './state.ts';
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
  if (view.mode !== 'duel' && winner === null) return t('slipsAway');
  if (view.mode === 'solo' && winner === 1) return t(wasPlayedOut ? 'outOfTurns' : 'slipsAway');

  const verdict = matchChat.verdict(view, wording);
  if (winner === null || !wasPlayedOut) return verdict;
  return `${verdict} ${t('everyShipSunk', { shots: targetOf(view, winner).shots.length })}`;
}

/** A duel's pictures can't spell every name, so its fleets are named for where they are drawn. */
export function fleetTitle(mode: Mode, seat: Seat, locale: Locale): string {
  const titles = mode === 'duel' ? (['westFleet', 'eastFleet'] as const) : (['yourFleet', 'enemyFleet'] as const);
  return text.in(locale)(titles[seat]);
}

export function describeAfloat(chart: Chart, locale: Locale): string {
  const t = text.in(locale);
  const lengths = afloat(chart);
  return lengths.length > 0 ? t('afloat', { lengths: lengths.join(', ') }) : t('allSunk');
}

/** In small print. `ships` are those the viewer may see. */
export function describeChart(chart: Chart, ships: Ship[], locale: Locale): string {
  const wrecks = sunkShips(chart);
  const survivors = ships.filter((ship) => !wrecks.some((wreck) => overlap(wreck, ship)));
  const squares = (cells: Cell[]) =>
    cells
      .map((cell) => cellName(cell, chart.size))
      .sort((one, other) => one.charCodeAt(0) - other.charCodeAt(0) || Number(one.slice(1)) - Number(other.slice(1)));
  const line = (key: 'ships' | 'sunk' | 'hits' | 'misses', items: string[]) =>
    items.length > 0 && `-# ${text.in(locale)(key, { list: items.join(' ') })}`;
  return lines(
    line('ships', survivors.map(shipSpan)),
    line('sunk', wrecks.map(shipSpan)),
    line('hits', squares(wounds(chart))),
    line('misses', squares(misses(chart))),
  );
}
