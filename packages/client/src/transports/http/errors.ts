import { STATUS_CODES } from 'node:http';
import { redactSecrets, redactUrl } from '@mcpkit/platform/redact';
import { escapeControlCharacters, getErrorMessage, isObject } from '@mcpkit/wire/internal';
import { ClientError } from '../../errors.ts';
import { parseJson } from '../../json.ts';
import type { HttpResponse } from './response.ts';

const EXCERPT_LENGTH = 300;
/** Redacting shorter values, such as a version in a header, would mask parts of ordinary words. */
const MIN_SECRET_LENGTH = 4;
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(?:GET|VERIFY)|CERT_UNTRUSTED/;

/** The error for a request that got no JSON-RPC response. Its `cause` is the network error, or `{ status }`. */
export function createRequestError(url: URL, response: HttpResponse, secrets: Set<string>): ClientError {
  const { status, ok, error, wasSent } = response;
  if (!error || (status > 0 && !ok))
    return new ClientError('unreachable', describeResponse(url, response, secrets), { cause: { status } });
  const message = wasSent
    ? `The connection to ${redactUrl(url)} was lost: ${describeNetworkError(error)}. The request may have run, so it was not sent again.`
    : `Cannot reach ${redactUrl(url)}: ${describeNetworkError(error)}.`;
  return new ClientError('unreachable', escapeControlCharacters(message), { cause: error });
}

/** The error for a 401 or 403 that OAuth does not handle. */
export function createAuthError(
  url: URL,
  response: HttpResponse,
  secrets: Set<string>,
  hasCredentials: boolean,
): ClientError {
  const hint = hasCredentials
    ? 'Check the credentials in the Authorization header or the URL.'
    : 'Give credentials in a header, such as "Authorization: Bearer TOKEN", or turn OAuth on and log in.';
  const message = `${describeResponse(url, response, secrets)} ${hint}`;
  return new ClientError('unauthorized', message, { cause: { status: response.status } });
}

/** The error for a redirect or `endpoint` event to another origin, which must receive no headers, tokens or messages. */
export function createCrossOriginError(sourceUrl: URL, targetUrl: URL, status: number): ClientError {
  const message = `${redactUrl(sourceUrl)} points to another origin, ${redactUrl(targetUrl)}, so nothing was sent there. If you trust it, connect to the server by that origin.`;
  return new ClientError('unreachable', escapeControlCharacters(message), { cause: { status } });
}

/** A sentence with the status and the server's stated reason, without `secrets`. */
function describeResponse(
  url: URL,
  { status, ok, text, headers }: HttpResponse,
  secrets: Set<string>,
): string {
  const body = parseJson(text);
  const fields = isObject(body) ? [body.error_description, body.error, body.message, body.detail] : [];
  const statedReason =
    fields.find(Boolean) ?? /error_description="([^"]*)/.exec(`${headers['www-authenticate']}`)?.[1];
  // Longest first, since one secret may contain another.
  const longSecrets = [...secrets]
    .filter(({ length }) => length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length);
  let reason = redactSecrets(statedReason ? getErrorMessage(statedReason) : text, longSecrets);
  if (reason.startsWith('<'))
    reason = /<(?:pre|title)>([^<]*)/i.exec(reason.replace('<title>Error', ''))?.[1] ?? '';
  reason = escapeControlCharacters(reason.slice(0, EXCERPT_LENGTH).replace(/\s+/g, ' ').replace(/[. ]$/, ''));
  const statusText = `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  return `${redactUrl(url)} responded with ${statusText}${ok ? ' but no MCP message' : ''}${reason && `: ${reason}`}.`;
}

function describeNetworkError(error: Error): string {
  if (error instanceof AggregateError) return error.errors.map(describeNetworkError).join(', ');
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'ERR_SSL_WRONG_VERSION_NUMBER') return 'it does not use TLS. Try http://';
  if (UNTRUSTED_CERTIFICATE.test(code))
    return `${error.message} (${code}). For a private CA, name its file in NODE_EXTRA_CA_CERTS or SSL_CERT_FILE`;
  return error.cause instanceof Error
    ? `${error.message}: ${describeNetworkError(error.cause)}`
    : error.message;
}
