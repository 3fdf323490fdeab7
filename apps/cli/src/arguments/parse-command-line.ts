import { UsageError } from '@mcpkit/wire';
import { formatSuggestion } from '@mcpkit/wire/internal';
import type { CommandSummary } from './command-table.ts';
import { formatUsage } from './help.ts';
import { type Command, HELP_OPTION, type OptionSpec, type OptionSpecs } from './options.ts';

// Importing node:util would load all its lazy parts, at every start.
const { parseArgs } = process.getBuiltinModule('node:util');

type OptionToken = { rawName: string; value?: string | undefined; inlineValue?: boolean | undefined };

/** Parses `args` into the options and operands of `command`, or returns `'help'` for `--help`. Throws a `UsageError`. */
export function parseCommandLine(command: CommandSummary & Command, args: string[]) {
  const optionSpecs: OptionSpecs = { ...command.options, ...HELP_OPTION };
  const config = Object.entries(optionSpecs).map(
    ([name, { valueName, short }]) =>
      [name, { type: valueName ? 'string' : 'boolean', ...(short && { short }) }] as const,
  );
  // Not strict: the checks below produce messages that name the fix.
  const parsed = parseArgs({ args, options: Object.fromEntries(config), strict: false, tokens: true });
  if (parsed.values.help) return 'help';

  const createError = (problem: string) =>
    new UsageError(
      `${problem}\nUsage: ${formatUsage(command)}\nRun "mcpkit ${command.name} --help" for more.`,
    );
  const options: Record<string, unknown> = {};
  for (const token of parsed.tokens) {
    if (token.kind !== 'option') continue;
    const option = Object.hasOwn(optionSpecs, token.name) ? optionSpecs[token.name] : undefined;
    if (!option) {
      const flags = Object.keys(optionSpecs).map((name) => `--${name}`);
      throw createError(`Unknown option ${token.rawName}.${formatSuggestion(token.rawName, flags)}`);
    }
    if (option.valueName && !option.isRepeatable && token.name in options)
      throw createError(`--${token.name} is given twice.`);
    const value = parseOptionValue(option, token);
    options[token.name] = option.isRepeatable
      ? [...((options[token.name] ?? []) as unknown[]), value]
      : value;
  }

  const operands = parsed.positionals;
  const missingOperand = command.operands[operands.length];
  if (missingOperand && !missingOperand.startsWith('['))
    throw createError(`${missingOperand.replace('...', '')} is missing.`);
  const extraOperand = command.operands.at(-1)?.includes('...')
    ? undefined
    : operands[command.operands.length];
  if (extraOperand !== undefined) throw createError(`Unexpected argument "${extraOperand}".`);
  return { options, operands };
}

function parseOptionValue(option: OptionSpec, { rawName, value, inlineValue }: OptionToken): unknown {
  if (!option.valueName) {
    if (value !== undefined) throw new UsageError(`${rawName} takes no value.`);
    return true;
  }
  const isNextOption = !inlineValue && /^--?[a-z]/i.test(value ?? '');
  if (!value || isNextOption)
    throw new UsageError(`${rawName} needs a value: ${rawName} ${option.valueName}`);
  return option.parse ? option.parse(value, rawName) : value;
}
