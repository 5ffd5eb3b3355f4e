/** The game's sentences as plain text. */
import type { PageProps } from '../../../sdk/page.ts';
import type { Seat } from '../../../sdk/pure.ts';
import type { Shot } from '../chart.ts';
import { cellName } from '../fleet.ts';
import type { Move } from '../rules.ts';
import { sizeOf, type View } from '../state.ts';
import { text } from '../text.ts';
import { pageText } from './text.ts';

export type Game = PageProps<View, Move>;

const NAME_SLOT = '\0';

export function nameAt({ view, names, locale }: Game, seat: Seat): string {
  const player = view.players[seat];
  return player === null ? pageText.in(locale)('computer') : (names[player] ?? '');
}

/** Takes chat's bold marks out of a sentence. */
export function plain(sentence: string): string {
  return sentence.replaceAll('**', '');
}

export function fleetName(game: Game, seat: Seat): string {
  const t = text.in(game.locale);
  if (seat === game.view.seat) return t('yourFleet');
  return game.view.players[seat] === null ? t('enemyFleet') : t('playersFleet', { name: nameAt(game, seat) });
}

export function shotLine(game: Game, shooter: Seat, { cell, hit, sank }: Shot): string {
  const { view, locale } = game;
  const t = text.in(locale);
  const square = cellName(cell, sizeOf(view));
  if (shooter === view.seat || view.players[shooter] === null) {
    const by = view.mode === 'solo' ? 'anyone' : shooter === view.seat ? 'you' : 'computer';
    return plain(
      sank ? t('shotSank', { by, square, length: sank.length }) : t(hit ? 'shotHit' : 'shotMissed', { by, square }),
    );
  }
  // The name goes in last, so that it keeps any asterisks of its own.
  const values = { name: NAME_SLOT, square };
  const sentence = sank ? t('sank', { ...values, length: sank.length }) : t(hit ? 'hit' : 'missed', values);
  return plain(sentence).replace(NAME_SLOT, () => nameAt(game, shooter));
}
