import { type ElicitParams, type JsonObject, roundLargeIntegers, type SampleParams } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import {
  Client,
  type ClientCapabilities,
  type jsonSchemaValidator,
  type Request,
  type RequestMethod,
  type RequestOptions,
  type StandardSchemaV1,
  specTypeSchemas,
} from '@modelcontextprotocol/client';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';
import type { Settings } from '../options.ts';
import type { ClientTransport } from '../transports/transport.ts';

/** Stops a server that returns new cursors forever. */
const MAX_LIST_PAGES = 10_000;
/** Members of other result types. A result with one of them must not pass as an empty tool result. */
const FOREIGN_RESULT_KEYS = ['resultType', 'task', 'inputRequests', 'requestState'];

/** Wraps `validate` as the Standard Schema that `Client.request` takes. */
export function createResultSchema<T>(
  validate: (result: JsonObject) => StandardSchemaV1.Result<T>,
): StandardSchemaV1<unknown, T> {
  return {
    '~standard': { version: 1, vendor: 'mcpkit', validate: (result) => validate(result as JsonObject) },
  };
}

const CALL_RESULT_SCHEMA = createResultSchema<unknown>((result) => {
  const { content, isError = false } = result;
  // Text-only results are the common case, and are checked without Zod.
  if (Array.isArray(content) && content.every(isPlainTextBlock) && typeof isError === 'boolean')
    return { value: result };
  if (content === undefined && FOREIGN_RESULT_KEYS.some((key) => key in result))
    return { issues: [{ message: 'content is required' }] };
  return specTypeSchemas.CallToolResult['~standard'].validate(result);
});

function isPlainTextBlock(block: unknown): boolean {
  return (
    isObject(block) &&
    block.type === 'text' &&
    typeof block.text === 'string' &&
    Object.keys(block).length === 2
  );
}

/** Supplies the result schema of `tools/call`, since the SDK's own schema lookup is slow and runs on every call. */
class McpkitClient extends Client {
  override request: Client['request'] = (
    request: Request,
    ...rest: [(StandardSchemaV1 | RequestOptions)?, RequestOptions?]
  ) => {
    const [schemaOrOptions, options] = rest;
    if (schemaOrOptions && '~standard' in schemaOrOptions)
      return super.request(request, schemaOrOptions, options);
    if (request.method === 'tools/call') return super.request(request, CALL_RESULT_SCHEMA, schemaOrOptions);
    return super.request(request as Request & { method: RequestMethod }, schemaOrOptions);
  };
}

/** Creates the SDK's client, with the handlers in `settings`. */
export function createSdkClient(settings: Settings, { clock }: ClientTransport): Client {
  const { elicit, sample, roots, onLog, onWarning } = settings;
  const client = new McpkitClient(settings.clientInfo, {
    capabilities: settings.capabilities as ClientCapabilities,
    listMaxPages: MAX_LIST_PAGES,
    jsonSchemaValidator: createOutputValidator(),
    logger: { warn: (message: unknown) => onWarning(String(message)) },
  });
  client.onerror = ({ message }) => onWarning(message.slice(0, 500));
  if (elicit) {
    client.setRequestHandler('elicitation/create', ({ params }, { mcpReq: { signal } }) =>
      clock.pauseDuring(() => elicit(params as ElicitParams, { signal }), signal),
    );
  }
  if (sample) {
    client.setRequestHandler('sampling/createMessage', ({ params }, { mcpReq: { signal } }) =>
      clock.pauseDuring(() => sample(params as SampleParams, { signal }), signal),
    );
  }
  if (roots) client.setRequestHandler('roots/list', async () => ({ roots: await roots() }));
  if (onLog) client.setNotificationHandler('notifications/message', ({ params }) => onLog(params));
  return client;
}

/** The SDK's validator of `structuredContent`, applied to a copy in which each `LargeInteger` is a number. */
function createOutputValidator(): jsonSchemaValidator {
  const ajv = new AjvJsonSchemaValidator();
  return {
    getValidator<T>(schema: Parameters<jsonSchemaValidator['getValidator']>[0]) {
      const validate = ajv.getValidator<T>(schema);
      return (value: unknown) => validate(roundLargeIntegers(value));
    },
  };
}
