// Validators accept only numbers, so an integer beyond 2^53 is either rejected first or rounded for validation.
import { type LargeInteger, replaceLargeIntegers } from '@mcpkit/wire';
import { truncateText } from './describe-value.ts';
import { ArgumentError } from './errors.ts';
import { formatPath } from './format-problems.ts';

/** Such as 1e20, which JavaScript writes in full. More digits may be those of an id that an app's own parser rounded. */
const ROUND_NUMBER = /^-?\d{1,6}0{10,21}$/;

/** Returns `args` with no `LargeInteger`. Throws an `ArgumentError` that lists each integer that would be rounded. */
export function rejectLargeIntegers<Args>(toolName: string, args: Args): Args {
  const problems: string[] = [];
  const narrowed = replaceLargeIntegers(args, ({ digits }, path) => {
    if (ROUND_NUMBER.test(digits) && BigInt(Number(digits)) === BigInt(digits)) return Number(digits);
    problems.push(
      `${formatPath(path)}: the integer ${truncateText(digits)} is beyond 2^53 and would be rounded; a tool can take it only as a string`,
    );
    return undefined;
  });
  if (problems.length > 0) throw new ArgumentError(toolName, problems);
  return narrowed;
}

/** Runs `findProblems` on the rounded value. The messages quote the exact digits, since a model may copy them. */
export function findProblemsAfterRounding(
  value: unknown,
  findProblems: (rounded: unknown) => string[],
): string[] {
  const exactDigits = new Map<string, string>();
  const rounded = replaceLargeIntegers(value, ({ digits }: LargeInteger) => {
    exactDigits.set(String(Number(digits)), truncateText(digits));
    return Number(digits);
  });
  return findProblems(rounded).map((problem) =>
    problem.replace(/-?\d[\d.e+]{15,}/g, (number) => exactDigits.get(number) ?? number),
  );
}
