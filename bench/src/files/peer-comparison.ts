import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { execFileAsync, getPeakMiB } from '../processes.ts';
import { type SampledSubject, sampleInterleaved, timeOperation } from '../sampling.ts';
import type { StdioClient } from '../stdio-client.ts';
import type { Row } from '../suite.ts';
import { type Fixture, SEARCHES } from './fixture.ts';
import {
  equalsText,
  hasLines,
  isPrefixOf,
  MCPKIT,
  OFFICIAL,
  type OutputPredicate,
  RIPGREP,
  startFileServer,
  timeToolCall,
} from './timing.ts';

export const SMALL_ROUNDS = { warmUp: 300, rounds: 500 };
export const TREE_ROUNDS = { warmUp: 2, rounds: 7 };

type ToolCall = [tool: string, args: object, isExpected: OutputPredicate];

const createSubject = (
  server: typeof MCPKIT | typeof OFFICIAL,
  client: StdioClient,
  call: ToolCall,
): SampledSubject => ({
  ...server,
  takeSample: () => timeToolCall(client, ...call),
});

function createRipgrepSubject({ tree }: Fixture, args: string[], expected: string[]): SampledSubject {
  if (spawnSync('rg', ['--version']).error) return { ...RIPGREP, absent: true };
  const runRipgrep = async () =>
    (await execFileAsync('rg', ['--no-config', ...args, '.'], { cwd: tree.root })).stdout;
  const isExpected = hasLines(expected.map((line) => `./${line}`));
  return { ...RIPGREP, takeSample: () => timeOperation('rg', runRipgrep, isExpected) };
}

async function measureSmallCalls(
  { smallFile, smallDirectory, log }: Fixture,
  mcpkitClient: StdioClient,
  officialClient: StdioClient,
) {
  const [fileArgs, directoryArgs] = [{ path: smallFile.path }, { path: smallDirectory.path }];
  const lastLines = log.lastLines.slice(-100);
  const callsByLabel: Record<string, [ToolCall, ToolCall]> = {
    'Read 4 KB': [
      ['fs_read', fileArgs, equalsText(smallFile.text)],
      ['read_text_file', fileArgs, equalsText(smallFile.text)],
    ],
    Stat: [
      ['fs_stat', fileArgs, (output) => JSON.parse(output).size === smallFile.text.length],
      ['get_file_info', fileArgs, (output) => output.includes(`size: ${smallFile.text.length}\n`)],
    ],
    'List 20 names': [
      ['fs_list', directoryArgs, equalsText(smallDirectory.names.join('\n'))],
      [
        'list_directory',
        directoryArgs,
        (output) => output === smallDirectory.names.map((name) => `[FILE] ${name}`).join('\n'),
      ],
    ],
    'Last 100 lines of 200 MB': [
      ['fs_tail', { path: log.path, lines: 100 }, equalsText(lastLines.join('\n'))],
      [
        'read_text_file',
        { path: log.path, tail: 100 },
        // The official server counts the empty string after the final newline as a line.
        (output) => output.trimEnd().endsWith(lastLines.slice(1).join('\n')),
      ],
    ],
  };
  const rows: Row[] = [];
  for (const [label, [mcpkitCall, officialCall]] of Object.entries(callsByLabel)) {
    const subjects = [
      createSubject(MCPKIT, mcpkitClient, mcpkitCall),
      createSubject(OFFICIAL, officialClient, officialCall),
    ];
    const figures = await sampleInterleaved(subjects, SMALL_ROUNDS);
    rows.push({ label, unit: 'ms', figures, target: { kind: 'ratio', limit: 1 / 2 } });
  }
  return rows;
}

async function measureFindByName(
  fixture: Fixture,
  mcpkitClient: StdioClient,
  officialClient: StdioClient,
): Promise<Row> {
  const { root, files } = fixture.tree;
  const expected = files.filter((path) => path.endsWith('.spec.ts'));
  const hasAbsolutePaths = hasLines(expected.map((path) => join(root, path)));
  const subjects = [
    createSubject(MCPKIT, mcpkitClient, ['fs_find', { pattern: '*.spec.ts' }, hasLines(expected)]),
    createSubject(OFFICIAL, officialClient, [
      'search_files',
      { path: root, pattern: '**/*.spec.ts' },
      hasAbsolutePaths,
    ]),
    createRipgrepSubject(fixture, ['--files', '--glob', '*.spec.ts'], expected),
  ];
  const figures = await sampleInterleaved(subjects, TREE_ROUNDS);
  const target = { kind: 'ratio', limit: 1 / 10 } as const;
  return { label: 'Find by name', unit: 'ms', figures, baseline: OFFICIAL.name, target };
}

