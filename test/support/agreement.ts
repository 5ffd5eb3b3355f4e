/** The boards, /stats, the history in /games and the export all tell of the same games. */
import { deepStrictEqual } from 'node:assert/strict';
import { buttonsOf, textOf } from '../../src/testing/messages.ts';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const count = (games, wanted) => games.filter(({ verdict }) => verdict === wanted).length;

export async function exportOf(player) {
  const { attachments } = await player.press(await player.run('me'), 'Export my data');
  return JSON.parse(attachments[0].bytes);
}

/**
 * Throws unless they agree, as the player sees them from their channel in a server where they aren't blocked. It needs
 * their whole history, so none of it may have expired. Pass `boards: false` once a moderator has changed a board.
 */
export async function checkAgreement(world, player, { boards = true } = {}) {
  const { games, records } = await exportOf(player);
  const serverId = player.channel.server.id;
  const finished = games.filter(({ finishedAt }) => finishedAt);
  const agree = (what, shown, expected) => deepStrictEqual({ [what]: shown }, { [what]: expected });

  agree('history', (await historyOf(player)).sort(), finished.map(resultLine).sort());

  const hasBot = (id) => Object.values(records.member ?? {}).some((member) => member.serverId === id);
  const results = finished.filter(({ verdict }) => verdict);
  const visible = results.filter((game) => game.serverId === serverId || !hasBot(game.serverId));
  const stats = textOf(await player.run('stats'));
  for (const { id, text } of world.games) {
    const ofGame = (list) => list.filter(({ game }) => game === id);
    const shown = statsOf(stats, text.english.title);
    agree(`/stats of ${id}`, shown, figuresByMode(ofGame(visible)));

    const { played = 0, won = 0, total = 0 } = records.profile?.[player.id].everywhere[id] ?? {};
    const all = ofGame(results);
    agree(`totals of ${id}`, [played, won, total], [all.length, count(all, 'won'), sum(all.map(({ score }) => score))]);
  }

  if (!boards) return;
  const points = sum(finished.filter((game) => game.serverId === serverId).map((game) => game.points ?? 0));
  const [, shown = '0'] = /Your rank: .*?([\d,]+) points?/.exec(textOf(await player.run('leaderboard'))) ?? [];
  agree('the overall board', Number(shown.replaceAll(',', '')), points);
  agree('its exported row', records.standing?.[`${serverId}/overall/all/${player.id}`]?.value ?? 0, points);
}

function resultLine({ verdict, levelsCleared, score }) {
  const cleared = `${levelsCleared} ${levelsCleared === 1 ? 'level' : 'levels'} cleared`;
  return verdict ? `${{ won: 'Won', tied: 'Tied', lost: 'Lost', cleared }[verdict]} · Score: ${score}` : 'No result';
}

async function historyOf(player) {
  const found = [];
  for (let page = await player.run('games'); ; page = await player.press(page, 'Next')) {
    found.push(...[...textOf(page).matchAll(/^-# <t:\d+:d> · (.*)$/gm)].map(([, result]) => result));
    if (!buttonsOf(page).some(({ label, disabled }) => label === 'Next' && !disabled)) return found;
  }
}

/** A game with one mode has one line, which ends with the mode. With more, each has a line under the game's. */
function statsOf(stats, title) {
  const [, first, rest] = new RegExp(`${title}: (.*)((?:\\n-# ↳ .*)*)`).exec(stats);
  const [, figures, only] = /^(.*) \((.*)\)$/.exec(first) ?? [];
  const modes = only ? [[only, figures]] : [...rest.matchAll(/↳ (.*?): (.*)/g)].map(([, ...row]) => row);
  return Object.fromEntries(modes.map(([mode, line]) => [mode, line.replace(/ · average [\d.]+/, '')]));
}

function figuresByMode(games) {
  const modeOf = ({ mode, daily }) => (daily ? 'daily' : mode);
  return Object.fromEntries(
    [...new Set(games.map(modeOf))].map((mode) => {
      const played = games.filter((game) => modeOf(game) === mode);
      const ranked = played.filter(({ unranked }) => !unranked).map(({ score }) => score);
      const levels = sum(played.map(({ levelsCleared }) => levelsCleared ?? 0));
      const figures = [
        `played ${played.length} · won ${count(played, 'won')}`,
        count(played, 'tied') > 0 && `tied ${count(played, 'tied')}`,
        count(played, 'cleared') > 0 && `${levels} ${levels === 1 ? 'level' : 'levels'} cleared`,
        `total ${sum(played.map(({ score }) => score))}`,
        ranked.length > 0 && `best ${Math.max(...ranked)}`,
      ];
      return [mode, figures.filter(Boolean).join(' · ')];
    }),
  );
}
