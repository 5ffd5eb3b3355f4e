import type { TreeFormat } from './draft.ts';

const SAMPLE_LINES = 40;

/** Goes by the content, since files get renamed; the extension only settles close calls. */
export function detectFormat(text: string, filename: string): TreeFormat | 'table' {
  const lines = text
    .trimStart()
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => !/^\s*(?:#|\/\/|$)/.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 1200).replaceAll('\u00a0', ' ').trimEnd());
  const isNamedYaml = /\.ya?ml$/i.test(filename);
  const isNamedJson = /\.json$/i.test(filename);

  // A table's title may be in brackets too: [Animals].
  const start = lines.slice(0, 2).join('\n');
  const opensBracket = /^[[{]/.test(start) && (isNamedYaml || isNamedJson || /^[[{]\s*(?:["'[\]{}]|$)/.test(start));
  if (opensBracket) return isNamedYaml ? 'YAML' : 'JSON';
  if (isNamedJson && start.startsWith('/*')) return 'JSON';

  const yamlLines = lines.filter(readsAsYaml).length;
  if (/^(?:---$|%YAML)/.test(lines[0] ?? '') && yamlLines > 0) return 'YAML';
  if (yamlLines * (isNamedYaml ? 4 : 2) > lines.length) return 'YAML';
  // One stray line in a .json or .yaml file is a mistake, not a list of one word.
  if (lines.length <= 1 && (isNamedYaml || isNamedJson)) return 'YAML';
  return 'table';
}

function readsAsYaml(line: string): boolean {
  if (/^\s*[-?](?: |$)|:$|: [[{|>&*]|^ +\w+: /.test(line)) return true;
  // “Riddle: what has keys?,piano” is a row of a table.
  return line.includes(': ') && !/[,;][^\s\d]|\S\t/.test(line);
}
