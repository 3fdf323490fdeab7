import { getBackoffMs } from '@mcpkit/platform/async';
import { createOverflowError, ModelError } from '../errors.ts';
import { asObject, asString } from '../json.ts';

const MAX_RETRIES = 3;
const INITIAL_DELAY_MS = 500;
const MAX_DELAY_MS = 60_000;
const CONTEXT_OVERFLOW =
  /context_length_exceeded|exceed_context_size|prompt is too long|maximum context length|exceeds?\b.{0,40}context|context (?:length|window) of/i;
const QUOTA_EXHAUSTED = /insufficient_quota|billing_(?:error|hard_limit)|credit balance|spend.?limit/i;
const TRANSIENT_STREAM_ERROR = /overloaded|rate_limit|api_error|server_error/;
const IMAGE_REJECTED = /image|vision|multi-?modal/i;
export const MAX_EXCERPT_LENGTH = 500;

/** The parts of an error message that depend on the provider. The hints have no final period. */
export interface ErrorContext {
  source: string;
  urlHint: string;
  keyHint: string;
  formatExcerpt(text: string): string;
}

/** An error response, or an error event in a stream. Its message may contain the API key, so it never leaves a provider. */
export class ProviderHttpError extends Error {
  /** 503 for a transient error event in a response whose status is 200. */
  readonly status: number;
  readonly retryAfterMs: number | undefined;
  readonly isOverflow: boolean;
  readonly isImageError: boolean;
  readonly #isTransient: boolean;

  constructor(httpStatus: number, body: unknown, headers: Record<string, unknown> = {}) {
    const { error } = asObject(body);
    const { message, type, code } = asObject(error ?? body);
    super(asString(message) || asString(error) || asString(body) || JSON.stringify(body));
    const labels = `${asString(type)} ${asString(code)}`;
    const details = `${labels} ${this.message}`;
    const status = httpStatus === 200 && TRANSIENT_STREAM_ERROR.test(labels) ? 503 : httpStatus;
    this.status = status;
    this.retryAfterMs = parseRetryAfterMs(headers);
    this.isOverflow = status === 413 || (status !== 429 && CONTEXT_OVERFLOW.test(details));
    this.isImageError = [200, 400, 404, 415, 422, 500].includes(status) && IMAGE_REJECTED.test(details);
    this.#isTransient = ([408, 409, 429].includes(status) || status >= 500) && !QUOTA_EXHAUSTED.test(details);
  }

  toModelError(model: string, { source, urlHint, keyHint, formatExcerpt }: ErrorContext): ModelError {
    if (this.isOverflow) return createOverflowError(model);
    const { status, retryAfterMs } = this;
    const summary = `${source} returned HTTP ${status}: ${formatExcerpt(this.message)}`.trim();
    if (status === 401 || status === 403) return new ModelError('unauthorized', `${summary}\n${keyHint}.`);
    if (status === 404) return new ModelError('not-found', `${summary}\n${urlHint}, and the model's name.`);
    if (status >= 300 && status < 400) {
      const message = `${source} redirects, and a redirect is not followed because it could leak the API key. ${urlHint}.`;
      return new ModelError('failed', message);
    }
    const retryHint = retryAfterMs ? `\nTry again in ${Math.ceil(retryAfterMs / 1000)} s.` : '';
    return new ModelError('failed', summary + retryHint);
  }

  /** The delay before the next attempt, or `undefined` if the request must not be retried. */
  getRetryDelayMs(retryCount: number): number | undefined {
    if (!this.#isTransient || this.isOverflow || retryCount >= MAX_RETRIES) return undefined;
    const delayMs = this.retryAfterMs ?? getBackoffMs(INITIAL_DELAY_MS, retryCount) * (1 - Math.random() / 4);
    return delayMs <= MAX_DELAY_MS ? delayMs : undefined;
  }
}

function parseRetryAfterMs(headers: Record<string, unknown>): number | undefined {
  const retryAfter = asString(headers['retry-after']);
  const delayMs = [
    Number.parseFloat(asString(headers['retry-after-ms'])),
    /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now(),
  ].find(Number.isFinite);
  return delayMs === undefined ? undefined : Math.max(0, delayMs);
}
