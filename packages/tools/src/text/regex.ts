import { Refusal } from '@mcpkit/schema';
import { compilePattern } from '@mcpkit/schema/internal';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { sliceStart } from '../output.ts';

/** The regex engine stopped at its backtracking limit, so it is unknown whether the pattern matches. */
export class BacktrackLimitError extends Error {}

/** Bun's engine reports no match when it exceeds its step or stack limit. `search` and `matchAll` call `exec`. */
class LimitCheckedRegExp extends RegExp {
  #probe: RegExp | undefined;

  override exec(text: string): RegExpExecArray | null {
    const startIndex = this.lastIndex;
    const match = super.exec(text);
    if (match || startIndex > text.length) return match;
    // The same pattern with an alternative that matches at the end, which only an aborted search can miss.
    this.#probe ??= new RegExp(`${this.source}|(?![^])`, this.flags);
    this.#probe.lastIndex = startIndex;
    if (this.#probe.exec(text)?.index !== text.length) throw new BacktrackLimitError();
    return null;
  }
}

/** Compiles a caller's pattern. V8 has no backtracking limit, and is stopped at the deadline instead. */
export function compileRegex(source: string, flags: string): RegExp {
  try {
    const regex = compilePattern(source, flags);
    return process.versions.bun ? new LimitCheckedRegExp(regex) : regex;
  } catch (error) {
    const message = sliceStart(getErrorMessage(error), 300);
    throw new Refusal(`${message}. Use JavaScript's syntax, or search for literal text`);
  }
}
