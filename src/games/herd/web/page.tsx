import type { PageProps } from '../../../sdk/page.ts';
import { animalArt } from '../draw/creatures.ts';
import { paintLandscape } from '../draw/landscape.ts';
import { stepFlock } from '../flock.ts';
import { text } from '../text.ts';

export function HerdPage({ id }: PageProps) {
  console.log(animalArt, stepFlock, text, paintLandscape);
  return <main>{id}</main>;
}
