import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

/** Discord's error codes, grouped by what the bot does about them. */
const KINDS = {
  /** The interaction or its token is dead. Any move is saved, and the message is edited another way. */
  tokenDead: [Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken, 40094],
  answeredAlready: [Code.InteractionHasAlreadyBeenAcknowledged],
  /** Sent again without pictures. A missing permission may be Attach Files, and a valid edit with files is sometimes called invalid. */
  picturesRefused: [
    Code.RequestEntityTooLarge,
    Code.FileUploadedExceedsMaximumSize,
    Code.MissingPermissions,
    Code.InvalidFormBodyOrContentType,
    20009,
    30015,
    400001,
  ],
  /** Sent again without players' names and guesses, or in private. */
  textRefused: [Code.MessageWasBlockedByAutomaticModeration, Code.MessageBlockedByHarmfulLinksFilter],
  /** The channel is gone or closed to the bot: no retry. */
  unreachable: [
    Code.UnknownChannel,
    Code.UnknownGuild,
    Code.UnknownMessage,
    Code.MissingAccess,
    Code.MissingPermissions,
    Code.InvalidActionOnArchivedThread,
    Code.ThreadLocked,
    Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  ],
  channelGone: [Code.UnknownChannel, Code.UnknownGuild],
  messageGone: [Code.UnknownMessage],
  roleGone: [Code.UnknownRole],
  memberGone: [Code.UnknownMember, Code.UnknownUser],
  /** A permission is missing, or the role is not below the bot's own. */
  notPermitted: [Code.MissingPermissions, Code.MissingAccess],
  /** The server wants 2FA of its moderators, and the application's owner has none. */
  needsTwoFactor: [Code.TwoFactorAuthenticationIsRequired],
  tooManyPins: [Code.MaximumNumberOfPinsReachedForTheChannel],
  tooManyEvents: [Code.MaximumNumberOfUncompletedGuildScheduledEventsReached],
  tooManyThreads: [Code.MaximumActiveThreads, Code.MaximumActiveAnnouncementThreads],
  threadExists: [Code.ThreadAlreadyCreatedForMessage],
  /** Edits fail, until a new message reopens it. */
  threadArchived: [Code.InvalidActionOnArchivedThread],
  threadLocked: [Code.ThreadLocked],
  eventGone: [Code.UnknownGuildScheduledEvent, Code.CannotUpdateAFinishedEvent],
  dmsClosed: [Code.CannotSendMessagesToThisUser, 50278],
  dmsThrottled: [Code.OpeningDirectMessagesTooFast],
} satisfies Record<string, number[]>;

export function isDiscordError(error: unknown, ...kinds: (keyof typeof KINDS)[]): boolean {
  return (
    error instanceof DiscordAPIError && kinds.some((kind) => (KINDS[kind] as number[]).includes(Number(error.code)))
  );
}

/** Discord understood the request and said no, so sending it again won't help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError;
}
