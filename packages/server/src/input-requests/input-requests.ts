// Builds the requests of `elicit`, `sample` and `roots`, and validates the responses. Each era transmits them differently.
import { checkCall, type InputRequestOptions, type Params, Refusal, toJsonSchema } from '@mcpkit/schema';
import { rejectLargeIntegers } from '@mcpkit/schema/internal';
import {
  type ClientCapabilities,
  type ElicitParams,
  type ElicitResult,
  ErrorCode,
  type JsonObject,
  type Revision,
  type Root,
  RpcError,
  type SampleParams,
  type SampleResult,
  STATELESS_REVISION,
  supports,
} from '@mcpkit/wire';
import { assertKnownOptions, getErrorMessage, isObject, type OptionNames } from '@mcpkit/wire/internal';

export interface InputRequest<Result = unknown> extends InputRequestOptions {
  method: string;
  params: JsonObject;
  /** Throws a `Refusal` if `response` is malformed. */
  parseResponse(response: JsonObject): Result;
}

/** Either `(message, fields?, options?)` or `(params, options?)`. */
export type ElicitArguments = [string | ElicitParams, (Params | InputRequestOptions)?, InputRequestOptions?];
type Client = { revision: Revision; clientCapabilities: ClientCapabilities };

const DEFAULT_MAX_TOKENS = 1024;
const INPUT_REQUEST_OPTIONS: OptionNames<InputRequestOptions> = { key: true };

function getKey(subject: string, options: InputRequestOptions | undefined): string | undefined {
  assertKnownOptions(subject, options, INPUT_REQUEST_OPTIONS);
  return options?.key;
}

/** Throws error -32021 unless `isAvailable`. `feature` is a key within the capability. */
function requireCapability(
  isAvailable: unknown,
  capability: keyof ClientCapabilities,
  feature?: string,
): void {
  if (isAvailable) return;
  const name = feature ? `${capability}.${feature}` : capability;
  const message = `This call requires the client capability "${name}", which the client did not declare or its revision lacks`;
  const requiredCapabilities = { [capability]: feature ? { [feature]: {} } : {} };
  throw new RpcError(ErrorCode.MissingCapability, message, { requiredCapabilities });
}

function throwMalformed(reason: string): never {
  throw new Refusal(`The client's response is malformed: ${reason}`);
}

export function createElicitRequest(
  { revision, clientCapabilities }: Client,
  ...[input, fieldsOrOptions, options]: ElicitArguments
): InputRequest<ElicitResult> {
  const isMessage = typeof input === 'string';
  const params: ElicitParams = isMessage
    ? { message: input, requestedSchema: toJsonSchema({ parameters: (fieldsOrOptions ?? {}) as Params }) }
    : { ...input };
  const modes = supports(revision, 'elicitation') ? clientCapabilities.elicitation : undefined;
  const hasModes = supports(revision, 'urlElicitation');
  if (params.mode === 'url') {
    requireCapability(hasModes && modes?.url, 'elicitation', 'url');
    if (revision !== STATELESS_REVISION) params.elicitationId ??= crypto.randomUUID();
  } else {
    // An empty capability means form mode.
    requireCapability(modes && (modes.form || !modes.url), 'elicitation', 'form');
    if (!hasModes) delete params.mode;
  }
  const key = getKey('elicit', isMessage ? options : (fieldsOrOptions as InputRequestOptions | undefined));
  return {
    method: 'elicitation/create',
    params,
    key,
    parseResponse: (result) => parseElicited(params, result),
  };
}

function parseElicited(params: ElicitParams, { action, content }: JsonObject): ElicitResult {
  if (action === 'decline' || action === 'cancel') return { action };
  if (action !== 'accept') return throwMalformed('action must be accept, decline or cancel');
  if (params.mode === 'url') return { action };
  const inputSchema = params.requestedSchema;
  // Fields that were not requested are dropped, so that a tool never receives unvalidated input.
  const entries = Object.entries(isObject(content) ? content : {}).filter(([name]) =>
    Object.hasOwn(inputSchema.properties ?? {}, name),
  );
  try {
    const fields = checkCall({ name: 'the form', inputSchema }, Object.fromEntries(entries));
    return { action, content: rejectLargeIntegers('the form', fields) as ElicitResult['content'] };
  } catch (error) {
    return throwMalformed(getErrorMessage(error));
  }
}

export function createSampleRequest(
  { revision, clientCapabilities: { sampling } }: Client,
  input: string | SampleParams,
  options?: InputRequestOptions,
): InputRequest<SampleResult> {
  const params: SampleParams = typeof input === 'string' ? createTextPrompt(input) : input;
  requireCapability(sampling, 'sampling');
  if (params.tools)
    requireCapability(sampling?.tools && supports(revision, 'samplingTools'), 'sampling', 'tools');
  const parseResponse = (result: JsonObject) =>
    result.content ? (result as SampleResult) : throwMalformed('it has no content');
  return { method: 'sampling/createMessage', params, key: getKey('sample', options), parseResponse };
}

function createTextPrompt(text: string): SampleParams {
  return { messages: [{ role: 'user', content: { type: 'text', text } }], maxTokens: DEFAULT_MAX_TOKENS };
}

export function createRootsRequest(client: Client, options?: InputRequestOptions): InputRequest<Root[]> {
  requireCapability(client.clientCapabilities.roots, 'roots');
  const parseResponse = ({ roots }: JsonObject) =>
    Array.isArray(roots) ? roots : throwMalformed('roots must be an array');
  return { method: 'roots/list', params: {}, key: getKey('roots', options), parseResponse };
}
