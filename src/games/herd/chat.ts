/** What each press means, and the two forms. The screens are in screens.ts. */
import {
  type Chat,
  type Form,
  type Intent,
  type Locale,
  lines,
  ok,
  type Press,
  type PressContext,
  parseSquare,
  type Result,
  type Square,
} from '../../sdk/index.ts';
import { describeAnimals, describeEvent, describeField, describeStatus } from './describe.ts';
import { GRID } from './field.ts';
import { LEVELS } from './levels.ts';
import { demoPicture } from './pictures.ts';
import { type Event, LONGEST_PATH } from './rules.ts';
import { levelsScreen, mainScreen, moreButtons, replayName, replayScreen } from './screens.ts';
import { parseSettings, SETTING_NAMES, SETTINGS, type Settings } from './settings.ts';
import type { Command } from './setup.ts';
import type { View } from './state.ts';
import { text } from './text.ts';

const SEPARATORS = /(?:\bthen\b|\bto\b|[\s,;.:/>→-])+/gi;
const SQUARE = /[a-z] ?\d+|\d+ ?[a-z]/gi;

export const chat: Chat<View, Command, Event> = {
  stage: ({ orders }) => orders.length,
  screen: mainScreen,
  panel: (name, view, scene) => (name === 'levels' ? levelsScreen(view, scene) : replayScreen(name, view, scene)),
  more: moreButtons,
  asText(view, { locale }) {
    const { field } = view.puzzle;
    return lines(
      describeStatus(view, locale),
      describeAnimals(field, view.position, locale),
      describeField(field, locale),
    );
  },
  hasOwnRetry: ({ level, status }) => level !== null && status === 'lost',
  demo: demoPicture,

  read(press, view, context) {
    if (press.name === 'settings') return readSettings(press, view, context.locale);
    return view.status === 'playing' ? readOrder(press, view, context) : readEnding(press, view);
  },

  describe: (event, { locale }) => describeEvent(event, locale),
  leaderboard: ({ level, status }) => (status === 'won' && level === LEVELS.length ? 'herd' : null),
};

function readOrder({ name, argument, answers }: Press, view: View, { locale, focus }: PressContext): Intent<Command> {
  switch (name) {
    case 'aim':
      return { focus: argument };
    case 'go':
    case 'follow': {
      // A row's key names the column that was aimed at when it was drawn, and the player may have aimed again since.
      const isReaimed = name === 'go' && focus?.length === 1;
      const square = parseSquare(isReaimed ? focus + argument.slice(1) : argument, GRID);
      return square.ok ? { command: { type: 'order', path: [square.value] } } : square;
    }
    case 'path': {
      if (!answers) return { form: pathForm(view, locale) };
      const path = parsePath(answers.path ?? '');
      return path.ok ? { command: { type: 'order', path: path.value } } : path;
    }
    case 'levels':
      return { panel: name };
    case 'level':
      return /^[1-9]\d{0,5}$/.test(argument)
        ? { command: { type: 'level', level: Number(argument) } }
        : text.refuse('unreadableLevel');
    case 'wait':
    case 'hint':
      return { command: { type: name } };
    default:
      return text.refuse('levelUnfinished');
  }
}

function readEnding({ name, argument }: Press, view: View): Intent<Command> {
  if (name === 'replay') return { panel: replayName({ backward: false, speed: 1 }) };
  if (name === 'direction' || name === 'speed') return { panel: argument };
  return name === 'next' ? carryOn(view, view.settings) : text.refuse('levelOver');
}

function readSettings({ answers }: Press, view: View, locale: Locale): Intent<Command> {
  if (!answers) return { form: settingsForm(view, locale) };
  const parsed = parseSettings(answers);
  if (!parsed.ok) return parsed;
  const settings = parsed.value;
  return view.status === 'playing' ? { command: { type: 'settings', settings } } : carryOn(view, settings);
}

function carryOn({ level, status }: View, settings: Settings): Intent<Command> {
  if (level === null) return text.refuse('dailyHasOneTry');
  return { next: { level: status === 'won' ? level + 1 : level, ...settings } };
}

/** A form hides the picture on a phone, so this one says where things are. */
function pathForm({ puzzle: { field }, position }: View, locale: Locale): Form {
  const t = text.in(locale);
  return {
    title: t('pathTitle'),
    text: lines(describeAnimals(field, position, locale), `-# ${describeField(field, locale)}`),
    fields: [
      {
        name: 'path',
        label: t('pathField'),
        description: t('pathFieldHelp', { most: LONGEST_PATH }),
        placeholder: 'C7 E7 E4',
        maxLength: 100,
      },
    ],
  };
}

/** Reads `C7 E7 E4`, `c7,e7,e4`, `c7e7e4` and `C 7 > E 7`. */
export function parsePath(typed: string): Result<Square[]> {
  const tidy = typed.normalize('NFKC').replace(SEPARATORS, ' ');
  const names = tidy.match(SQUARE);
  if (!names || tidy.replace(SQUARE, '').trim() !== '') return text.refuse('unreadablePath');
  const path: Square[] = [];
  for (const name of names) {
    const square = parseSquare(name, GRID);
    if (!square.ok) return square;
    path.push(square.value);
  }
  return ok(path);
}

function settingsForm({ settings, status }: View, locale: Locale): Form {
  const t = text.in(locale);
  return {
    title: t('settings'),
    text: t(`${status}SettingsHelp`),
    fields: SETTING_NAMES.map((name) => ({
      name,
      label: t(`${name}Label`),
      description: t(`${name}Help`, SETTINGS[name]),
      value: String(settings[name]),
      placeholder: '1',
      optional: true,
      maxLength: 8,
    })),
  };
}
