import { SetupError } from '../base/host.ts';

/** What Discord allows, less the other scripts. */
export const COMMAND_NAME = /^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u;

export function howToRename(own: string): string {
  return `Give Parlour’s another: \`rename: { ${JSON.stringify(own)}: 'new-name' }\` in createParlour, or PARLOUR_RENAME=${own}=new-name.`;
}

/** The names that Discord knows the slash commands by. The rest of Parlour uses their own names. */
export class CommandNames {
  /** By own name, once the commands are registered. */
  ids: ReadonlyMap<string, string> = new Map();
  readonly #shown: ReadonlyMap<string, string>;
  readonly #own: ReadonlyMap<string, string>;
  readonly #hasRenames: boolean;

  constructor(own: readonly string[], rename: Readonly<Record<string, string>> = {}) {
    const twin = own.find((name, index) => own.indexOf(name) !== index);
    if (twin) throw new SetupError(`Two commands are called /${twin}. Load the game once, or give it another id.`);
    for (const [from, to] of Object.entries(rename)) {
      if (!own.includes(from))
        throw new SetupError(`There is no /${from} to rename. The commands are ${own.join(', ')}.`);
      if (!COMMAND_NAME.test(to))
        throw new SetupError(`/${from} can’t be called “${to}”. Use up to 32 lowercase letters, digits and hyphens.`);
    }
    this.#shown = new Map([...own.map((name) => [name, name] as const), ...Object.entries(rename)]);
    this.#own = new Map([...this.#shown].map(([from, to]) => [to, from]));
    this.#hasRenames = Object.keys(rename).length > 0;
    const clash = own.find((name) => this.ownName(this.shownName(name)) !== name);
    if (clash) throw new SetupError(`Two commands would be called /${this.shownName(clash)}. ${howToRename(clash)}`);
  }

  shownName(own: string): string {
    return this.#shown.get(own) ?? own;
  }

  ownName(shown: string): string | undefined {
    return this.#own.get(shown);
  }

  /** A link that types the command. */
  mention(own: string): string {
    const id = this.ids.get(own);
    return id ? `</${this.shownName(own)}:${id}>` : `\`/${own}\``;
  }

  /** Catalogues write commands in code spans, under their own names. A player's backtick is escaped, so it is left alone. */
  applyTo(markdown: string): string {
    if (!this.#hasRenames) return markdown;
    return markdown.replace(/(?<!\\)`\/([\w-]+)/g, (_, own) => `\`/${this.shownName(own)}`);
  }
}
