/** The host's say over who is on the global boards. */
import type { Config } from '../app/config.ts';
import { SetupError } from '../base/host.ts';
import { barFromGlobal, globalListing, type Listing, liftGlobalBar } from '../scores/global.ts';
import { openStore } from '../store/open.ts';
import type { Store } from '../store/store.ts';

/** Makes the change, and gives how the player stood before it. */
async function change(
  { databaseUrl }: Config,
  player: string,
  apply: (store: Store, player: string) => Promise<void>,
): Promise<Listing> {
  if (!/^\d{15,20}$/.test(player))
    throw new SetupError('That isn’t a Discord user id. With Developer Mode on, right-click them and Copy User ID.');
  const store = await openStore(databaseUrl);
  try {
    const before = await globalListing(store, player);
    await apply(store, player);
    return before;
  } finally {
    await store.close();
  }
}

export async function removeFromGlobal(config: Config, player: string): Promise<void> {
  const before = await change(config, player, barFromGlobal);
  console.log(
    before === 'listed' ? `Removed ${player} from the global boards.` : `${player} wasn’t on the global boards.`,
  );
  console.log(`They can’t join until you run: parlour global allow ${player}`);
}

export async function allowOnGlobal(config: Config, player: string): Promise<void> {
  const before = await change(config, player, liftGlobalBar);
  console.log(
    before === 'barred'
      ? `${player} can join the global boards again, under /me.`
      : `${player} hadn’t been removed, so nothing was changed.`,
  );
}
