/** What games for two have in common outside their rules: challenging someone, and the match's part of the message. */
import { type ZodType, z } from 'zod';
import type { PlayerId } from '../base/player.ts';
import { ok, type Result } from '../base/result.ts';
import { defineText } from '../text/catalogue.ts';
import { lines, timestamp } from '../text/markdown.ts';
import type { Intent, Press, Scene, Wording } from './chat.ts';
import type { Choices, Game, Plan, SlashOption } from './game.ts';
import {
  isPaused,
  isWalkover,
  type Match,
  type MatchEvent,
  type MatchMove,
  otherSeat,
  seatOf,
  TURNS_TO_COUNT,
} from './match.ts';
import type { Button, Part, Tone } from './screen.ts';

const text = defineText('duel', {
  opponentOption: 'Who to challenge to a duel',
  unknownMode: '`mode` is one of these: {modes}.',
  opponentNeedsDuel: 'Only a duel has an `opponent`. Leave out either that or `mode:{mode}`.',
  yourself: 'You can’t duel yourself. Name someone else.',
  yourselfOrComputer: 'You can’t duel yourself. Name someone else, or try `mode:computer`.',
  duelIsPublic: 'A duel can’t be `private`: your opponent has to see it.',
  rematchIsTheirs: 'A rematch is for the two duellists. Start your own duel with `/{game}`.',

  challenges: '**{name}** challenges {guest} to a duel!',
  challengesAnyone: '**{name}** challenges anyone here to a duel!',
  lapses: 'The invitation lapses {when}.',
  accept: 'Accept',
  decline: 'Decline',

  computer: 'The computer',
  duel: 'Duel',
  versus: '{starter} v {rival}',
  versusComputer: '{starter} v the computer',
  toMove: '**{name}** to move.',
  runsOut: 'Time runs out {when}.',
  isPaused: 'Parlour was away for a while, so the clock is paused.',
  restart: 'Restart the clock',

  wins: '🏆 **{name} wins!**',
  walkover:
    'A walkover: a win earns rating and points only once both have had {turns, plural, one {# turn} other {# turns}}.',
  draw: '🤝 **It’s a draw.**',
  noDuel: 'No duel this time.',
  calledOff: 'This duel was called off, and is unrated.',
  notBegun: 'This game was called off before it began, and has no result.',
  unfinished: 'This game was left unfinished.',

  accepted: '{name} accepted the duel.',
  declined: '{name} declined the duel.',
  lapsed: 'The invitation lapsed.',
  opens: '{name} goes first.',
  hurry: '⏳ {name} has a minute left to move.',
  'out-of-time': '⌛ {name} ran out of time.',
  clockDefault: 'Minutes for a turn in a duel',
  ownClock: '⏱️ In this server, a turn lasts **{minutes, plural, one {# minute} other {# minutes}}**.',
  unpaused: '{name} restarted the clock.',
});

const TURN_MINUTES = { min: 1, max: 10 };
const MOVES = ['accept', 'decline', 'unpause'] as const;

/** The members of a `Game` that start a match. */
export const matchSetup = {
  /** Put it under the name `opponent`. */
  opponentOption: { type: 'user', description: text.phrase('opponentOption') } as SlashOption,

  /** The game's `defaults`, if a server may set its turn clock. Pass the `minutes` that `plan` gives to `setup`. */
  defaults: {
    'duel-clock': { label: text.phrase('clockDefault'), choice: 'minutes', values: TURN_MINUTES },
  } as Game['defaults'],

  /** Join it to the game's own with `z.union`. */
  commands: z.object({ type: z.enum(MOVES) }) as ZodType<MatchMove>,

  /** Reads `mode`, `opponent` and `private`. The first mode is the default, unless an opponent is named. */
  plan<Mode extends string>(
    choices: Choices,
    player: PlayerId,
    modes: readonly Mode[],
  ): Result<Plan<{ mode: Mode; opponent?: PlayerId; minutes?: number }>> {
    const opponent = choices.opponent === undefined ? undefined : String(choices.opponent);
    const mode = modes.find((each) => each === (choices.mode ?? (opponent ? 'duel' : modes[0])));
    if (!mode) return text.refuse('unknownMode', { modes: modes.join(', ') });
    if (mode !== 'duel') {
      if (opponent) return text.refuse('opponentNeedsDuel', { mode });
      return ok({ options: { mode }, mode, access: 'personal', intro: 'first-game' });
    }

    const hasComputer = modes.some((each) => each === 'computer');
    if (opponent === player) return text.refuse(hasComputer ? 'yourselfOrComputer' : 'yourself');
    if (choices.private === true) return text.refuse('duelIsPublic');
    const minutes = z.int().min(TURN_MINUTES.min).max(TURN_MINUTES.max).safeParse(choices.minutes).data;
    const options = { mode, ...(minutes && { minutes }) };
    const open = { options, mode, access: 'invitation', needsOthers: true, intro: 'never' } as const;
    return ok(opponent ? { ...open, options: { ...options, opponent }, guest: opponent } : open);
  },

  /** Makes the game's `again`: after a duel, Play again challenges the other duellist. */
  rematch(game: string): (view: Match, choices: Choices, player: PlayerId) => Result<Choices> {
    return (view, choices, player) => {
      if (view.mode !== 'duel') return ok(choices);
      const seat = seatOf(view, player);
      if (seat === null) return text.refuse('rematchIsTheirs', { game });
      const opponent = view.players[otherSeat(seat)];
      return ok(opponent === null ? choices : { ...choices, opponent });
    };
  },
};

