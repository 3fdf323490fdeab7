import { parseArgs } from 'node:util';
import { logTo, serve } from '@mcpkit/server';
import { createStockServer } from './create-stock-server.ts';

const FLAGS = {
  readonly: { type: 'boolean' },
  only: { type: 'string', multiple: true },
  deny: { type: 'string', multiple: true },
  'allow-secrets': { type: 'boolean' },
  'allow-exec': { type: 'string', multiple: true },
  'allow-env': { type: 'string', multiple: true },
  encoding: { type: 'string' },
  'max-output': { type: 'string' },
  log: { type: 'string' },
  http: { type: 'string' },
  'no-auth': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const HELP = `Serve the stock file tools, confined to the ROOT directories (default: the current directory).

Usage: COMMAND [ROOT...] [options]

Options:
  --readonly            Omit the tools that modify files or run commands
  --only NAMES          Serve only these tools, such as fs_read,fs_grep
  --deny GLOB           Also deny these paths; may be repeated
  --allow-secrets       Allow access to .env, .ssh, private keys and other secrets
  --allow-exec NAMES    Programs that sh_exec may run, or '*' for a shell
  --allow-env NAMES     Variables that env_get and commands may read
  --encoding LABEL      The encoding of files with no BOM, such as gbk (default: utf-8)
  --max-output N        Truncate results at N characters (default: 40000)
  --log FILE            Append a line for each call to FILE
  --http [HOST:]PORT    Serve HTTP with a bearer token; HOST defaults to 127.0.0.1
  --no-auth             Require no token over HTTP
  -h, --help            Show this help

Example:
  COMMAND ~/notes --readonly --deny '*.log'
`;

const splitNames = (lists?: string[]) => lists?.flatMap((list) => list.split(',')).map((name) => name.trim());

function parseMaxOutput(value?: string): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value)) return Number(value);
  throw new Error(`--max-output must be an integer, got ${JSON.stringify(value)}`);
}

/**
 * Runs the `mcpkit-stock` command line. `command` is the program name in help and error messages. A usage error is
 * printed, and sets exit code 2.
 */
export async function runStockCli(args: string[], command: string): Promise<void> {
  const warn = (message: string) => process.stderr.write(`${command}: ${message}\n`);
  try {
    const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
    if (values.help) return void process.stdout.write(HELP.replaceAll('COMMAND', command));
    const programs = splitNames(values['allow-exec']);
    const server = createStockServer({
      root: positionals.length > 0 ? positionals : undefined,
      readonly: values.readonly,
      only: splitNames(values.only),
      deny: values.deny,
      allowSecrets: values['allow-secrets'],
      allowExec: programs?.includes('*') ? '*' : programs,
      allowEnv: splitNames(values['allow-env']),
      encoding: values.encoding,
      maxOutput: parseMaxOutput(values['max-output']),
      onWarning: warn,
    });
    if (values.log !== undefined) logTo(values.log);
    await serve(server, { http: values.http, auth: values['no-auth'] ? false : undefined });
  } catch (error) {
    warn(`${(error as Error).message}\nSee ${command} --help.`);
    process.exitCode = 2;
  }
}
