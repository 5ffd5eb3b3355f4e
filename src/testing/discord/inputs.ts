/** What a user did, written out as an interaction's `data`. Nothing is held to its limits, so tests can forge. */
import { type CommandOption, isBranch, OPTION } from './limits/commands.ts';
import { flatten } from './limits/components.ts';
import { fieldsOf, type Modal, type ModalField } from './limits/modal.ts';
import type { Messages } from './messages.ts';
import type { Channel, Command, Message, Role, Upload, User } from './model.ts';
import { attachmentJson, channelJson, memberJson, roleJson, userJson } from './payloads.ts';
import { bitsOf, permissionsOf } from './permissions.ts';
import type { World } from './world.ts';

export type OptionValue = string | number | boolean | User | Channel | Role | Upload;
export type FieldValue = string | boolean | Upload | (string | Upload)[];

const ENTITY_OPTIONS: number[] = [OPTION.user, OPTION.channel, OPTION.role, OPTION.mentionable];

/** Gathers the users, channels and files that an interaction names by id. */
export class Resolver {
  json: Record<string, Record<string, object>> | undefined;
  readonly #world: World;
  readonly #messages: Messages;
  readonly #actor: User;
  readonly #channel: Channel;

  constructor(world: World, messages: Messages, actor: User, channel: Channel) {
    this.#world = world;
    this.#messages = messages;
    this.#actor = actor;
    this.#channel = channel;
  }

  entity(id: string): string {
    const user = this.#world.users.get(id);
    const channel = this.#world.channels.get(id);
    const { server } = this.#channel;
    if (user) this.#add('users', id, userJson(user));
    if (server) {
      const role = [server.everyone, ...server.roles].find((each) => each.id === id);
      if (role) this.#add('roles', id, roleJson(role, server));
      if (user && !server.leavers.has(id)) this.#add('members', id, memberJson(user, server, this.#channel));
    }
    if (channel) {
      const permissions = bitsOf(channel.server ? permissionsOf(this.#actor, channel.server, channel) : []);
      this.#add('channels', id, { ...channelJson(channel), permissions });
    }
    return id;
  }

  file(upload: Upload): string {
    const attachment = this.#messages.upload(upload);
    this.#add('attachments', attachment.id, { ...attachmentJson(attachment), ephemeral: true });
    return attachment.id;
  }

  #add(kind: string, id: string, json: object): void {
    this.json = { ...this.json, [kind]: { ...this.json?.[kind], [id]: json } };
  }
}

function optionValue({ type }: CommandOption, value: OptionValue, resolver: Resolver): string | number | boolean {
  if (typeof value === 'object') return 'bytes' in value ? resolver.file(value) : resolver.entity(value.id);
  if (type === OPTION.boolean) return String(value) === 'true';
  return ENTITY_OPTIONS.includes(type) ? resolver.entity(String(value)) : value;
}

export function commandData(
  commands: Command[],
  fullName: string,
  values: Record<string, OptionValue>,
  focused: string | null,
  resolver: Resolver,
): object {
  const [name, ...path] = fullName.split(' ');
  const command = commands.find((candidate) => candidate.name === name);
  if (!command) throw new Error(`/${name} is not registered.`);

  const descend = (offered: CommandOption[] = [], [step, ...rest]: string[]): object[] => {
    if (step !== undefined || offered.some(isBranch)) {
      const branch = offered.find((option) => isBranch(option) && option.name === step);
      if (!branch) throw new Error(`/${fullName} is not registered.`);
      return [{ type: branch.type, name: step, options: descend(branch.options, rest) }];
    }
    return Object.entries(focused === null ? values : { [focused]: '', ...values }).map(([key, value]) => {
      const option = offered.find((candidate) => candidate.name === key);
      if (!option) throw new Error(`/${fullName} has no option "${key}".`);
      if (key === focused) return { type: option.type, name: key, value: String(value), focused: true };
      return { type: option.type, name: key, value: optionValue(option, value, resolver) };
    });
  };
  const options = descend(command.options, path);
  return { id: command.id, type: command.type, name, guild_id: command.guild_id, options, resolved: resolver.json };
}

export function pressData(
  message: Message,
  customId: string,
  values: string[] | undefined,
  resolver: Resolver,
): object {
  if (!values) return { custom_id: customId, component_type: 2 };
  const select = flatten(message.components).find(
    (node) => node.type !== 2 && 'custom_id' in node && node.custom_id === customId,
  );
  const type = select?.type ?? 3;
  if (type !== 3) for (const id of values) resolver.entity(id);
  return { custom_id: customId, component_type: type, values, resolved: resolver.json };
}

/** A field left out is submitted as the modal showed it. */
function fieldAnswer(field: ModalField, given: FieldValue | undefined, resolver: Resolver): object {
  if (field.type === 4) return { value: String(given ?? field.value ?? '') };
  if (field.type === 23) return { value: given === undefined ? Boolean(field.default) : String(given) === 'true' };
  const defaults = 'options' in field ? field.options.filter((item) => item.default).map((item) => item.value) : [];
  const values = [given ?? defaults].flat().map((value) => {
    if (typeof value === 'object') return resolver.file(value);
    return 'options' in field ? String(value) : resolver.entity(String(value));
  });
  return field.type === 21 ? { value: values[0] ?? null } : { values };
}

export function submitData(modal: Modal, values: Record<string, FieldValue>, resolver: Resolver): object {
  const unknown = Object.keys(values).find((key) => !fieldsOf(modal).some((field) => field.custom_id === key));
  if (unknown !== undefined) throw new Error(`The modal "${modal.title}" has no field "${unknown}".`);
  let lastId = 0;
  const head = ({ type, id }: { type: number; id?: number }) => ({ type, id: id || ++lastId });
  const answer = (field: ModalField) => ({
    ...head(field),
    custom_id: field.custom_id,
    ...fieldAnswer(field, values[field.custom_id], resolver),
  });
  const components = modal.components.map((item) => {
    if (item.type === 18) return { ...head(item), component: answer(item.component) };
    return item.type === 1 ? { ...head(item), components: item.components.map(answer) } : head(item);
  });
  return { custom_id: modal.custom_id, components, resolved: resolver.json };
}
