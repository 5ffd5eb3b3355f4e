export interface Job {
  moduleUrl: string;
  exportName: string;
  input: unknown;
}

/** What each thread of the pool runs. */
export default async function runJob({ moduleUrl, exportName, input }: Job): Promise<unknown> {
  const exported: Record<string, unknown> = await import(moduleUrl);
  const run = exported[exportName];
  if (typeof run !== 'function') throw new TypeError(`${moduleUrl} exports no function named ${exportName}`);
  return run(input);
}
