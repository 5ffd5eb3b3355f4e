/** Reads what is typed in the message box, such as `/hangman mode:levels lives:3`. */
import type { Choice } from '../../testing/discord/limits/commands.ts';
import type { PageCommand, PageFile, PageOption } from '../protocol.ts';

type Value = string | number | PageFile;

/** What was picked for an option and can't be told from its text: a file, or a suggestion's hidden value. */
export type Picks = Record<string, { text: string; value: Value }>;

export interface Entry {
  option: PageOption;
  /** Where `name:` starts in the line. */
  start: number;
  /** All that follows the colon, up to the next option. */
  raw: string;
}

export interface Line {
  command: PageCommand;
  entries: Entry[];
  /** Text between the command and its first option. */
  loose: string;
  /** The command's name as it was typed, in the player's language or in English. */
  typed: string;
}

export function readLine(text: string, commands: PageCommand[]): Line | null {
  const isTyped = (name: string) => `${text.toLowerCase()} `.startsWith(`/${name} `);
  const command = commands.find(({ name, defaultName }) => isTyped(name) || isTyped(defaultName));
  if (!command) return null;
  const typed = isTyped(command.name) ? command.name : command.defaultName;
  const keys: Omit<Entry, 'raw'>[] = [];
  for (const { 1: name, index } of text.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const option = command.options.find((candidate) => candidate.name === name || candidate.defaultName === name);
    if (option && !keys.some((key) => key.option === option)) keys.push({ option, start: index });
  }
  const entries = keys.map(({ option, start }, index) => ({
    option,
    start,
    raw: text.slice(text.indexOf(':', start) + 1, keys[index + 1]?.start),
  }));
  return { command, entries, typed, loose: text.slice(typed.length + 1, keys[0]?.start).trim() };
}

export function unusedOptions({ command, entries }: Line): PageOption[] {
  return command.options.filter((option) => !entries.some((entry) => entry.option === option));
}

export const plain = (text: string | number) =>
  String(text)
    .trim()
    .toLowerCase()
    .replace(/^[@#/]/, '');

export function findChoice(choices: Choice[], text: string): Choice | undefined {
  return choices.find(({ name, value }) => plain(name) === plain(text) || plain(value) === plain(text));
}

function checkBounds({ name, min = -Infinity, max = Infinity }: PageOption, size: number, unit: string): void {
  if (size < min) throw new Error(`${name} must be at least ${min}${unit}.`);
  if (size > max) throw new Error(`${name} must be at most ${max}${unit}.`);
}

/** Holds a value to what Discord's own client would let through. Throws a sentence for the player. */
function readValue({ option, raw }: Entry, picks: Picks): Value {
  const { name, kind, choices } = option;
  const text = raw.trim();
  if (picks[name]?.text === text) return picks[name].value;
  if (kind === 'file') throw new Error(`Choose a file for ${name}.`);
  if (text === '') throw new Error(`${name} needs a value.`);
  if (kind === 'choice') {
    const choice = findChoice(choices, text);
    if (!choice) throw new Error(`${name} must be one of: ${choices.map((item) => item.name).join(', ')}.`);
    return choice.value;
  }
  if (kind === 'text') {
    checkBounds(option, text.length, ' characters');
    return text;
  }
  const isValid = kind === 'integer' ? Number.isSafeInteger : Number.isFinite;
  if (!isValid(Number(text))) throw new Error(`${name} must be a ${kind === 'integer' ? 'whole number' : 'number'}.`);
  checkBounds(option, Number(text), '');
  return Number(text);
}

/** Throws a sentence for the player. */
export function readOptions(line: Line, picks: Picks): Record<string, Value> {
  if (line.loose)
    throw new Error(`“${line.loose}” is not an option of /${line.command.name}. Options look like name:value.`);
  const missing = unusedOptions(line).find(({ required }) => required);
  if (missing) throw new Error(`/${line.command.name} needs ${missing.name}.`);
  return Object.fromEntries(line.entries.map((entry) => [entry.option.name, readValue(entry, picks)]));
}

/** The options that can be read so far, which autocomplete is sent along with the one being typed. */
export function readableOptions(line: Line, picks: Picks): Record<string, Value> {
  const pairs = line.entries.flatMap((entry) => {
    try {
      return entry.option.kind === 'file' ? [] : [[entry.option.name, readValue(entry, picks)] as const];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(pairs);
}
