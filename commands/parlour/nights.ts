import type { Section } from './subcommand.ts';

export const nightsSection: Section = { define() {}, subcommands: {} };
