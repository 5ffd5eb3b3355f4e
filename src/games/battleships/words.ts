/** The game as text: what happened, and all that a picture shows. */
import type { PlayerId } from '../../engine/game.ts';
import type { Names } from '../../engine/ui.ts';
import { squareName } from '../../sdk/pure.ts';
import { counted, lines } from '../../text/markdown.ts';
import { afloat, type Chart, misses, sunkShips, wounds } from './chart.ts';
import { type Cell, cellName, overlap, type Ship, shipName, shipSpan } from './fleet.ts';
import { type Event, type Mode, type Seat, targetOf, type View } from './state.ts';

const FIRING = 'Tap a column and then a row, or type a square. O is a miss and X a hit.';
const SHIPS = 'Ships lie straight, across or down, and may touch.';

export const RULES: Record<Mode, string> = {
  solo: lines('Sink the hidden fleet before your turns run out. Only a miss costs a turn.', FIRING, SHIPS),
  computer: lines(
    'Arrange your ships under **My fleet**, then trade shots with the computer. It sees only what you would.',
    FIRING,
    SHIPS,
  ),
  duel: lines(
    'Place your fleets in private, then take turns to fire. The first to sink the other fleet wins.',
    'A turn lasts three minutes, and running out of time loses.',
    SHIPS,
  ),
};

export function nameOf(player: PlayerId | null, names: Names): string {
  return player === null ? 'The computer' : names.name(player);
}

export function describe(event: Event, names: Names): string {
  const who = 'player' in event ? nameOf(event.player, names) : '';
  switch (event.type) {
    case 'shot': {
      const square = `**${squareName(event.square)}**`;
      if (event.sankLength === null)
        return event.hit ? `💥 ${who} fired at ${square}: hit!` : `💧 ${who} fired at ${square}: miss.`;
      return `🔥 ${who} fired at ${square} and sank a ${shipName(event.sankLength)} (${event.sankLength})!`;
    }
    case 'accepted':
      return `${who} accepted the duel.`;
    case 'declined':
      return `${who} declined the duel.`;
    case 'lapsed':
      return 'The invitation lapsed.';
    case 'ready':
      return `${who} is ready.`;
    case 'placed-by-clock':
      return 'Time is up for placing. Any unfinished fleet was shuffled.';
    case 'opens':
      return `${who} fires first.`;
    case 'hurry':
      return `⏳ ${who} has a minute left to fire.`;
    case 'out-of-time':
      return `⌛ ${who} ran out of time.`;
    case 'paused':
      return '⏸️ Parlour was away for a while, so the clock is paused.';
    case 'unpaused':
      return `${who} restarted the clock.`;
  }
}

/** The engine says who gave up or ended the game, so this doesn't. */
export function describeEnding(view: View, names: Names): string {
  const { ending, mode, phase, sides } = view;
  if (!ending || ending.winner === null) {
    if (mode !== 'duel') return 'The fleet slips away.';
    return phase === 'invited' ? 'No duel this time.' : 'This duel was called off, and is unrated.';
  }
  if (mode === 'solo' && ending.winner === 1) {
    return `${ending.cause === 'out-of-turns' ? '**Out of turns.** ' : ''}The fleet slips away.`;
  }

  const wins = `🏆 **${nameOf(sides[ending.winner].player, names)} wins!**`;
  const shots = counted(targetOf(view, ending.winner).shots.length, 'shot');
  return ending.cause === 'sunk' ? `${wins} Every ship sunk, in ${shots}.` : wins;
}

/** A duel's pictures can't spell every name, so its fleets are named for where they are drawn. */
export function fleetTitle(mode: Mode, seat: Seat): string {
  return (mode === 'duel' ? (['West fleet', 'East fleet'] as const) : (['Your fleet', 'Enemy fleet'] as const))[seat];
}

export function describeAfloat(chart: Chart): string {
  const lengths = afloat(chart);
  return lengths.length > 0 ? `Afloat: ${lengths.join(', ')}` : 'All sunk';
}

/** In small print. `ships` are those the viewer may see. */
export function describeChart(chart: Chart, ships: Ship[]): string {
  const wrecks = sunkShips(chart);
  const survivors = ships.filter((ship) => !wrecks.some((wreck) => overlap(wreck, ship)));
  const squares = (cells: Cell[]) =>
    cells
      .map((cell) => cellName(cell, chart.size))
      .sort((one, other) => one.charCodeAt(0) - other.charCodeAt(0) || Number(one.slice(1)) - Number(other.slice(1)));
  const line = (label: string, items: string[]) => items.length > 0 && `-# ${label}: ${items.join(' ')}`;
  return lines(
    line('Ships', survivors.map(shipSpan)),
    line('Sunk', wrecks.map(shipSpan)),
    line('Hits', squares(wounds(chart))),
    line('Misses', squares(misses(chart))),
  );
}
