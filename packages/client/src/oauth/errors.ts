import { redactSecrets } from '@mcpkit/platform/redact';
import { escapeControlCharacters, getErrorMessage } from '@mcpkit/wire/internal';
import { ClientError } from '../errors.ts';

/** `message` may quote a server or a provider, so its control characters are escaped. */
export function createUnauthorizedError(message: string): ClientError {
  return new ClientError('unauthorized', escapeControlCharacters(message));
}

/** Providers quote the values that they reject, so `secrets` are redacted and `cause` is omitted. */
export function toProviderError(
  action: string,
  error: unknown,
  secrets: (string | undefined)[],
): ClientError {
  if (ClientError.is(error)) return error;
  const reason = redactSecrets(describeError(error), secrets);
  return createUnauthorizedError(`Could not ${action}: ${reason.slice(0, 500)}`);
}

function describeError(error: unknown): string {
  // These errors quote the provider's response, which may contain new tokens.
  if (error instanceof SyntaxError) return 'the response was not JSON.';
  const message = getErrorMessage(error);
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return message.includes(code) ? message : `${message} (${code})`;
}