/** Pieces for a game's `Chat`. They take the control names `accept`, `decline` and `unpause`. */
export const matchChat = {
  /** A player's name, or the computer's. */
  name(player: PlayerId | null, wording: Wording): string {
    return player === null ? text.in(wording.locale)('computer') : wording.name(player);
  },

  /** Who is playing whom, for a heading. */
  versus({ phase, players: [starter, rival] }: Match, { locale, name }: Wording): string {
    const t = text.in(locale);
    if (phase === 'invited') return t('duel');
    if (rival === null) return t('versusComputer', { starter: name(starter) });
    return t('versus', { starter: name(starter), rival: name(rival) });
  },

  tone({ mode, ending }: Match): Tone {
    if (!ending) return 'playing';
    if (ending.winner === null) return 'quiet';
    return mode === 'duel' || ending.winner === 0 ? 'won' : 'lost';
  },

  /** The challenge and its buttons. `rules` is a few lines of Markdown for the guest to read first. */
  invitation({ players: [host, guest], clock, minutes }: Match, scene: Scene, rules: string): Part[] {
    const t = text.in(scene.locale);
    const name = scene.name(host);
    const accept: Button = { id: scene.fixedId('accept'), label: t('accept'), style: 'success' };
    const challenge =
      guest === null ? t('challengesAnyone', { name }) : t('challenges', { name, guest: `<@${guest}>` });
    return [
      lines(
        !scene.isPartOfEvent && lines(challenge, rules),
        minutes !== undefined && t('ownClock', { minutes }),
        clock && `-# ${t(scene.isPartOfEvent ? 'runsOut' : 'lapses', { when: timestamp(clock.endsAt, 'R') })}`,
      ),
      guest === null ? [accept] : [accept, { id: scene.fixedId('decline'), label: t('decline') }],
    ];
  },

  /** Whose turn it is in a duel, and how long they have. `sentence` says the first part in the game's own words. */
  turnLine({ mode, players, turn, clock }: Match, wording: Wording, sentence?: (name: string) => string): string {
    if (mode !== 'duel') return '';
    const t = text.in(wording.locale);
    const name = matchChat.name(players[turn], wording);
    const whose = sentence?.(name) ?? t('toMove', { name });
    return clock ? `${whose} ${t('runsOut', { when: timestamp(clock.endsAt, 'R') })}` : whose;
  },

  /** The time left for a duel's turn, or that the clock is paused, in small print. */
  clockLine(view: Match, wording: Wording): string {
    if (!view.clock) return matchChat.pauseLine(view, wording);
    return `-# ${text.in(wording.locale)('runsOut', { when: timestamp(view.clock.endsAt, 'R') })}`;
  },

  /** For a screen that shows no news. Empty unless the clock is paused. */
  pauseLine(view: Match, { locale }: Wording): string {
    return isPaused(view) ? `-# ${text.in(locale)('isPaused')}` : '';
  },

  /** The screen's last parts: a row with Restart the clock, or nothing while the clock runs. */
  restartButton(view: Match, scene: Scene): Part[] {
    return isPaused(view) ? [[{ id: scene.fixedId('unpause'), label: text.in(scene.locale)('restart') }]] : [];
  },

  /** How a match ended. Parlour itself adds who gave up or stopped it. */
  verdict(view: Match, wording: Wording): string {
    const { mode, phase, players, ending } = view;
    if (!ending) return '';
    const t = text.in(wording.locale);
    if (ending.winner !== null) {
      const wins = t('wins', { name: matchChat.name(players[ending.winner], wording) });
      return lines(wins, isWalkover(view) && `-# ${t('walkover', { turns: TURNS_TO_COUNT })}`);
    }
    if (ending.cause === 'played') return t('draw');
    if (mode !== 'duel') return t(phase === 'playing' ? 'unfinished' : 'notBegun');
    return t(phase === 'invited' ? 'noDuel' : 'calledOff');
  },

  /** Null if the control is the game's own. */
  read({ name }: Press): Intent<MatchMove> | null {
    const type = MOVES.find((each) => each === name);
    return type ? { command: { type } } : null;
  },

  describe(event: MatchEvent, wording: Wording): string {
    const t = text.in(wording.locale);
    if ('player' in event) return t(event.type, { name: matchChat.name(event.player, wording) });
    return event.type === 'lapsed' ? t('lapsed') : `⏸️ ${t('isPaused')}`;
  },
};
