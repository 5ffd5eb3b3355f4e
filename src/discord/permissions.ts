/** What a member may do, worked out as Discord does from the server's roles and a channel's overwrites. */
import { type APIGuild, type APIOverwrite, type APIRole, PermissionFlagsBits } from 'discord.js';

export interface Member {
  server: Pick<APIGuild, 'id' | 'owner_id' | 'roles'>;
  id: string;
  /** By id, and without @everyone, whose id is the server's. */
  roles: string[];
}

const EVERYTHING = -1n;

export function has(permissions: bigint, name: keyof typeof PermissionFlagsBits): boolean {
  return (permissions & PermissionFlagsBits[name]) !== 0n;
}

const union = (sets: string[]) => sets.reduce((all, set) => all | BigInt(set), 0n);
const rolesOf = ({ server, roles }: Member) => server.roles.filter(({ id }) => id === server.id || roles.includes(id));

export function permissionsOf(member: Member, overwrites: APIOverwrite[] = []): bigint {
  let held = union(rolesOf(member).map(({ permissions }) => permissions));
  if (member.id === member.server.owner_id || has(held, 'Administrator')) return EVERYTHING;
  // Each layer overrules the last. Among roles, one that allows beats one that denies.
  for (const ids of [[member.server.id], member.roles, [member.id]]) {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    held = (held & ~union(layer.map(({ deny }) => deny))) | union(layer.map(({ allow }) => allow));
  }
  return held;
}

/** Only the owner is above the hierarchy: an Administrator isn't. Of two roles at one position, the older is higher. */
export function outranks(member: Member, role: APIRole): boolean {
  const isHigher = ({ id, position }: APIRole) =>
    position === role.position ? BigInt(id) < BigInt(role.id) : position > role.position;
  return (
    member.id === member.server.owner_id || rolesOf(member).some((own) => own.id !== member.server.id && isHigher(own))
  );
}
