/**
 * A whole game for two who take turns, from its position and what a turn does to it. This adds invitations, the turn
 * clock, rematches, ratings and the computer's replies. A game that doesn't fit can use the same parts directly:
 * `matchRules`, `matchSetup` and `matchChat`.
 */
import { type ZodType, z } from 'zod';
import type { PlayerId } from '../base/player.ts';
import { ok, type Phrase, type Result } from '../base/result.ts';
import type { Rng } from '../base/rng.ts';
import { defineText, translate } from '../text/catalogue.ts';
import { lines } from '../text/markdown.ts';
import { type Chat, type Press, type Scene, UNKNOWN_PRESS, type Wording } from './chat.ts';
import { type Game, privateOption } from './game.ts';
import {
  DEFAULT_MINUTES,
  type Match,
  type MatchEvent,
  type MatchMove,
  matchRules,
  type Seat,
  seatOf,
} from './match.ts';
import { matchChat, matchSetup } from './match-chat.ts';
import type { Context, GameEvent, Rules, Transition } from './rules.ts';
import { isControl, type Part } from './screen.ts';

/** A position is plain JSON and is never changed in place. `Seen` is as much of it as one viewer may know. */
export interface TurnBased<Position, Turn, Seen = Position> extends Pick<Game, 'id' | 'emoji'> {
  /** Besides a game's usual sentences it has `rules`, a line or two on how to play. */
  text: Game['text'] & { phrase(key: 'title' | 'rules'): Phrase };
  /** An emoji for each seat, shown beside its player's name. */
  tokens?: readonly [string, string];
  /** For each turn of a duel. If left out it is 3, or what the server chooses. */
  minutes?: number;
  /** Of `Position`, 1 if left out. Raise it, and add `migrate`, whenever stored positions would no longer fit. */
  version?: number;
  migrate?(old: unknown, fromVersion: number): Position;

  setup(rng: Rng): Position;
  /** What a player may ask to do. Every turn played is public. */
  turn: ZodType<Turn>;
  /** Called only for the seat whose turn it is. */
  play(position: Position, turn: Turn, seat: Seat, rng: Rng): Result<Position>;
  /** Null while the game goes on. */
  winner(position: Position): Seat | 'draw' | null;
  /** A legal turn, within a few milliseconds. Without it, the game has only duels. */
  computer?(seen: Seen, seat: Seat, rng: Rng): Turn;

  /** For a game with secrets. A null seat is the whole channel. */
  view?(position: Position, seat: Seat | null): Seen;
  /** The position with all that this seat must not know changed, for the contract suite. */
  disguise?(position: Position, seat: Seat | null): Position;

  /** The position and its controls. Parlour adds the heading and news, and drops the controls at the end. */
  screen(seen: Seen, scene: Scene): Part[];
  /** What a player sees in private, under **My side**. Make its controls with `scene.fixedId`, to outlast a turn. */
  panel?(seen: Seen, scene: Scene): Part[];
  /** The turn that a press asks for. Anything that doesn't fit the `turn` schema is refused. */
  read(press: Press, seen: Seen): Turn | null;
  /** A line for the news and the history. `name` is escaped already. */
  describe(turn: Turn, name: string, wording: Wording): string;
}

interface State<Position> extends Match {
  position: Position;
}
interface View<Seen> extends State<Seen> {
  seat: Seat | null;
}
type Move<Turn> = MatchMove | { type: 'turn'; turn: Turn };
type Event<Turn> = MatchEvent | (GameEvent & { type: 'turn'; player: PlayerId | null; seat: Seat; turn: Turn });
type Options = { mode: string; opponent?: PlayerId; minutes?: number };

const text = defineText('turns', {
  modeOption: 'computer: play by yourself · duel: against a friend',
  computerRules: '{rules}\nYou go first, and the computer replies at once.',
  duelRules:
    '{rules}\nA turn normally lasts {minutes, plural, one {# minute} other {# minutes}}, and running out of time loses.',
  boardTitle: '{title} duels',
  boardDescription: 'Rating',
  mySide: 'My side',
});

const POINTS = { won: 10, tied: 5, lost: 0 };
const PANEL = 'my-side';

/** Pass the result to `defineGame`, or spread it there beside members of your own. Its board's id is `ID-duels`. */
export function turnBased<Position, Turn, Seen = Position>(game: TurnBased<Position, Turn, Seen>): Game {
  const { id, emoji, computer, disguise, minutes = DEFAULT_MINUTES } = game;
  const rules = game.text.phrase('rules');
  const duel = text.phrase('duelRules', { rules, minutes });
  const modes = { ...(computer && { computer: text.phrase('computerRules', { rules }) }), duel };
  const opponent = matchSetup.opponentOption;
  const board = `${id}-duels`;
  const title = text.phrase('boardTitle', { title: game.text.phrase('title') });

  const whole: Game<State<Position>, Move<Turn>, View<Seen>, Options, Event<Turn>> = {
    id,
    emoji,
    text: game.text,
    modes,
    options: computer
      ? { mode: { type: 'mode', description: text.phrase('modeOption') }, opponent, private: privateOption }
      : { opponent },
    defaults: game.minutes === undefined ? matchSetup.defaults : undefined,
    boards: [{ id: board, kind: 'rating', title, description: text.phrase('boardDescription') }],
    plan: ({ choices }, { player }) => matchSetup.plan(choices, player, Object.keys(modes)),
    again: matchSetup.rematch(id),
    commands: z.union([matchSetup.commands, z.object({ type: z.literal('turn'), turn: game.turn })]),
    rules: rulesOf(game, board),
    chat: chatOf(game, duel),
    disguise:
      disguise && ((state, viewer) => ({ ...state, position: disguise(state.position, seatOf(state, viewer)) })),
  };
  return whole;
}

