// A process that adds to two counters at once from many callers, and prints each new value once it is saved.
import { openStore } from '../../src/store/open.ts';
import { increment } from './tables.ts';

const [url = '', callers, rounds] = process.argv.slice(2);
process.send?.('ready');
await new Promise((resolve) => process.once('message', resolve));
const store = await openStore(url);
await Promise.all(
  Array.from({ length: Number(callers) }, async () => {
    for (let round = 0; round < Number(rounds); round++) console.log(String(await increment(store, 'a', 'b')));
  }),
);
await store.close();
process.disconnect();
