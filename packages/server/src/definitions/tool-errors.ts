import { Refusal } from '@mcpkit/schema';
import {
  type CallToolResult,
  ERROR_PREFIX,
  ErrorCode,
  type Revision,
  RpcError,
  STATELESS_REVISION,
  supports,
} from '@mcpkit/wire';
import { getPublicMessage, isRefusal, isRpcError } from '../errors.ts';

/**
 * Decides how a failed tool call is reported. Returns an `RpcError` if the client must get a JSON-RPC error; any other
 * value becomes a result with `isError`. `origin` is what threw: the argument check, the tool's `run`, or the code
 * around them, such as `handleCallTool`.
 */
export function classifyToolError(
  error: unknown,
  origin: 'arguments' | 'run' | 'handler',
  revision: Revision = STATELESS_REVISION,
): unknown {
  if (origin === 'arguments' && isRefusal(error) && !supports(revision, 'argumentErrorsAsResults'))
    return new RpcError(ErrorCode.InvalidParams, error.message);
  if (!isRpcError(error)) return error;
  // Only the stateless revision has a code for a missing capability. Any other `RpcError` out of `run` comes from a
  // server that the tool called, and is the tool's failure.
  const isProtocolError =
    error.code === ErrorCode.MissingCapability ? revision === STATELESS_REVISION : origin !== 'run';
  return isProtocolError ? error : new Refusal(getPublicMessage(error));
}

/** The result that reports `error` to the model; `undefined` if it is classified as a JSON-RPC error. */
export function toToolErrorResult(...args: Parameters<typeof classifyToolError>): CallToolResult | undefined {
  const error = classifyToolError(...args);
  if (isRpcError(error)) return undefined;
  return { content: [{ type: 'text', text: ERROR_PREFIX + getPublicMessage(error) }], isError: true };
}