function rulesOf<Position, Turn, Seen>(
  game: TurnBased<Position, Turn, Seen>,
  board: string,
): Rules<State<Position>, Move<Turn>, View<Seen>, Options, Event<Turn>> {
  const { migrate } = game;
  const match = matchRules({ game: game.id, board, minutes: game.minutes });
  // Without a `view`, `Seen` is `Position`.
  const see = game.view ?? ((position: unknown) => position as Seen);

  function take(
    state: State<Position>,
    turn: Turn,
    { now, rng }: Context,
  ): Result<Transition<State<Position>, Event<Turn>>> {
    const seat = state.turn;
    const position = game.play(state.position, turn, seat, rng);
    if (!position.ok) return position;
    const played = { ...state, position: position.value };
    const winner = game.winner(played.position);
    return ok({
      state: winner === null ? match.pass(played, now) : match.finish(played, winner),
      events: [{ type: 'turn', player: state.players[seat], seat, turn }],
    });
  }

  return {
    version: game.version ?? 1,
    migrate:
      migrate &&
      ((old, fromVersion) => {
        const state = old as State<unknown>;
        return { ...state, position: migrate(state.position, fromVersion) };
      }),
    setup: (options, context) => ({
      ...match.setup(options, context),
      position: game.setup(context.rng),
    }),

    play(state, move, context) {
      if (move.type !== 'turn') return match.play(state, move, context);
      const seat = match.seatToMove(state, seatOf(state, context.player));
      const own = seat.ok ? take(state, move.turn, context) : seat;
      if (!own.ok || own.value.state.ending || state.mode === 'duel' || !game.computer) return own;

      const { state: after, events } = own.value;
      const reply = take(after, game.computer(see(after.position, 1), 1, context.rng), context);
      if (!reply.ok) throw new Error(`The computer in ${game.id} chose a turn that was refused: ${reply.code}`);
      return ok({ state: reply.value.state, events: [...events, ...reply.value.events] });
    },

    stop: match.stop,
    deadline: match.deadline,
    timeUp: match.timeUp,
    rivals: match.rivals,

    view(state, viewer) {
      const seat = seatOf(state, viewer);
      return { ...state, position: see(state.position, seat), seat };
    },

    outcome: (state) =>
      match.outcome(state, (_, verdict) => ({
        score: Number(verdict === 'won'),
        // Only a game played out earns points, or a friend could hand them out by resigning.
        points: state.ending?.cause === 'played' ? POINTS[verdict] : 0,
        marks: [],
      })),
  };
}

function chatOf<Position, Turn, Seen>(
  game: TurnBased<Position, Turn, Seen>,
  duelRules: Phrase,
): Chat<View<Seen>, Move<Turn>, Event<Turn>> {
  const withToken = (seat: Seat, line: string) => (game.tokens && line ? `${game.tokens[seat]} ${line}` : line);

  function body(view: View<Seen>, scene: Scene): Part[] {
    const verdict = lines(scene.news, matchChat.verdict(view, scene));
    if (view.phase === 'invited')
      return view.ending ? [verdict] : matchChat.invitation(view, scene, translate(duelRules, scene.locale));

    const parts = game.screen(view.position, scene);
    const content = parts.filter((part) => !isControl(part));
    if (view.ending) return [...content, verdict];
    return [
      ...content,
      lines(scene.news, withToken(view.turn, matchChat.turnLine(view, scene))),
      ...parts.filter(isControl),
      ...(game.panel ? [[{ id: scene.fixedId(PANEL), label: text.in(scene.locale)('mySide') }]] : []),
      ...matchChat.restartButton(view, scene),
    ];
  }

  return {
    stage: ({ turnsPlayed }) => turnsPlayed,

    screen(view, scene) {
      const title = translate(game.text.phrase('title'), scene.locale);
      const name = (player: PlayerId) => withToken(seatOf(view, player) ?? 0, scene.name(player));
      const heading = lines(`### ${game.emoji} ${title}`, `-# ${matchChat.versus(view, { ...scene, name })}`);
      return { tone: matchChat.tone(view), parts: [heading, ...body(view, scene)] };
    },

    panel(name, { phase, seat, position }, scene) {
      const isOpen = name === PANEL && seat !== null && phase === 'playing';
      return isOpen && game.panel ? { parts: game.panel(position, scene) } : null;
    },

    read(press, view) {
      const shared = matchChat.read(press);
      if (shared) return shared;
      if (game.panel && press.name === PANEL) return { panel: PANEL };
      const turn = game.read(press, view.position);
      if (turn === null || !game.turn.safeParse(turn).success) return UNKNOWN_PRESS;
      return { command: { type: 'turn', turn }, ...(game.panel && { panel: PANEL }) };
    },

    describe: (event, wording) =>
      event.type === 'turn'
        ? withToken(event.seat, game.describe(event.turn, matchChat.name(event.player, wording), wording))
        : matchChat.describe(event, wording),
  };
}
