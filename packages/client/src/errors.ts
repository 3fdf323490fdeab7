import type { CallToolResult } from '@mcpkit/wire';

/** The kind of a `ClientError`. `unreachable` is a server that cannot start or has exited; `closed` follows `close()`. */
export type ClientErrorCode = 'bad-target' | 'unreachable' | 'unauthorized' | 'timeout' | 'closed';

const CLIENT_ERROR = Symbol.for('mcpkit.ClientError');
const TOOL_ERROR = Symbol.for('mcpkit.ToolError');

/**
 * A local failure of a connection. An error response from the server is an `RpcError`.
 *
 * When a child process exits, `message` ends with its stderr, which can contain secrets. To report the failure to
 * anyone but the process's owner, use `summary`.
 */
export class ClientError extends Error {
  override name = 'ClientError';
  readonly code: ClientErrorCode;
  /** The exit code of a server that exited. */
  readonly exitCode: number | undefined;
  readonly #summary: string;
  readonly #stderr: string | undefined;

  constructor(
    code: ClientErrorCode,
    summary: string,
    options?: { cause?: unknown; exitCode?: number; stderr?: string },
  ) {
    super(options?.stderr ? `${summary} The end of its stderr:\n${options.stderr}` : summary, options);
    this.#summary = summary;
    this.#stderr = options?.stderr || undefined;
    this.code = code;
    this.exitCode = options?.exitCode;
    Object.defineProperty(this, CLIENT_ERROR, { value: true });
  }

  /** `message` without any child process's stderr. */
  get summary(): string {
    return this.#summary;
  }

  /** The last 2,000 characters that a child process wrote to stderr before it exited, with control characters escaped. */
  get stderr(): string | undefined {
    return this.#stderr;
  }

  /** Like `instanceof`, and also true for an error from another copy of this package. */
  static is(value: unknown): value is ClientError {
    return value instanceof Error && CLIENT_ERROR in value;
  }
}

/** The server exited, or closed its side of the transport. */
export class ServerExitedError extends ClientError {}

/** The server rejected a request because it does not know the session, so the request did not run. */
export class SessionLostError extends ClientError {
  constructor({ message, cause }: ClientError) {
    super('unreachable', `The server does not know the session. ${message}`, { cause });
  }
}

/** A tool ran and failed. Thrown by `callText`, `callLines` and `callTexts`. */
export class ToolError extends Error {
  override name = 'ToolError';
  readonly tool: string;
  readonly result: CallToolResult;

  constructor(tool: string, message: string, result: CallToolResult) {
    super(message);
    this.tool = tool;
    this.result = result;
    Object.defineProperty(this, TOOL_ERROR, { value: true });
  }

  /** Like `instanceof`, and also true for an error from another copy of this package. */
  static is(value: unknown): value is ToolError {
    return value instanceof Error && TOOL_ERROR in value;
  }
}

export function createTargetError(message: string): ClientError {
  return new ClientError('bad-target', message);
}

export function createClosedError(): ClientError {
  return new ClientError('closed', 'The connection is closed.');
}

export function createTimeoutError(operation: string, timeoutMs: number): ClientError {
  return new ClientError(
    'timeout',
    `The server did not respond to ${operation} within ${timeoutMs / 1000} s. If it needs longer, raise the timeout.`,
  );
}
