/** Published as `parlour/testing`: all of `testing`, and the check that needs the playground's page. */
export * from '../testing/index.ts';
export { checkFit, type FitOptions } from './fit.ts';
export type { Browser } from './phones.ts';