async function measureSearches(fixture: Fixture, mcpkitClient: StdioClient): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [searchIndex, { label, pattern, ignoreCase = false }] of SEARCHES.entries()) {
    const expected = fixture.tree.matches[searchIndex] as string[];
    const peer = createRipgrepSubject(fixture, [ignoreCase ? '-ni' : '-n', '-e', pattern], expected);
    const call: ToolCall = ['fs_grep', { pattern, ignore_case: ignoreCase }, hasLines(expected)];
    const figures = await sampleInterleaved(
      [createSubject(MCPKIT, mcpkitClient, call), OFFICIAL, peer],
      TREE_ROUNDS,
    );
    const target = peer.absent ? undefined : ({ kind: 'ratio', limit: 2 } as const);
    rows.push({ label: `Search for ${label}`, unit: 'ms', figures, target });
  }
  return rows;
}

/**
 * Starts a new process per server, so that the peak memory belongs to this call. A small read loads its code first.
 */
export async function measureLargeRead(fixture: Fixture): Promise<Row[]> {
  const { log, smallFile } = fixture;
  async function measureRead(
    server: typeof MCPKIT | typeof OFFICIAL,
    tool: string,
    isExpected: OutputPredicate,
  ) {
    await using client = await startFileServer(server, fixture);
    await timeToolCall(client, tool, { path: smallFile.path }, equalsText(smallFile.text));
    const elapsedMs = await timeToolCall(client, tool, { path: log.path }, isExpected);
    const peakMegabytes = (getPeakMiB(client.pid) * 2 ** 20) / 1e6;
    return { time: { ...server, value: elapsedMs }, peak: { ...server, value: peakMegabytes } };
  }
  const measurements = [
    await measureRead(MCPKIT, 'fs_read', isPrefixOf(log.firstLines.join('\n'))),
    await measureRead(
      OFFICIAL,
      'read_text_file',
      (text) => createHash('sha256').update(text).digest('hex') === log.sha256,
    ),
  ];
  return [
    {
      label: 'Read 200 MB, to the first result',
      unit: 'ms',
      figures: measurements.map(({ time }) => time),
      target: { kind: 'value', limit: 10 },
    },
    {
      label: 'Read 200 MB, peak memory',
      unit: 'MB',
      figures: measurements.map(({ peak }) => peak),
      target: { kind: 'value', limit: 150, strict: true },
    },
  ];
}

async function measureToolListSize(mcpkitClient: StdioClient, officialClient: StdioClient): Promise<Row> {
  const getToolListSize = async (client: StdioClient) => {
    const { result } = await client.request('tools/list', {});
    if (!result?.tools || result.nextCursor)
      throw new Error('Expected tools/list to return all tools in one page.');
    return { count: result.tools.length, value: Buffer.byteLength(JSON.stringify(result.tools)) };
  };
  const [mcpkitList, officialList] = [
    await getToolListSize(mcpkitClient),
    await getToolListSize(officialClient),
  ];
  return {
    label: `Tool list, ${mcpkitList.count} tools against ${officialList.count}`,
    unit: 'bytes',
    figures: [
      { ...MCPKIT, value: mcpkitList.value },
      { ...OFFICIAL, value: officialList.value },
    ],
    target: { kind: 'ratio', limit: 1, strict: true },
  };
}

/** Measures the operations that the official filesystem server or ripgrep also supports. */
export async function compareWithPeers(fixture: Fixture): Promise<Row[]> {
  await using mcpkitClient = await startFileServer(MCPKIT, fixture);
  await using officialClient = await startFileServer(OFFICIAL, fixture);
  return [
    await measureToolListSize(mcpkitClient, officialClient),
    ...(await measureSmallCalls(fixture, mcpkitClient, officialClient)),
    await measureFindByName(fixture, mcpkitClient, officialClient),
    ...(await measureSearches(fixture, mcpkitClient)),
  ];
}
