import { inspect } from 'node:util';

/** The options that every built-in provider takes. */
export interface GenerationOptions {
  /** The sampling temperature, 0 or more. Default: 0 with Ollama, otherwise the server's. */
  temperature?: number;
  /** Whether the model reasons before it responds, or with how much effort. Default: off with Ollama, otherwise the server's. */
  think?: boolean | 'low' | 'medium' | 'high';
}

/** Throws a `TypeError` for an invalid `temperature` or `think`. */
export function validateGenerationOptions({ temperature, think }: GenerationOptions): void {
  if (temperature !== undefined && !(Number.isFinite(temperature) && temperature >= 0)) {
    throw new TypeError(`temperature must be a number of at least 0, got ${inspect(temperature)}.`);
  }
  if (![undefined, true, false, 'low', 'medium', 'high'].includes(think)) {
    throw new TypeError(`think must be true, false, "low", "medium" or "high", got ${inspect(think)}.`);
  }
}
