import { commandControlId, type Parlour } from '../discord/command.ts';
import { heading } from '../engine/frame.ts';
import { lines } from '../text/markdown.ts';
import type { Screen, Select } from '../sdk/screen.ts';
import { HISTORY_DAYS } from '../engine/session.ts';
import type { GameModule } from '../engine/ui.ts';

/** The overview, or with a game's id the rules of all its modes. */
export function helpPage(parlour: Parlour, topic?: string): Screen {
  const { games } = parlour.engine.parts;
  const game = games.find(({ rules }) => rules.id === topic);
  const picker: Select = {
    kind: 'select',
    id: commandControlId('help', 'topic'),
    placeholder: 'Read the rules of a game',
    options: [
      ...(game ? [{ value: 'overview', label: 'Overview' }] : []),
      ...games.map(({ rules, ui }) => ({ value: rules.id, label: heading(ui), selected: rules.id === topic })),
    ],
  };
  return { parts: [...(game ? rulesOf(parlour, game) : overview(parlour)), picker] };
}

function rulesOf({ mention }: Parlour, { rules, ui }: GameModule): string[] {
  const modes = Object.entries(ui.modes);
  return [
    lines(`### ${heading(ui)}`, `Start with ${mention(rules.id)}. Add \`private:True\` to play unseen.`),
    ...modes.map(([mode, text]) => lines(modes.length > 1 && `\`mode:${mode}\``, text)),
  ];
}

function overview({ engine, mention }: Parlour): string[] {
  return [
    lines(
      '### Welcome to Parlour',
      ...engine.parts.games.map(({ rules, ui }) => `${ui.emoji} ${mention(rules.id)}\n-# ${ui.summary}`),
    ),
    lines(
      `${mention('daily')} Today’s puzzles`,
      `${mention('leaderboard')} This server’s boards`,
      `${mention('stats')} Your card, or a friend’s`,
      `${mention('games')} Your open and past games`,
      `${mention('me')} Your reminder and your data`,
      '`/parlour` Packs and settings',
    ),
    lines(
      `-# **What is stored:** your Discord id, the name you play under, your scores, and your moves for ${HISTORY_DAYS} days. Parlour can’t read chat. ${mention('me')} exports or deletes it all.`,
      '-# **To report a problem:** tell this server’s moderators, or the bot’s host, who is named in its profile.',
    ),
  ];
}
