/** The results file: a row for each player, in the podium's order. */
import { type Download, SECOND, standingsOf, type Wording } from '../../sdk/index.ts';
import { answerOf, answerTo } from './state.ts';
import { teamName } from './teams.ts';
import { text } from './text.ts';
import type { FinishedView } from './view.ts';

type Cell = string | number;

/** Without it, Excel doesn't read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would run as a formula, or turn into a number or a date. */
const NOT_PLAIN_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\s\d.,:/%e-]*\d[\s\d.,:/%e-]*$/i;
/** A spreadsheet shows these as they were typed. */
const SMALL_WHOLE_NUMBER = /^(0|[1-9]\d{0,10})$/;
/** Where the list separator is a semicolon, a spreadsheet starts a new cell after one, even within quotes. */
const FORMULA_AFTER_BREAK = /([;\t\r\n])(?=[\s"]*[=+\-@])/g;
/** Below Discord's limit on a file. */
const MAX_BYTES = 8 * 1024 * 1024;

function cellOf(value: Cell): string {
  if (typeof value === 'number' || value === '') return String(value);
  const needsMark = NOT_PLAIN_TEXT.test(value) && !SMALL_WHOLE_NUMBER.test(value);
  const guarded = (needsMark ? `'${value}` : value).replace(FORMULA_AFTER_BREAK, "$1'");
  return `"${guarded.replaceAll('"', '""')}"`;
}

function csvOf(rows: Cell[][]): Uint8Array {
  return new TextEncoder().encode(BYTE_ORDER_MARK + rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join(''));
}

/** A quiz too large for one file gives the totals alone. */
export function resultsFile(view: FinishedView, wording: Wording): Download {
  const whole = csvOf(rowsOf(view, view.asked, wording));
  const bytes = whole.length <= MAX_BYTES ? whole : csvOf(rowsOf(view, [], wording));
  return { kind: 'download', filename: 'quiz-results.csv', bytes };
}

function rowsOf({ contestants, teams }: FinishedView, asked: FinishedView['asked'], wording: Wording): Cell[][] {
  const { locale, plainName } = wording;
  const t = text.in(locale);
  const header = [
    ...[t('placeColumn'), t('playerColumn'), t('scoreColumn'), t('rightColumn')],
    ...(teams.length > 0 ? [t('teamColumn'), t('teamPlaceColumn'), t('teamScoreColumn')] : []),
    ...asked.flatMap((question) => {
      const number = question.index + 1;
      const title = t('answerColumn', { number, question: question.text, answer: answerTo(question) });
      return [title, t('pointsColumn', { number }), t('secondsColumn', { number })];
    }),
  ];

  const byPlayer = new Map(contestants.map((contestant) => [contestant.player, contestant]));
  const rows = standingsOf(contestants).map(({ player, place, score }) => {
    const { team: own, answers = [] } = byPlayer.get(player) ?? {};
    const team = teams.find((each) => each.team === own);
    return [
      ...[place, plainName(player), score, answers.filter(({ points }) => points > 0).length],
      ...(team ? [teamName(team.team, locale), team.place, team.score] : []),
      ...asked.flatMap(({ index, choices }): Cell[] => {
        const answer = answerOf({ answers }, index);
        if (!answer) return ['', 0, ''];
        const { given, points, ms } = answer;
        return [typeof given === 'number' ? (choices[given] ?? '') : given, points, ms / SECOND];
      }),
    ];
  });
  return [header, ...rows];
}
