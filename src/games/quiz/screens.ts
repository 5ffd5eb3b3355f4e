/**
 * The quiz's message. The answers and the host's buttons keep their rows from a question to its reveal, and the button
 * that moves on lies where the next screen has nothing that plays, so a second tap does no harm.
 */
import {
  answerButton,
  type Button,
  blockQuote,
  choiceLetter,
  choiceLine,
  dotted,
  evenRows,
  firstNamed,
  type Locale,
  lines,
  literal,
  type Part,
  questionPicture,
  type Scene,
  type Screen,
  standingsText,
  timestamp,
} from '../../sdk/index.ts';
import { COUNTED_EXACTLY } from './answering.ts';
import { drawChart, drawPodium, type Step } from './draw.ts';
import { leadingTeams, type TeamStanding } from './scoring.ts';
import { answerTo, isTyped } from './state.ts';
import { teamLabel, teamName, teamOf } from './teams.ts';
import { text } from './text.ts';
import type { AskingView, FinishedView, LobbyView, RevealedView, View } from './view.ts';

const TEAMS_IN_A_ROW = 3;
/** A reveal has to fit on a phone with its question and chart. */
const SHOWN_AT_REVEAL = 5;
const ON_PODIUM = 3;

export function screen(view: View, scene: Scene): Screen {
  if (view.phase === 'lobby') return lobby(view, scene);
  if (view.phase === 'asking') return asking(view, scene);
  return view.phase === 'revealed' ? revealed(view, scene) : finished(view, scene);
}

export function title({ index, count }: View, locale: Locale): string {
  return text.in(locale)('questionOf', { number: index + 1, count });
}

function heading(view: AskingView | RevealedView, locale: Locale): string {
  return lines(`### ${title(view, locale)}`, blockQuote(view.question.text));
}

function lobby({ host, pack, count, pace, playerCount, teamSizes }: LobbyView, scene: Scene): Screen {
  const { locale } = scene;
  const t = text.in(locale);
  const about = lines(
    `### 🎓 ${t('title')}`,
    pack === null ? t('fromWords', { count }) : t('fromPack', { count, pack: literal(pack) }),
    t(pace === 'host' ? 'pacedBy' : 'hostedBy', { name: scene.name(host) }),
    teamSizes.length > 0 ? t('pickATeam') : t('anyoneMayPlay'),
  );
  const sizes = teamSizes.map((size, team) => `${teamOf(team).emoji}\u00a0${size}`);
  const teams = teamSizes.map((_, team) => ({ id: scene.id('team', team), label: teamName(team, locale) }));
  const controls: Button[] = [
    { id: scene.id('join'), label: t('joinButton'), style: 'primary' },
    { id: scene.id('start'), label: t('startButton'), style: 'success' },
  ];
  const present = dotted(t('playerCount', { count: playerCount }), ...sizes);
  const inFirstRow = teams.length > TEAMS_IN_A_ROW ? Math.ceil(teams.length / 2) : teams.length;
  return { parts: [about, present, teams.slice(0, inFirstRow), teams.slice(inFirstRow), controls] };
}

function letterRows(choices: string[], scene: Scene, look: (index: number) => Partial<Button>): Button[][] {
  return evenRows(choices.map((_, at) => ({ id: scene.id('pick', at), label: choiceLetter(at), ...look(at) })));
}

function hostRow({ phase, pace, isPaused, index, count }: View, scene: Scene): Button[] {
  const t = text.in(scene.locale);
  const isAsking = phase === 'asking';
  const next: Button = { id: scene.id('next'), label: t('nextButton'), disabled: isAsking };
  if (pace === 'host') return [{ id: scene.id('reveal'), label: t('revealButton'), disabled: !isAsking }, next];
  const pause: Button = isPaused
    ? { id: scene.fixedId('resume'), label: t('resumeButton'), style: 'success' }
    : { id: scene.fixedId('pause'), label: t('pauseButton') };
  return isAsking ? [pause] : [pause, index + 1 === count ? { ...next, label: t('podiumButton') } : next];
}

function asking(view: AskingView, scene: Scene): Screen {
  const { locale } = scene;
  const t = text.in(locale);
  const { question, isPaused: disabled, endsAt, answered: count } = view;
  const status = dotted(
    disabled && t('paused'),
    endsAt !== null && t('closes', { when: timestamp(endsAt, 'R') }),
    t(count < COUNTED_EXACTLY ? 'answeredCount' : 'answeredAtLeast', { count }),
    view.followsSkip && t('skipped', { number: view.index }),
  );
  const answers = isTyped(question)
    ? [[{ ...answerButton(scene), disabled }]]
    : letterRows(question.choices, scene, () => ({ style: 'primary', disabled }));
  const below = lines(
    ...question.choices.map(choiceLine),
    `-# ${status}`,
    view.isOpen && view.pace === 'auto' && `-# ${t('staysOpen')}`,
  );
  return {
    tone: disabled ? 'quiet' : 'playing',
    parts: [heading(view, locale), questionPicture(question.image, locale), below, ...answers, hostRow(view, scene)],
  };
}

