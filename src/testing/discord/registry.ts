import { type CommandDefinition, ENTRY_POINT, parseCommands, SLASH_COMMAND } from './limits/commands.ts';
import type { Channel, Command } from './model.ts';
import { Refusal } from './refusal.ts';
import { stableIds } from './snowflakes.ts';

/** The application's registered commands. A scope is a server's id, or undefined for global ones. */
export class Registry {
  all: Command[] = [];
  readonly #applicationId: string;
  readonly #nextId = stableIds(2023);

  constructor(applicationId: string) {
    this.#applicationId = applicationId;
  }

  inScope(serverId: string | undefined): Command[] {
    return this.all.filter((command) => command.guild_id === serverId);
  }

  /** The slash commands that can be typed in a channel, the server's own first. */
  offeredIn({ server }: Channel): Command[] {
    const local = server ? this.inScope(server.id) : [];
    return [...local, ...this.inScope(undefined)].filter(({ type }) => type === SLASH_COMMAND);
  }

  replace(serverId: string | undefined, body: unknown): Command[] {
    const definitions = parseCommands(body);
    const old = this.inScope(serverId);
    const hasEntryPoint = (commands: CommandDefinition[]) => commands.some(({ type }) => type === ENTRY_POINT);
    if (hasEntryPoint(old) && !hasEntryPoint(definitions)) {
      throw new Refusal('entryPointOmitted', 'A bulk update must include the entry point command');
    }
    const commands = definitions.map((definition) => this.#register(serverId, definition));
    this.all = [...this.all.filter((command) => command.guild_id !== serverId), ...commands];
    return commands;
  }

  /** Makes one command, or overwrites the one that has its name and type. */
  create(serverId: string | undefined, body: unknown): Command | undefined {
    const [command] = parseCommands([body]).map((definition) => this.#register(serverId, definition));
    if (command) this.all = [...this.all.filter(({ id }) => id !== command.id), command];
    return command;
  }

  delete(serverId: string | undefined, id: string): void {
    if (!this.inScope(serverId).some((command) => command.id === id)) throw new Refusal('unknownCommand');
    this.all = this.all.filter((command) => command.id !== id);
  }

  #register(serverId: string | undefined, definition: CommandDefinition): Command {
    const old = this.inScope(serverId).find(({ name, type }) => name === definition.name && type === definition.type);
    const id = old?.id ?? this.#nextId();
    return { ...definition, id, application_id: this.#applicationId, version: this.#nextId(), guild_id: serverId };
  }
}
