/** The definition of a tool, resource or prompt is invalid. Thrown when it is created. */
export class SpecError extends TypeError {
  override name = 'SpecError';
}

/** Runs `check`, and adds `prefix`, such as `tool "add"`, to the message of a `SpecError` that it throws. */
export function withSpecErrorPrefix<T>(prefix: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof SpecError
      ? new SpecError(`${prefix}: ${error.message}`, { cause: error.cause })
      : error;
  }
}

const REFUSAL = Symbol.for('mcpkit.Refusal');

/** An expected failure of a tool: its message reaches the model unchanged, and no stack is logged. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(message: string, options?: ErrorOptions) {
    super(message, options);
    Object.defineProperty(this, REFUSAL, { value: true });
  }

  /** Like `instanceof`, and also true for an error from another copy of this package. */
  static is(value: unknown): value is Refusal {
    return value instanceof Error && REFUSAL in value;
  }
}

const MAX_LISTED_PROBLEMS = 8;

/** A call's arguments do not match the tool's schema. The message lets a model correct the call. */
export class ArgumentError extends Refusal {
  override name = 'ArgumentError';
  /** One entry per validation error, each starting with the argument's path. */
  readonly problems: string[];

  constructor(toolName: string, problems: string[]) {
    super(`Invalid arguments for ${toolName}: ${formatProblems(problems)}`);
    this.problems = problems;
  }
}

export function formatProblems(problems: string[]): string {
  const omittedCount = problems.length - MAX_LISTED_PROBLEMS;
  return (
    problems.slice(0, MAX_LISTED_PROBLEMS).join('; ') + (omittedCount > 0 ? `; and ${omittedCount} more` : '')
  );
}
