/**
 * `npm run soak -- [interactions] [seed] [bad|good] [gateway|http|both]`: the simulation at length, in a fresh world every 20,000
 * interactions. Discord has all its bad manners unless told `good`, and every third world is over HTTP unless told
 * otherwise. It prints its count every ten seconds. SIGINT or SIGTERM ends play early, and the final checks and totals still follow.
 */
import { SECOND } from '../../src/base/time.ts';
import { simulate } from './simulation.ts';

const WORLD_SIZE = 20_000;
const [wanted = '1000000', seed = 'soak', manners = 'bad', transports = 'both'] = process.argv.slice(2);
const totals = { interactions: 0, worlds: 0, findings: 0 };
let isStopping = false;
let inThisWorld = 0;

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (isStopping = true));

function progress() {
  const { user, system } = process.cpuUsage();
  const [count, seconds] = [totals.interactions + inThisWorld, (user + system) / 1e6];
  return `${count} interactions, ${Math.round(count / seconds)} a processor-second, ${totals.findings} findings`;
}
setInterval(() => console.log(progress()), 10 * SECOND);

while (totals.interactions < Number(wanted) && !isStopping) {
  const world = `${seed}:${totals.worlds++}`;
  const transport = transports !== 'both' ? transports : totals.worlds % 3 === 2 ? 'http' : 'gateway';
  const { findings, counts } = await simulate({
    seed: world,
    transport,
    interactions: Math.min(WORLD_SIZE, Number(wanted) - totals.interactions),
    hasBadManners: manners !== 'good',
    onRound(count) {
      inThisWorld = count;
      return isStopping;
    },
  });
  inThisWorld = 0;
  for (const [name, count] of Object.entries({ ...counts, findings: findings.length }))
    totals[name] = (totals[name] ?? 0) + count;
  // A finding ends its world, and the next carries on.
  if (findings.length > 0) console.dir({ world, transport, findings: findings.slice(0, 5) }, { depth: null });
}
console.log(JSON.stringify(totals, null, 2));
console.log(progress());
process.exit(totals.findings > 0 ? 1 : 0);
