import type { ClientError, ClientErrorCode } from '@mcpkit/client';
import { ErrorCode, RpcError } from '@mcpkit/wire';

export const EXIT_CODES = {
  failed: 1,
  usage: 2,
  unreachable: 3,
  unauthorized: 4,
  timeout: 5,
  model: 6,
  interrupted: 130,
};

// By name, because each bundle has its own copy of the error classes.
const EXIT_CODE_BY_ERROR_NAME: Record<string, number> = {
  UsageError: EXIT_CODES.usage,
  ConfigError: EXIT_CODES.usage,
  ArgumentError: EXIT_CODES.usage,
  ModelError: EXIT_CODES.model,
  InterruptedError: EXIT_CODES.interrupted,
};

const EXIT_CODE_BY_CLIENT_CODE: Record<ClientErrorCode, number> = {
  'bad-target': EXIT_CODES.usage,
  unreachable: EXIT_CODES.unreachable,
  closed: EXIT_CODES.unreachable,
  unauthorized: EXIT_CODES.unauthorized,
  timeout: EXIT_CODES.timeout,
};

/** The exit code for the error that ended a command. */
export function getExitCode(error: unknown): number {
  if (!(error instanceof Error)) return EXIT_CODES.failed;
  if (RpcError.is(error))
    return error.code === ErrorCode.InvalidParams ? EXIT_CODES.usage : EXIT_CODES.failed;
  if (error.name === 'ClientError') return EXIT_CODE_BY_CLIENT_CODE[(error as ClientError).code];
  return EXIT_CODE_BY_ERROR_NAME[error.name] ?? EXIT_CODES.failed;
}
