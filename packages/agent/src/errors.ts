/**
 * `unreachable`: the connection failed. `not-found`: the server lacks the model. `unauthorized`: the API key is missing
 * or rejected. `overflow`: the prompt exceeds the context window. `bad-output`: the model's output is unusable.
 * `timeout`: the server sent nothing for `timeoutMs`. `unsupported-image`: the model does not take an image of the
 * prompt. `failed`: any other error.
 */
export type ModelErrorCode =
  | 'unreachable'
  | 'not-found'
  | 'unauthorized'
  | 'overflow'
  | 'bad-output'
  | 'timeout'
  | 'unsupported-image'
  | 'failed';

const MODEL_ERROR = Symbol.for('mcpkit.ModelError');

/** A model is unavailable or its output is unusable. The message may quote the model's server, unescaped. */
export class ModelError extends Error {
  override name = 'ModelError';
  readonly code: ModelErrorCode;

  constructor(code: ModelErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, MODEL_ERROR, { value: true });
  }

  /** Like `instanceof`, and also true for an error from another copy of this package. */
  static is(value: unknown): value is ModelError {
    return value instanceof Error && MODEL_ERROR in value;
  }
}

export function createOverflowError(model: string): ModelError {
  const summary = `The question and the tool definitions exceed the context window of ${model}.`;
  const hint = 'Shorten the question, offer fewer tools, or use a larger context window.';
  return new ModelError('overflow', `${summary} ${hint}`);
}

export function createOutputLimitError(model: string, maxTokens?: number): ModelError {
  const summary = `${model} reached its output token limit (maxTokens: ${maxTokens ?? 'default'}).`;
  return new ModelError('bad-output', `${summary} Increase maxTokens or shorten the request.`);
}
