/** A server's own packs, as they are stored. */
import { ok, type Result } from '../base/result.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Reader, Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { bundledCategories } from './bundled.ts';
import type { EntryOf, PackKind, PackSettings, RiddleEntry } from './entries.ts';
import { withPicture } from './pictures.ts';
import { packText } from './text.ts';

interface PackLabel {
  name: string;
  kind: PackKind;
  count: number;
  /** Kept for quiz hosts, so that its answers can't be read beforehand. */
  isHidden?: boolean;
  settings?: PackSettings;
}

/** A server's packs are listed apart from their entries, so that autocomplete never loads them. */
const shelves: Table<{ serverId: string; packs: PackLabel[] }> = {
  name: 'shelf',
  version: 1,
  expendable: true,
  indexes: ownedBy,
};
const contents: Table<{ serverId: string; kind: PackKind; entries: unknown[] }> = {
  name: 'pack',
  version: 1,
  expendable: true,
  indexes: ownedBy,
};

export const MAX_PACKS = 25;
export const MAX_PACK_NAME_LENGTH = 40;

/** Names are compared in this form, so `Film  Stars` finds `film stars`. */
export function packName(text: unknown): string {
  return String(text)
    .normalize('NFC')
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim()
    .toLowerCase();
}

export function checkPackName(text: unknown): Result<string> {
  const name = packName(text);
  if (!/[\p{L}\p{N}]/u.test(name) || name.length > MAX_PACK_NAME_LENGTH) {
    return packText.refuse('badName', { most: MAX_PACK_NAME_LENGTH });
  }
  return bundledCategories().includes(name) ? packText.refuse('builtInName', { name }) : ok(name);
}

export async function listPacks(reader: Reader, serverId: string | null, kind?: PackKind): Promise<PackLabel[]> {
  const shelf = serverId ? await reader.get(shelves, serverId) : undefined;
  return shelf?.packs.filter((pack) => !kind || pack.kind === kind) ?? [];
}

export async function loadPack<Kind extends PackKind>(
  reader: Reader,
  serverId: string | null,
  kind: Kind,
  name: string,
): Promise<EntryOf<Kind>[] | undefined> {
  const pack = serverId ? await reader.get(contents, `${serverId}/${name}`) : undefined;
  if (pack?.kind !== kind) return undefined;
  // A stored riddle may still have its picture's address in its text.
  return (kind === 'riddles' ? (pack.entries as RiddleEntry[]).map(withPicture) : pack.entries) as EntryOf<Kind>[];
}

/** Unless it says otherwise, a pack is as hidden and as strict as the one it replaces, and shows clues if that did. */
export function savePack(
  store: Store,
  serverId: string,
  name: string,
  kind: PackKind,
  entries: unknown[],
  hidden?: boolean,
  given: PackSettings = {},
): Promise<Result<{ replaced: boolean; isHidden: boolean; settings: PackSettings }>> {
  return store.transact(async (tx) => {
    const packs = await listPacks(tx, serverId);
    const old = packs.find((pack) => pack.name === name);
    if (old && old.kind !== kind)
      return packText.refuse(old.kind === 'words' ? 'nameHoldsWords' : 'nameHoldsRiddles', { name });
    if (!old && packs.length >= MAX_PACKS) return packText.refuse('shelfFull', { most: MAX_PACKS });

    const isHidden = hidden ?? old?.isHidden ?? false;
    const { language = 'en', strict = old?.settings?.strict, clues = old?.settings?.clues } = given;
    const settings = { language, ...(strict && { strict }), ...(clues && kind === 'words' && { clues }) };
    const labels = [
      ...packs.filter((pack) => pack !== old),
      { name, kind, count: entries.length, settings, ...(isHidden && { isHidden }) },
    ];
    tx.put(shelves, serverId, { serverId, packs: labels.sort((a, b) => a.name.localeCompare(b.name, 'en')) });
    tx.put(contents, `${serverId}/${name}`, { serverId, kind, entries });
    return ok({ replaced: old !== undefined, isHidden, settings });
  });
}

export function removePack(store: Store, serverId: string, name: string): Promise<boolean> {
  return store.transact(async (tx) => {
    const packs = await listPacks(tx, serverId);
    if (!packs.some((pack) => pack.name === name)) return false;
    tx.put(shelves, serverId, { serverId, packs: packs.filter((pack) => pack.name !== name) });
    tx.delete(contents, `${serverId}/${name}`);
    return true;
  });
}
