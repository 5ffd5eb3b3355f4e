/** What games of questions share in chat: finding a pack, and showing a question and the standings. */
import type { PlayerId } from '../base/player.ts';
import { ok, type Result } from '../base/result.ts';
import type { CardList } from '../packs/decks.ts';
import type { RiddleEntry } from '../packs/entries.ts';
import type { Packs } from '../packs/lists.ts';
import { packName } from '../packs/shelf.ts';
import type { Locale } from '../text/catalogue.ts';
import { clipped, dotted, lines, literal } from '../text/markdown.ts';
import type { Scene, Wording } from './chat.ts';
import { choiceLetter, questionText as text } from './questions.ts';
import type { Button, Form, Part } from './screen.ts';
import { MOST_NAMED, type Standings } from './standings.ts';

/** `typed` is a slash command's option. With none, this gives the bundled riddles. */
export async function findRiddlePack(
  packs: Packs,
  typed: unknown,
  mayUseHidden: boolean,
): Promise<Result<CardList<RiddleEntry>>> {
  const name = typed === undefined ? null : packName(typed);
  const list = await packs.riddles(name);
  const pack = clipped(name ?? '', 50);
  if (list) return list.isHidden && !mayUseHidden ? text.refuse('hiddenPack', { pack }) : ok(list);
  const names = await packs.names('riddles', { withHidden: mayUseHidden });
  return names.length > 0
    ? text.refuse('unknownPack', { pack, packs: names.join(', ') })
    : text.refuse('noPacks', { pack });
}

/** Its description says nothing of what it shows, which may be the answer. */
export function questionPicture(image: string | null | undefined, locale: Locale): Part {
  return image ? { kind: 'web-picture', url: image, alt: text.in(locale)('pictureAlt') } : '';
}

export function choiceLine(choice: string, index: number): string {
  return `${choiceLetter(index)}. ${literal(choice)}`;
}

export function answerButton(scene: Scene): Button {
  return { id: scene.id('answer'), label: text.in(scene.locale)('answerButton'), style: 'primary' };
}

/** A phone's keyboard covers the message, so the form repeats the question. Its one field is called `answer`. */
export function answerForm(title: string, question: string, locale: Locale): Form {
  return { title, text: question, fields: [{ name: 'answer', label: text.in(locale)('answerField') }] };
}

/** The values for a sentence such as “{names} and # others got it”. */
export function firstNamed(players: PlayerId[], count: number, { name }: Wording): { names: string; others: number } {
  const first = players.slice(0, MOST_NAMED);
  return { names: first.map((player) => name(player)).join(', '), others: count - first.length };
}

export function standingsText({ top, count }: Standings, { locale, name }: Wording): string {
  const t = text.in(locale);
  const rows = top.map(({ player, score, place, hasQuit }) =>
    dotted(`**${place}.** ${name(player)}`, score.toLocaleString(locale), hasQuit && t('hasQuit')),
  );
  return lines(
    `**${t('standings')}**`,
    ...rows,
    count > top.length && `-# ${t('andMore', { count: count - top.length })}`,
  );
}