function revealed(view: RevealedView, scene: Scene): Screen {
  const { locale } = scene;
  const t = text.in(locale);
  const { question, standings, teams, endsAt } = view;
  const right = question.choices.indexOf(answerTo(question));
  const solution = isTyped(question)
    ? `✅ ${t('answerIs', { answer: literal(answerTo(question)) })}`
    : lines(...question.choices.map(choiceLine).map((line, at) => (at === right ? `**${line}** ✅` : line)));

  const top = standings.top.slice(0, SHOWN_AT_REVEAL);
  const isLast = view.index + 1 === view.count;
  const status = dotted(
    view.isPaused && t('paused'),
    endsAt !== null && t(isLast ? 'podiumComes' : 'nextComes', { when: timestamp(endsAt, 'R') }),
    endsAt === null && isLast && t('wasLast'),
  );
  const tables = lines(
    teamsText(teams, locale) || (standings.count > 0 && standingsText({ ...standings, top }, scene)),
    status && `-# ${status}`,
  );
  const answers = isTyped(question)
    ? [[{ ...answerButton(scene), disabled: true }, overruleButton(scene)]]
    : letterRows(question.choices, scene, (at) => ({ style: at === right ? 'success' : 'secondary', disabled: true }));
  return {
    tone: 'won',
    parts: [
      lines(heading(view, locale), solution),
      chart(view, right, locale),
      tables,
      ...answers,
      hostRow(view, scene),
    ],
  };
}

export function overruleButton(scene: Scene): Button {
  return { id: scene.fixedId('review'), label: text.in(scene.locale)('overruleButton') };
}

function chart({ question, tally }: RevealedView, right: number, locale: Locale): Part {
  const t = text.in(locale);
  const bars = tally.map((count, at) =>
    isTyped(question)
      ? { label: t(at === 0 ? 'rightBar' : 'wrongBar'), count, isRight: at === 0 }
      : { label: choiceLetter(at), count, isRight: at === right },
  );
  const alt = t('chartAlt', { counts: bars.map(({ label, count }) => `${label}: ${count}`).join(', ') });
  return { kind: 'picture', alt, draw: () => drawChart(bars) };
}

function teamsText(teams: TeamStanding[], locale: Locale): string {
  const rows = teams.map(({ team, place, score }) =>
    dotted(`**${place}.** ${teamLabel(team, locale)}`, score.toLocaleString(locale)),
  );
  return lines(rows.length > 0 && `**${text.in(locale)('teams')}**`, ...rows);
}

function podium({ teams, standings }: FinishedView, { locale, plainName }: Scene): Part {
  const ranked: Step[] =
    teams.length > 0
      ? teams.map(({ team, place, score }) => ({
          name: teamName(team, locale),
          place,
          score,
          colour: teamOf(team).colour,
        }))
      : standings.top.map(({ player, place, score }) => ({ name: plainName(player), place, score }));
  const steps = ranked.slice(0, ON_PODIUM).filter(({ score }) => score > 0);
  return steps.length > 0
    ? { kind: 'picture', alt: text.in(locale)('podiumAlt'), draw: () => drawPodium(steps, locale) }
    : '';
}

function verdict({ teams, winners }: FinishedView, scene: Scene): string {
  const t = text.in(scene.locale);
  if (winners.length === 0) return t('over');
  if (teams.length === 0) return t(winners.length > 1 ? 'tied' : 'won', firstNamed(winners, winners.length, scene));
  const names = leadingTeams(teams).map((team) => teamName(team, scene.locale));
  return t('teamsWon', { count: names.length, names: new Intl.ListFormat(scene.locale).format(names) });
}

function finished(view: FinishedView, scene: Scene): Screen {
  const t = text.in(scene.locale);
  const hasPlayers = view.standings.count > 0 && view.asked.length > 0;
  if (!hasPlayers) return { tone: 'quiet', parts: [`### 🎓 ${t('over')}`] };
  const tables = lines(
    teamsText(view.teams, scene.locale),
    standingsText(view.standings, scene),
    !view.isRanked && `-# ${t(view.pack === null ? 'needsRival' : 'needsTrustedHost')}`,
  );
  const buttons = [{ id: scene.fixedId('results'), label: t('resultsButton') }, ownScoreButton(scene)];
  return {
    tone: view.winners.length > 0 ? 'won' : 'quiet',
    parts: [`### 🏆 ${verdict(view, scene)}`, podium(view, scene), tables, buttons],
  };
}

export function ownScoreButton(scene: Scene): Button {
  return { id: scene.fixedId('score'), label: text.in(scene.locale)('ownScoreButton') };
}
