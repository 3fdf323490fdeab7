/** The JSON-RPC error codes of the protocol, for `RpcError`. */
export const ErrorCode = {
  ParseError: -32700,
  InvalidRequest: -32600,
  MethodNotFound: -32601,
  InvalidParams: -32602,
  InternalError: -32603,
  ResourceNotFound: -32002,
  HeaderMismatch: -32020,
  MissingCapability: -32021,
  UnsupportedVersion: -32022,
} as const;

const RPC_ERROR = Symbol.for('mcpkit.RpcError');

/** A JSON-RPC error: one that a handler throws to reject a request, or one that a peer sent. */
export class RpcError extends Error {
  override name = 'RpcError';
  readonly code: number;
  readonly data: unknown;

  constructor(code: number, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
    Object.defineProperty(this, RPC_ERROR, { value: true });
  }

  /** Like `instanceof`, and also true for an error from another copy of this package. */
  static is(value: unknown): value is RpcError {
    return value instanceof Error && RPC_ERROR in value;
  }
}

/** The prefix of the text of a failed tool result. */
export const ERROR_PREFIX = 'ERROR: ';

/** An option or argument is invalid, and nothing was run. The message says what to change. */
export class UsageError extends Error {
  override name = 'UsageError';
}
