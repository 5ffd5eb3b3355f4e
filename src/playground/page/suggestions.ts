/** What the picker offers for the end of the line. */
import type { Choice } from '../../testing/discord/limits/commands.ts';
import type { PageCommand, PageOption, Scene } from '../protocol.ts';
import { type Entry, findChoice, type Line, type Picks, plain, unusedOptions } from './command-line.ts';

export interface Suggestion {
  label: string;
  description?: string;
  aside?: string;
  /** The whole line once this is chosen. */
  text: string;
  picks?: Picks;
  /** Choosing this asks for a file, whose name then ends the line. */
  fileFor?: PageOption;
  /** Choosing this changes to that player's seat. */
  playAs?: string;
}

interface Menu {
  heading: string;
  suggestions: Suggestion[];
  /** Whether Enter takes the first suggestion. If not, it sends the command. */
  preselect: boolean;
}

/** Those that start with the text, then those that merely contain it, or whose English does. */
function matching<Item extends { name: string; defaultName?: string }>(items: Item[], text: string): Item[] {
  const position = ({ name, defaultName = '' }: Item) => plain(`${name}\n${defaultName}`).indexOf(plain(text));
  return [...items.filter((item) => position(item) === 0), ...items.filter((item) => position(item) > 0)];
}

/** The option whose value is still being typed, if any. */
export function openEntry(line: Line, picks: Picks): Entry | undefined {
  const entry = line.entries.at(-1);
  if (!entry) return undefined;
  const { option, raw } = entry;
  const finished = raw.slice(0, raw.lastIndexOf(' ') + 1).trim();
  if (finished === '') return entry;
  if (picks[option.name]?.text === finished || findChoice(option.choices, finished)) return undefined;
  return option.kind === 'choice' || option.kind === 'file' || option.autocomplete ? entry : undefined;
}

function commandMenu(text: string, commands: PageCommand[]): Menu {
  const suggestions = matching(commands, text).map(({ name, description, options }) => ({
    label: `/${name}`,
    description,
    aside: options.map((option) => option.name).join(' · '),
    text: `/${name} `,
  }));
  return {
    heading: suggestions.length > 0 ? 'Commands' : 'No command matches. The bot never reads chat.',
    suggestions,
    preselect: true,
  };
}

/** For a command that Discord would hide from this player. Null if the text starts no such command. */
export function moderatorMenu(text: string, { commands, people }: Scene): Menu | null {
  const [typed = ''] = text.replace(/^\//, '').toLowerCase().split(' ');
  const hidden = typed && commands.find(({ name, needsModerator }) => needsModerator && name.startsWith(typed));
  const moderator = people.find((person) => person.moderator);
  if (!hidden || !moderator) return null;
  return {
    heading: `/${hidden.name.split(' ')[0]} is for moderators.`,
    suggestions: [{ label: `Play as ${moderator.name}`, text, playAs: moderator.name }],
    preselect: true,
  };
}

function optionMenu(text: string, line: Line): Menu {
  const isBare = text.length === line.typed.length + 1;
  const before = isBare ? `${text} ` : text.slice(0, text.lastIndexOf(' ') + 1);
  const word = text.slice(before.length);
  const options = matching(unusedOptions(line), word);
  const suggestions = options.map((option) => ({
    label: option.name,
    description: option.description,
    aside: option.required ? 'required' : undefined,
    text: `${before}${option.name}:`,
    fileFor: option.kind === 'file' ? option : undefined,
  }));
  const preselect = options[0]?.required || (word !== '' && line.entries.at(-1)?.option.kind !== 'text');
  return {
    heading: preselect
      ? 'Options'
      : options.length > 0
        ? 'Press Enter to send, or add an option'
        : 'Press Enter to send',
    suggestions,
    preselect,
  };
}

function valueMenu(text: string, { option, raw }: Entry, fromBot: Choice[]): Menu {
  const before = text.slice(0, text.length - raw.length);
  const heading = `${option.name}: ${option.description}`;
  if (option.kind === 'file') {
    return { heading, suggestions: [{ label: 'Choose a file…', text: before, fileFor: option }], preselect: true };
  }
  const choices = option.autocomplete ? fromBot : matching(option.choices, raw);
  const suggestions = choices.map(({ name, value }) => ({
    label: name,
    text: `${before}${name} `,
    picks: { [option.name]: { text: name, value } },
  }));
  return { heading, suggestions, preselect: !option.autocomplete && !findChoice(option.choices, raw) };
}

export function menuFor(
  text: string,
  line: Line | null,
  commands: PageCommand[],
  picks: Picks,
  fromBot: Choice[],
): Menu {
  if (!line) return commandMenu(text, commands);
  const entry = openEntry(line, picks);
  return entry ? valueMenu(text, entry, fromBot) : optionMenu(text, line);
}
