import type { Section } from './subcommand.ts';

export const seasonsSection: Section = { define() {}, subcommands: {} };
