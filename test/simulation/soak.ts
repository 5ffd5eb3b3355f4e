/**
 * `npm run soak -- [interactions] [seed] [bad|good]`: the simulation at length, in a fresh world every 20,000
 * interactions. Discord has all its bad manners unless the last argument is `good`.
 */
import { simulate } from './simulation.ts';

const [wanted = '1000000', seed = 'soak', manners = 'bad'] = process.argv.slice(2);
const totals = { interactions: 0, games: 0, restarts: 0, faultyRounds: 0, clockJumps: 0, contested: 0 };

for (let world = 0; totals.interactions < Number(wanted); world++) {
  const interactions = Math.min(20_000, Number(wanted) - totals.interactions);
  const result = await simulate({ seed: `${seed}:${world}`, interactions, hasBadManners: manners !== 'good' });
  for (const name of Object.keys(totals)) totals[name] += result[name];
  console.log(JSON.stringify({ seed: `${seed}:${world}`, findings: result.findings.length, ...totals }));
  if (result.findings.length > 0) {
    console.dir(result.findings, { depth: null });
    process.exit(1);
  }
}
process.exit(0);
