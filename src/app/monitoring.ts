import type { IncomingMessage, ServerResponse } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND } from '../base/time.ts';
import type { Transport } from '../discord/transport.ts';
import { DUE_INDEX } from '../engine/records.ts';
import type { Store } from '../store/store.ts';
import type { DailyBackups } from './backups.ts';

export interface Monitoring {
  /** Starts timing an interaction. Call the result once it has been handled. */
  timeInteraction(type: string): (result: string) => void;
  /** A request to Discord was told to wait this long. */
  noteRateLimitWait(seconds: number): void;
  /** Discord answered 401, 403 or 429, which count towards its ban. */
  noteInvalidRequest(): void;
  /** Adds their metrics. A failed backup leaves /healthz alone, since a restart wouldn't mend it. */
  watchBackups(backups: DailyBackups): void;
  /** A request to the interactions endpoint was turned away. */
  noteRefusal(reason: string): void;
  /** Answers /healthz and /metrics, and returns false for any other path. */
  serve(request: IncomingMessage, response: ServerResponse): boolean;
}

export function createMonitoring(store: Store, { name: transport, uptime }: Transport): Monitoring {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => Promise<number>) =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });

  const interactions = new Counter({
    name: 'parlour_interactions_total',
    help: 'Interactions, by type and result',
    labelNames: ['type', 'result'],
    registers,
  });
  const durations = new Histogram({
    name: 'parlour_interaction_seconds',
    help: 'Time from hearing an interaction to having saved and answered it',
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3],
    registers,
  });
  const waits = new Histogram({
    name: 'parlour_rate_limit_wait_seconds',
    help: 'Waits that Discord’s rate limits asked for',
    buckets: [0.1, 0.5, 1, 2.5, 5, 10, 30, 300],
    registers,
  });
  const invalidRequests = new Counter({
    name: 'parlour_invalid_requests_total',
    help: 'Answers of 401, 403 or 429 from Discord, which bans an address after 10,000 in ten minutes',
    registers,
  });
  const refusals = new Counter({
    name: 'parlour_refused_requests_total',
    help: 'Requests to the interactions endpoint that were refused, by reason',
    labelNames: ['reason'],
    registers,
  });
  gauge(`parlour_${transport}_up`, '1 while this process can take interactions', async () =>
    Number(uptime.isConnected),
  );
  gauge('parlour_store_up', '1 while the store can save moves', async () => Number(await store.canSave()));
  gauge('parlour_open_games', 'Unfinished games, over all processes', () =>
    store.count(DUE_INDEX).catch(() => Number.NaN),
  );
  let hasProcessMetrics = false;

  const routes: Record<string, () => Promise<[status: number, type: string, body: string]>> = {
    async '/healthz'() {
      const health = { [transport]: uptime.isConnected, store: await store.canSave() };
      return [Object.values(health).every(Boolean) ? 200 : 503, 'application/json', JSON.stringify(health)];
    },
    async '/metrics'() {
      // Node's own metrics cost a little all the time, so they begin with the first scrape.
      if (!hasProcessMetrics) collectDefaultMetrics({ register: registry });
      hasProcessMetrics = true;
      return [200, registry.contentType, await registry.metrics()];
    },
  };

  return {
    timeInteraction(type) {
      const stop = durations.startTimer();
      return (result) => {
        stop();
        interactions.inc({ type, result });
      };
    },
    noteRateLimitWait: (seconds) => waits.observe(seconds),
    noteInvalidRequest: () => invalidRequests.inc(),
    watchBackups(backups) {
      gauge('parlour_backup_failing', '1 while the daily backup is failing', async () => Number(backups.isFailing));
      gauge('parlour_backup_timestamp_seconds', 'When the newest daily backup was made, or 0', async () =>
        Math.floor((await backups.newestAt()) / SECOND),
      );
    },
    noteRefusal: (reason) => refusals.inc({ reason }),
    serve(request, response) {
      const route = routes[`/${request.url?.split('?')[0]?.slice(1)}`];
      route?.().then(
        ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
        () => response.writeHead(500).end(),
      );
      return route !== undefined;
    },
  };
}
