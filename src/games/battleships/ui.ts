import type { GameUi } from '../../engine/ui.ts';
import { counted, lines } from '../../text/markdown.ts';
import { sunkShips } from './chart.ts';
import { FLEETS, randomFleet } from './fleet.ts';
import { panel } from './panels.ts';
import { planGame, rematch } from './plan.ts';
import { read } from './read.ts';
import { screen } from './screen.ts';
import { type Event, type Move, type Options, targetOf, turnsLeft, type View } from './state.ts';
import { describe, RULES } from './words.ts';

const DAILY_SIZE = 6;
const SHARE_ROW_LENGTH = 10;

export const ui: GameUi<Move, View, Options, Event> = {
  title: 'Battleships',
  emoji: '🚢',
  summary: 'Sink a hidden fleet: alone, against the computer or in a duel.',
  modes: RULES,
  plan: async ({ choices }, { player }) => planGame(choices, player),
  again: rematch,
  step: ({ sides }) => sides[0].chart.shots.length + sides[1].chart.shots.length,
  screen,
  panel,
  read,
  describe,
  daily: {
    label: 'Fleet',
    options: async (rng) => ({
      mode: 'solo',
      size: DAILY_SIZE,
      difficulty: 'normal',
      fleet: randomFleet(DAILY_SIZE, rng),
    }),
    share,
  },
};

/** The shots in the order they were fired, which says nothing of where. */
function share(view: View): string {
  const chart = targetOf(view, 0);
  const trail = chart.shots.map(({ hit, sank }) => (sank && '🔥') || (hit ? '💥' : '💧'));
  const half = trail.length > SHARE_ROW_LENGTH ? Math.ceil(trail.length / 2) : trail.length;
  const result =
    view.ending?.winner === 0
      ? `Sank the fleet with ${counted(turnsLeft(view) ?? 0, 'turn')} to spare`
      : `Sank ${sunkShips(chart).length} of ${FLEETS[chart.size].length} ships`;
  return lines(result, trail.slice(0, half).join(''), trail.slice(half).join(''));
}
