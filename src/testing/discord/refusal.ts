import type { z } from 'zod';

/** Discord's HTTP status, JSON error code and message for each thing it refuses. */
const ERRORS = {
  unauthorised: [401, 0, '401: Unauthorized'],
  invalidClient: [401, 0, 'invalid_client'],
  invalidGrant: [400, 0, 'invalid_grant'],
  unknownRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownServer: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownEvent: [404, 10070, 'Unknown Guild Scheduled Event'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownCommand: [404, 10063, 'Unknown application command'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyPins: [400, 30003, 'Maximum number of pins reached (250)'],
  tooManyEvents: [400, 30038, 'Maximum number of uncompleted guild scheduled events reached (100)'],
  tooManyFiles: [400, 30015, 'Maximum number of attachments in a message reached (10)'],
  tooManyCommands: [400, 30032, 'Maximum number of application commands reached'],
  requestTooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  dmRefused: [403, 50007, 'Cannot send messages to this user'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  fileTooLarge: [400, 50045, 'File uploaded exceeds the maximum size'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointOmitted: [400, 50240, 'You cannot remove the Entry Point command in a bulk update'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  threadArchived: [400, 50083, 'Thread is archived'],
  twoFactor: [403, 60003, 'Two factor is required for this operation'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  threadLocked: [403, 160005, 'Thread is locked'],
  tooManyThreads: [400, 160006, 'Maximum number of active threads reached'],
  eventFinished: [400, 180000, 'Cannot update a finished event'],
} as const;

type RefusalKind = keyof typeof ERRORS;

export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  /** The rule the bot broke, or null when it could not have known (a deleted message, closed DMs). */
  readonly rule: string | null;

  constructor(kind: RefusalKind, rule: string | null = null) {
    const [status, code, message] = ERRORS[kind];
    super(message);
    this.status = status;
    this.code = code;
    this.rule = rule;
  }

  get body(): object {
    const errors = this.code === 50035 ? { _errors: [{ code: 'INVALID', message: this.rule }] } : undefined;
    return { message: this.message, code: this.code, errors };
  }
}

export function demand(condition: unknown, rule: string): asserts condition {
  if (!condition) throw new Refusal('invalidBody', rule);
}

export function demandUnique(values: readonly (string | number)[], what: string): void {
  if (new Set(values).size === values.length) return;
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  throw new Refusal('invalidBody', `Duplicate ${what}: ${repeated}`);
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new Refusal('invalidBody', issues.join('; '));
}
