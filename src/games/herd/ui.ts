import type { Choices, GameUi, Input, Intent, Plan, StartRequest, Table } from '../../engine/ui.ts';
import { ok, parseSquare, type Result, type Rng, refuse } from '../../sdk/pure.ts';
import { lines } from '../../text/markdown.ts';
import { GRID } from './field.ts';
import { parsePath, pathForm, settingsForm } from './forms.ts';
import { generateTask } from './generate.ts';
import { dealPuzzle, LEVELS } from './levels.ts';
import { demoPicture } from './pictures.ts';
import type { HerdEvent, HerdMove, HerdOptions, HerdView } from './rules.ts';
import { mainScreen, replayName, replayScreen } from './screens.ts';
import { DEFAULT_SETTINGS, parseSettings, type Settings } from './settings.ts';
import { hintTask } from './solver.ts';
import { describeEvent, shareResult } from './words.ts';

/** The daily field is as hard as this level. */
const DAILY_LEVEL = 4;

export const ui: GameUi<HerdMove, HerdView, HerdOptions, HerdEvent> = {
  title: 'Herd',
  emoji: '🐑',
  summary: 'Send a sheepdog round the field and drive the flock through the gate in time.',
  modes: {
    classic: lines(
      'Get every sheep through the gate at the top before time runs out.',
      '- Pick a column, then a row, and the dog runs there. **Path** takes several squares; **Wait** lets a second pass.',
      '- Sheep run from the dog, so go round the flock and push from behind. Too close and they scatter.',
      '- The clock only runs during an order. Seconds left are your score.',
      '- **Hint** and **Settings** make a level unranked.',
    ),
  },
  demo: demoPicture,

  plan,
  again: (view, choices) => ok({ ...choices, ...view.settings }),

  step: (view) => view.orders.length,
  screen: mainScreen,
  panel: replayScreen,
  read,
  describe: describeEvent,
  leaderboard: ({ level, status }) => (status === 'won' && level === LEVELS.length ? 'herd' : null),

  daily: {
    label: 'Herding field',
    async options(rng, workers) {
      const request = {
        level: DAILY_LEVEL,
        fieldSeed: seedFrom(rng),
        flockSeed: seedFrom(rng),
        settings: DEFAULT_SETTINGS,
      };
      return { level: null, puzzle: await workers.run(generateTask, request) };
    },
    share: shareResult,
  },
};

async function plan(
  { choices, levelReached }: StartRequest,
  { rng, workers }: Table,
): Promise<Result<Plan<HerdOptions>>> {
  const { level = 1 } = choices;
  if (typeof level !== 'number' || !Number.isInteger(level) || level < 1)
    return refuse('A level is a whole number, from 1.');
  if (level > levelReached) return refuse(`Level ${level} is still locked. Clear level ${levelReached} first.`);
  const parsed = parseSettings(choices);
  if (!parsed.ok) return parsed;

  const settings = parsed.value;
  const designed = LEVELS[level - 1];
  const puzzle = designed
    ? dealPuzzle(designed, settings, rng)
    : await workers.run(generateTask, { level, fieldSeed: `level ${level}`, flockSeed: seedFrom(rng), settings });
  return ok({ options: { level, puzzle }, mode: 'classic', seating: 'personal', intro: 'first-game' });
}

function seedFrom(rng: Rng): string {
  return String(rng.next());
}

function read(input: Input, view: HerdView, table: Table): Intent<HerdMove> | Promise<Intent<HerdMove>> {
  if (input.action === 'settings') return readSettings(input, view);
  return view.status === 'playing' ? readOrder(input, view, table) : readEnding(input, view);
}

async function readOrder(
  { action, argument, answers }: Input,
  view: HerdView,
  table: Table,
): Promise<Intent<HerdMove>> {
  switch (action) {
    case 'aim':
      return { focus: argument };
    case 'go': {
      const square = parseSquare(argument, GRID);
      return square.ok ? { move: { type: 'order', path: [square.value] } } : square;
    }
    case 'wait':
      return { move: { type: 'order', path: [] } };
    case 'path': {
      if (!answers) return { form: pathForm(view) };
      const path = parsePath(answers.path ?? '');
      return path.ok ? { move: { type: 'order', path: path.value } } : path;
    }
    case 'hint': {
      const { puzzle, settings, position } = view;
      const square = view.hint ?? (await table.workers.run(hintTask, { ...puzzle, settings, start: position }));
      return { move: { type: 'hint', square } };
    }
    default:
      return refuse('That has to wait until this level is over.');
  }
}

function readEnding({ action, argument }: Input, view: HerdView): Intent<HerdMove> {
  if (action === 'replay') return { panel: replayName({ backward: false, speed: 1 }) };
  if (action === 'direction' || action === 'speed') return { panel: argument };
  return action === 'next' ? carryOn(view, view.settings) : refuse('This level is over.');
}

function readSettings({ answers }: Input, view: HerdView): Intent<HerdMove> {
  if (!answers) return { form: settingsForm(view) };
  const parsed = parseSettings(answers);
  if (!parsed.ok) return parsed;
  return view.status === 'playing'
    ? { move: { type: 'settings', settings: parsed.value } }
    : carryOn(view, parsed.value);
}

function carryOn({ level, status }: HerdView, settings: Settings): Intent<HerdMove> {
  if (level === null) return refuse('There is one try at the daily field. A new one comes tomorrow.');
  const next: Choices = { level: status === 'won' ? level + 1 : level, ...settings };
  return { next };
}
