/** Before the firing, for anyone with no ships to move: the invitation, the wait, or a game that never began. */
import { SEATS } from '../../../sdk/pure.ts';
import { placedShips } from '../state.ts';
import { text } from '../text.ts';
import { Frame } from './frame.tsx';
import { Result, verdictOf } from './result.tsx';
import { Roster, Sea } from './sea.tsx';
import { pageText } from './text.ts';
import { once } from './touch.ts';
import { type Game, nameAt } from './words.ts';

export function Lobby({ game }: { game: Game }) {
  const { view, you, locale, line, tell, hasNext } = game;
  const [t, p] = [text.in(locale), pageText.in(locale)];
  const { phase, seat, ending } = view;
  const side = view.sides[seat ?? 0];
  const guest = view.players[1];
  const isInviting = phase === 'invited' && !ending;
  const isPlacing = phase === 'preparing' && !ending;
  const canAccept = isInviting && seat !== 0 && (guest === null || guest === you);
  const answer = (type: 'accept' | 'decline') => once(() => line.send({ type }).then(tell));

  const sea = <Sea chart={side.chart} ships={placedShips(side)} />;
  return (
    <Frame game={game} headline={ending ? verdictOf(game) : t('title')} sea={sea}>
      <Roster chart={side.chart} locale={locale} />
      <div class="news" role="status">
        {ending && <Result game={game} />}
        {isInviting && <p>{canAccept ? p('challenge', { name: nameAt(game, 0) }) : p('unanswered')}</p>}
        {isInviting && <small>{p('duelRules')}</small>}
        {isPlacing && <p>{p(seat === null ? 'watching' : 'waiting')}</p>}
        {isPlacing && <Readiness game={game} />}
      </div>
      <div class="actions">
        {canAccept && guest !== null && (
          <button type="button" onClick={answer('decline')}>
            {p('decline')}
          </button>
        )}
        {canAccept && (
          <button type="button" class="primary" onClick={answer('accept')}>
            {p('accept')}
          </button>
        )}
        {ending && hasNext && (
          <button type="button" class="primary" onClick={once(() => line.next().then(tell))}>
            {p('playAgain')}
          </button>
        )}
      </div>
    </Frame>
  );
}

/** Whether the others are still placing their ships. */
export function Readiness({ game }: { game: Game }) {
  const { view, locale } = game;
  return (
    <>
      {SEATS.filter((seat) => seat !== view.seat).map((seat) => (
        <small key={seat}>
          {text.in(locale)(view.sides[seat].ready ? 'sideReady' : 'sidePlacing', { name: nameAt(game, seat) })}
        </small>
      ))}
    </>
  );
}
