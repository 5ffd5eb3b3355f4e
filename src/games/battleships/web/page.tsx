import type { PageProps } from '../../../sdk/page.ts';

export function BattleshipsPage({ id }: PageProps) {
  return <main>{id}</main>;
}
