import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  ApplicationCommandType,
  InteractionResponseType,
  InteractionType,
} from 'discord.js';
import { parseControlId } from '../engine/controls.ts';
import { isBlocked } from '../community/settings.ts';
import { CorruptRecordError, NewerDataError, StoreError } from '../store/errors.ts';
import { WorkersBusyError } from '../workers/task.ts';
import { type Call, readCaller } from './call.ts';
import { type Command, type Parlour, parseCommandControlId, UNKNOWN_CONTROL } from './command.ts';
import { isDiscordError } from './errors.ts';
import { readAnswers, readInvocation } from './inputs.ts';
import { controlIdOfForm, playPress } from './playing.ts';
import { createRateLimit } from './rate-limit.ts';
import { Responder } from './responder.ts';
import { continueStart, PENDING_PREFIX } from './starting.ts';

export type Handled = 'answered' | 'limited' | 'too-late' | 'store-failed' | 'failed';

type Answerable = Exclude<
  APIInteraction,
  { type: InteractionType.Ping | InteractionType.ApplicationCommandAutocomplete }
>;

const MAX_SUGGESTIONS = 25;

/** The one way in. Whatever happens to an interaction, the player gets an answer and the promise resolves. */
export function createRouter(parlour: Parlour, commands: readonly Command[], rateLimit: number) {
  const byName = new Map(commands.map((command) => [command.definition.name, command]));
  const isAllowed = createRateLimit(rateLimit);

  async function suggest(interaction: APIApplicationCommandAutocompleteInteraction): Promise<void> {
    const found = await byName
      .get(interaction.data.name)
      ?.suggest?.(parlour, readCaller(interaction), readInvocation(interaction));
    const data = { choices: found?.slice(0, MAX_SUGGESTIONS) ?? [] };
    await parlour.api.callback(interaction, {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data,
    });
  }

  async function answer(interaction: Answerable, responder: Responder): Promise<Handled> {
    const caller = readCaller(interaction);
    const heardAt = parlour.clock();
    if (!isAllowed(caller.player.id, heardAt)) {
      await responder.whisper('That’s quicker than I can follow. Give it a few seconds, then carry on.');
      return 'limited';
    }
    const isCommand = interaction.type === InteractionType.ApplicationCommand;
    const command = byName.get(
      isCommand ? interaction.data.name : (parseCommandControlId(interaction.data.custom_id)?.command ?? ''),
    );
    const invocation =
      isCommand &&
      interaction.data.type === ApplicationCommandType.ChatInput &&
      readInvocation(interaction as APIChatInputApplicationCommandInteraction);
    responder.expectsPrivateReply = command?.isPrivate ?? (invocation && invocation.choices.private === true);
    const call: Call = { ...caller, heardAt, responder, settings: await parlour.settings.get(caller.venue.serverId) };

    if (!command?.alwaysAllowed && isBlocked(call.settings, call.player.id)) {
      await responder.whisper('This server’s moderators have blocked you from playing here.');
    } else if (!isCommand) {
      await press(call, interaction, command);
    } else if (command && invocation) {
      await command.run(parlour, call, invocation);
    } else {
      await responder.whisper(`I don’t know that command. ${parlour.mention('help')} lists the ones I do.`);
    }
    return 'answered';
  }

  function press(
    call: Call,
    interaction: APIMessageComponentInteraction | APIModalSubmitInteraction,
    command?: Command,
  ) {
    const { data, message } = interaction;
    const answers = interaction.type === InteractionType.ModalSubmit ? readAnswers(interaction) : undefined;
    const picked = 'values' in data ? data.values[0] : undefined;
    if (data.custom_id.startsWith(PENDING_PREFIX)) return continueStart(parlour, call, data.custom_id, answers);

    const control = parseControlId(answers ? controlIdOfForm(data.custom_id) : data.custom_id);
    if (control && message) {
      return playPress(parlour, call, {
        control: { ...control, argument: picked ?? control.argument },
        message,
        answers,
      });
    }
    const own = parseCommandControlId(data.custom_id);
    if (own && message && command?.press) return command.press(parlour, call, { ...own, picked });
    return call.responder.whisper(UNKNOWN_CONTROL);
  }

  async function apologise(error: unknown, responder?: Responder): Promise<Handled> {
    if (isDiscordError(error, 'tokenDead', 'answeredAlready')) {
      parlour.log.warn({ err: error }, 'An interaction could no longer be answered');
      return 'too-late';
    }
    parlour.log.error({ err: error }, 'An interaction failed');
    await responder
      ?.whisper(apologyFor(error))
      .catch((err) => parlour.log.warn({ err }, 'An apology could not be sent'));
    return error instanceof StoreError ? 'store-failed' : 'failed';
  }

  return async function handle(interaction: APIInteraction): Promise<Handled> {
    if (interaction.type === InteractionType.Ping) return 'answered';
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return suggest(interaction).then(() => 'answered', apologise);
    }
    const responder = new Responder(parlour.api, interaction, interaction.message);
    try {
      return await answer(interaction, responder);
    } catch (error) {
      return await apologise(error, responder);
    } finally {
      responder.close();
    }
  };
}

function apologyFor(error: unknown): string {
  if (error instanceof StoreError)
    return 'Sorry, I can’t reach my records just now. Your games are safe: please try again in a moment.';
  if (error instanceof CorruptRecordError) return 'Sorry, that game’s record is damaged. You can start a new one.';
  if (error instanceof NewerDataError) return 'Sorry, a newer version of Parlour saved that. Ask the host to upgrade.';
  if (error instanceof WorkersBusyError) return 'Sorry, I’m very busy. Nothing was lost: please try again in a moment.';
  if (isDiscordError(error, 'textRefused')) return 'Sorry, this server’s AutoMod blocked my message.';
  if (isDiscordError(error, 'unreachable'))
    return 'Sorry, I’m not allowed to post that here. A moderator can check my permissions.';
  return 'Sorry, something went wrong on my side. Please try again.';
}
