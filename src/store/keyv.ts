import { Keyv, type KeyvStoreAdapter } from 'keyv';
import type { Backend } from './backend.ts';

/** Reads records through Keyv. Writes go round it, as it has no atomic or conditional write. */
export function keyvReader(adapter: KeyvStoreAdapter): Backend['read'] {
  const keyv = new Keyv<string>(adapter, {
    namespace: 'parlour',
    useKeyPrefix: false,
    // By default an outage reads as "no such record".
    throwOnErrors: true,
    // Parsing is left to the caller, so that a corrupt record doesn't fail the others read with it.
    deserialize: <Value>(text: string) => ({ value: text as Value }),
  });
  return (keys) => keyv.getMany<string>(keys);
}
