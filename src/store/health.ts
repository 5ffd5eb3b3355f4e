import { SECOND } from '../base/time.ts';
import type { Backend, Commit } from './backend.ts';

/** No table's key lacks a colon. */
const PROBE_KEY = 'write-probe';
/** About as much as a move writes. */
const PROBE_TEXT = '.'.repeat(8000);
/** A probe may squeeze in where a move did not, so a failed commit outweighs it for this long. */
const FAILURE_COUNTS_MS = 5 * SECOND;

/** Passes commits on to a back end, and knows from them and from a probe whether it can save. */
export function watchCommits(backend: Backend) {
  let failedAt = Number.NEGATIVE_INFINITY;
  let probing: Promise<boolean> | undefined;

  async function probe(): Promise<boolean> {
    // Sent together, so that the record is gone as soon as it is written.
    const results = await Promise.allSettled([
      backend.commit({ checks: [], puts: [{ key: PROBE_KEY, text: PROBE_TEXT, entries: {} }], deletes: [] }),
      backend.commit({ checks: [], puts: [], deletes: [PROBE_KEY] }),
    ]);
    probing = undefined;
    return results.every(({ status }) => status === 'fulfilled');
  }

  return {
    async commit(commit: Commit): Promise<boolean> {
      try {
        return await backend.commit(commit);
      } catch (error) {
        failedAt = performance.now();
        throw error;
      }
    },
    async canSave(): Promise<boolean> {
      if (performance.now() - failedAt < FAILURE_COUNTS_MS) return false;
      probing ??= probe();
      return probing;
    },
  };
}
