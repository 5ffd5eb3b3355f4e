import type { HouseRules } from '../scores/record.ts';
import type { Reader } from '../store/store.ts';
import { isBlocked, readSettings, zoneOf } from './settings.ts';

/** Reads past the cache, so that no result lands after a block or a season's end. */
export async function readHouseRules(reader: Reader, serverId: string): Promise<HouseRules> {
  const settings = await readSettings(reader, serverId);
  const { dailyCap, season } = settings;
  return { zone: zoneOf(settings), dailyCap, season, isBlocked: (player) => isBlocked(settings, player) };
}
