import { fileURLToPath } from 'node:url';
import { timeOperation } from '../sampling.ts';
import { StdioClient } from '../stdio-client.ts';
import type { Fixture } from './fixture.ts';

export const MCPKIT = { name: 'mcpkit', role: 'candidate' } as const;
export const OFFICIAL = { name: 'Official', role: 'peer' } as const;
export const RIPGREP = { name: 'ripgrep', role: 'peer' } as const;

const SERVER_SCRIPTS = {
  mcpkit: '../../../apps/stock-server/dist/main.js',
  Official: '../../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js',
};

/** Starts a server on the fixture's directories. */
export async function startFileServer(
  { name }: typeof MCPKIT | typeof OFFICIAL,
  fixture: Fixture,
  flags: string[] = [],
) {
  const script = fileURLToPath(new URL(SERVER_SCRIPTS[name], import.meta.url));
  const args = [script, fixture.tree.root, fixture.dataDirectory, ...flags];
  await using cleanup = new AsyncDisposableStack();
  const client = cleanup.use(new StdioClient(process.execPath, args, '2025-06-18'));
  await client.open();
  cleanup.move();
  return client;
}

export type OutputPredicate = (output: string) => boolean;

export const timeToolCall = (client: StdioClient, tool: string, args: object, isExpected: OutputPredicate) =>
  timeOperation(tool, () => client.callText(tool, args), isExpected);

/** Removes the bracketed notes that a stock tool appends to its output. */
export const stripTrailingNotes = (output: string) => output.replace(/(?:\n\[.*\])+$/, '');

export function equalsText(expected: string | number): OutputPredicate {
  return (output) => stripTrailingNotes(output) === String(expected);
}

/** Matches an output that has exactly the `expected` lines, in any order. */
export function hasLines(expected: string[]): OutputPredicate {
  const sorted = expected.toSorted().join('\n');
  return (output) => stripTrailingNotes(output).trimEnd().split('\n').sort().join('\n') === sorted;
}

/** Matches an output that is all of `expected`, or a prefix of it with at least 30,000 characters. */
export function isPrefixOf(expected: string): OutputPredicate {
  return (output) => {
    const body = stripTrailingNotes(output);
    return expected.startsWith(body) && body.length >= Math.min(expected.length, 30_000);
  };
}
