/** Presses on a game's own controls: the game says what each asks for, and this carries it out. */
import { isRefusal, type Phrase } from '../base/result.ts';
import type { Press } from '../sdk/chat.ts';
import { workersFor } from '../workers/task.ts';
import type { Answer, Pressing } from './builtins.ts';
import { formId } from './controls.ts';
import { panelScreen } from './frame.ts';
import { authorityOf, inPanel, privately } from './interaction.ts';
import { engineText, text } from './text.ts';
import { filledIn, lastTyped } from './typed.ts';
import { describeEvents, wordingOf } from './wording.ts';

/** Opens the refused form again, as a form of the private reply that offered it. */
export async function reopenForm(pressing: Pressing): Promise<Answer> {
  const { parts, interaction, control, tell } = pressing;
  const typed = await lastTyped(parts, interaction.player.id, control.sessionId);
  if (!typed) return tell(text.phrase('outdated'));
  const answer = await pressOwn({ ...pressing, control: { ...typed.control, post: null } });
  return answer.kind === 'form' ? { ...answer, form: filledIn(answer.form, typed.answers) } : answer;
}

export async function pressOwn(
  pressing: Pressing,
  { answers, values, isSecondTap }: Pick<Press, 'answers' | 'values'> & { isSecondTap?: boolean } = {},
): Promise<Answer> {
  const { parts, interaction, game, draft, control, act, tell } = pressing;
  const { clock, workers } = parts;
  const { key, player, locale } = interaction;
  const { id, state, intro, ending, origin, isPrivate, viewVersion } = draft.session;
  const { name, argument, stage, post } = control;
  const finished = engineText.phrase('finished');
  const outdated = text.phrase('outdated');
  if (intro) return tell(ending ? finished : engineText.phrase('notBegun'));
  const view = game.rules.view(state, player.id);
  if (stage !== null && stage !== game.chat.stage(view)) {
    // The first tap was played, so saying that nothing was would mislead.
    return isSecondTap ? { kind: 'ignore' } : tell(ending ? finished : outdated);
  }

  const aim = await parts.foci.get(draft, player.id);
  const focus = aim?.viewVersion === viewVersion ? aim.focus : null;
  const context = {
    player: player.id,
    authority: authorityOf(interaction),
    focus,
    now: clock(),
    locale,
    workers: workersFor(workers, player.id),
  };
  const intent = await game.chat.read({ name, argument, answers, values }, view, context);
  const showPanel = (panel: string): Answer => {
    const screen = panelScreen(game, draft.session, player.id, panel, locale);
    return screen ? { kind: post === null ? 'panel' : 'private', screen } : tell(outdated);
  };

  const refused = async (why: Phrase): Promise<Answer> => {
    if (!answers || !Object.values(answers).some((answer) => answer.trim())) return tell(why);
    // Typing again is offered only if the form would open, which it won't for a player who is out of tries.
    const reopened = await game.chat.read({ name, argument }, view, context);
    return 'form' in reopened ? { kind: 'retype', why, typed: { control, answers } } : tell(why);
  };

  const onlyShows = 'panel' in intent && !('command' in intent) && !('onOpen' in intent);
  if (isSecondTap && !('form' in intent || 'focus' in intent || onlyShows)) return { kind: 'ignore' };
  if (isRefusal(intent)) return refused(intent);
  if ('form' in intent) {
    if (answers) return tell(outdated);
    if (intent.onOpen !== undefined) await act(intent.onOpen);
    return { kind: 'form', id: formId(key, control), form: intent.form };
  }
  if ('next' in intent) {
    if (!ending || origin) return tell(outdated);
    const follows = post === null ? undefined : { sessionId: id, post };
    return { kind: 'start', launch: { game: game.id, choices: { ...intent.next, private: isPrivate }, follows } };
  }
  if ('focus' in intent) {
    if (ending) return tell(finished);
    if (post === null) return tell(outdated);
    parts.foci.set(draft, player.id, { viewVersion, focus: intent.focus });
    return { kind: 'redraw', focus: intent.focus };
  }
  if (!('command' in intent)) {
    const opened = intent.onOpen === undefined ? null : await act(intent.onOpen);
    return !opened || opened.ok ? showPanel(intent.panel) : tell(opened);
  }

  const played = await act(intent.command);
  if (!played.ok) return refused(played);
  const wording = wordingOf(draft.session, locale);
  const toldTo = (to?: string) =>
    describeEvents(
      game,
      wording,
      played.value.filter((event) => event.to === to),
    );
  const secret = toldTo(player.id);
  if (post !== null) return secret ? privately(secret)[0] : { kind: 'redraw', focus: null };
  if (intent.panel) return showPanel(intent.panel);
  return inPanel(secret || toldTo(undefined) || text.in(locale)('acknowledged'))[0];
}
