/** The boards, /stats, the history in /games and the export all tell of the same games. */
import assert from 'node:assert/strict';
import type { Verdict } from '../sdk/rules.ts';
import { buttonsOf, textOf } from './messages.ts';
import type { Player } from './player.ts';
import type { Table } from './table.ts';

interface ExportedGame {
  game: string;
  mode: string;
  competition: string | null;
  serverId: string | null;
  finishedAt: string | null;
  verdict: Verdict | null;
  levelsCleared: number | null;
  score: number | null;
  unranked: boolean | null;
  points: number | null;
}

interface Export {
  games: ExportedGame[];
  records: {
    member?: Record<string, { serverId: string }>;
    profile?: Record<string, { everywhere: Record<string, { played: number; won: number; total: number }> }>;
    standing?: Record<string, { value: number }>;
  };
}

const sum = (values: (number | null)[]) => values.reduce<number>((total, value) => total + (value ?? 0), 0);
const count = (games: ExportedGame[], wanted: Verdict) => games.filter(({ verdict }) => verdict === wanted).length;
const totalScore = (games: ExportedGame[]) => sum(games.map(({ score }) => score));
const levels = (cleared: number | null) => `${cleared} ${cleared === 1 ? 'level' : 'levels'} cleared`;
const withPlainNumbers = (text: string) => text.replace(/(?<=\d),(?=\d{3})/g, '');

export async function exportOf(player: Player): Promise<Export> {
  const { attachments } = await player.press(await player.run('me'), 'Export my data');
  return JSON.parse(String(attachments[0]?.bytes));
}

/**
 * Rejects unless they agree, as the player sees them, in English, from their channel in a server where they aren't
 * blocked. None of their history may have expired. Pass `boards: false` once a moderator has changed a board.
 */
export async function checkAgreement(table: Table, player: Player, { boards = true } = {}): Promise<void> {
  const { games, records } = await exportOf(player);
  const serverId = player.channel.server?.id;
  const finished = games.filter(({ finishedAt }) => finishedAt);
  const agree = (what: string, ...[shown, exported]: unknown[]) =>
    assert.deepEqual(
      shown,
      exported,
      `For ${player.user.name}, ${what} says ${JSON.stringify(shown)} but the exported games say ${JSON.stringify(exported)}`,
    );

  agree('the history', (await historyOf(player)).sort(), finished.map(resultLine).sort());

  const hasBot = (id: string | null) => Object.values(records.member ?? {}).some((member) => member.serverId === id);
  const results = finished.filter(({ verdict }) => verdict);
  const stats = withPlainNumbers(textOf(await player.run('stats')));
  for (const { id, text, modes } of table.games) {
    const all = results.filter(({ game }) => game === id);
    const visible = all.filter((game) => game.serverId === serverId || !hasBot(game.serverId));
    agree(`/stats of ${id}`, statsOf(stats, text.english.title, Object.keys(modes)), figuresByMode(visible));

    const { played = 0, won = 0, total = 0 } = records.profile?.[player.id]?.everywhere[id] ?? {};
    agree(`the profile of ${id}`, [played, won, total], [all.length, count(all, 'won'), totalScore(all)]);
  }

  if (!boards) return;
  const points = sum(finished.filter((game) => game.serverId === serverId).map((game) => game.points));
  const board = withPlainNumbers(textOf(await player.run('leaderboard')));
  agree('the overall board', Number(/Your rank: .*?(\d+) points?/.exec(board)?.[1] ?? 0), points);
  agree('the exported standing', records.standing?.[`${serverId}/overall/all/${player.id}`]?.value ?? 0, points);
}

function resultLine({ verdict, levelsCleared, score }: ExportedGame): string {
  const words = { won: 'Won', tied: 'Tied', lost: 'Lost', cleared: levels(levelsCleared) };
  return verdict ? `${words[verdict]} · Score: ${score}` : 'No result';
}

async function historyOf(player: Player): Promise<string[]> {
  const found: string[] = [];
  for (let page = await player.run('games'); ; page = await player.press(page, 'Next')) {
    for (const [, result = ''] of textOf(page).matchAll(/^-# <t:\d+:d> · (.*)$/gm))
      found.push(withPlainNumbers(result));
    if (!buttonsOf(page).some(({ label, disabled }) => label === 'Next' && !disabled)) return found;
  }
}

/** One mode played has one line, which ends with the mode unless the game has no other. With more, each has a line. */
function statsOf(stats: string, title: string, offered: string[]): Record<string, string> {
  const [, first = '', rest = ''] = /^(.*)((?:\n-# ↳ .*)*)/.exec(stats.split(`${title}: `)[1] ?? '') ?? [];
  const isUnnamed = offered.length === 1 && first.startsWith('played') && !rest;
  const [, figures = first, only = isUnnamed && offered[0]] = /^(.*) \((.*)\)$/.exec(first) ?? [];
  const modes = only ? [[only, figures]] : [...rest.matchAll(/↳ (.*?): (.*)/g)].map(([, ...row]) => row);
  return Object.fromEntries(modes.map(([mode, line]) => [mode, line?.replace(/ · average -?[\d.]+/, '')]));
}

function figuresByMode(games: ExportedGame[]): Record<string, string> {
  const modeOf = ({ mode, competition }: ExportedGame) => competition ?? mode;
  return Object.fromEntries(
    [...new Set(games.map(modeOf))].map((mode) => {
      const played = games.filter((game) => modeOf(game) === mode);
      const ranked = played.filter(({ unranked }) => !unranked).map(({ score }) => score ?? 0);
      const figures = [
        `played ${played.length} · won ${count(played, 'won')}`,
        count(played, 'tied') > 0 && `tied ${count(played, 'tied')}`,
        count(played, 'cleared') > 0 && levels(sum(played.map(({ levelsCleared }) => levelsCleared))),
        `total ${totalScore(played)}`,
        ranked.length > 0 && `best ${Math.max(...ranked)}`,
      ];
      return [mode, figures.filter(Boolean).join(' · ')];
    }),
  );
}
