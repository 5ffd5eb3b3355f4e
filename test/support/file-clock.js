// Preloaded into a spawned bot, so that a test can set the time in every process at once.
import { readFileSync } from 'node:fs';

Date.now = () => Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
