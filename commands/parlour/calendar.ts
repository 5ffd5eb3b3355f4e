import type { Section } from './subcommand.ts';

export const calendarSection: Section = { define() {}, subcommands: {} };
