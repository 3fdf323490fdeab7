import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { getMedian } from '../sampling.ts';
import type { StdioClient } from '../stdio-client.ts';
import type { Row } from '../suite.ts';
import { type Fixture, LOG_BYTES, SEARCHES } from './fixture.ts';
import {
  equalsText,
  hasLines,
  isPrefixOf,
  MCPKIT,
  type OutputPredicate,
  startFileServer,
  timeToolCall,
} from './timing.ts';

const TIME_BUDGET_MS = 300;
const SAMPLE_COUNT = { min: 3, max: 200 };

/** `prepare` runs before each call, and is not timed. */
type BenchmarkCase = [
  tool: string,
  input: string,
  args: object,
  isExpected: OutputPredicate,
  prepare?: () => unknown,
];

function createReadCases({
  dataDirectory,
  smallFile,
  smallDirectory,
  largeDirectory,
  tree,
  log,
}: Fixture): BenchmarkCase[] {
  const [smallFileArgs, logArgs] = [{ path: smallFile.path }, { path: log.path }];
  const equalsLines = (list: string[]) => equalsText(list.join('\n'));
  const specPaths = tree.files.filter((path) => path.endsWith('.spec.ts'));
  const rareSearchArgs = { pattern: SEARCHES[0]?.pattern };
  const rareMatches = tree.matches[0] as string[];
  const hasSmallDirectoryPaths = hasLines(
    smallDirectory.names.map((name) => join(smallDirectory.path, name)),
  );
  const exportCount = tree.files
    .map((path) => readFileSync(join(tree.root, path), 'latin1').split('export function').length - 1)
    .reduce((sum, count) => sum + count);
  return [
    ['fs_head', '4 KB', smallFileArgs, equalsLines(smallFile.lines.slice(0, 10))],
    ['fs_head', '200 MB', logArgs, equalsLines(log.firstLines.slice(0, 10))],
    ['fs_tail', '4 KB', smallFileArgs, equalsLines(smallFile.lines.slice(-10))],
    [
      'fs_slice',
      '4 KB',
      { ...smallFileArgs, start: 11, end: 20 },
      equalsLines(smallFile.lines.slice(10, 20)),
    ],
    [
      'fs_slice',
      'end of 200 MB',
      { ...logArgs, start: log.lineCount - 9, end: log.lineCount },
      equalsLines(log.lastLines.slice(-10)),
    ],
    ['fs_list', '5,000 names', { path: largeDirectory.path }, isPrefixOf(largeDirectory.names.join('\n'))],
    ['fs_count', '20 names', { path: smallDirectory.path }, equalsText(smallDirectory.names.length)],
    ['fs_count', '5,000 names', { path: largeDirectory.path }, equalsText(largeDirectory.names.length)],
    ['fs_glob', '20 files', { path: smallDirectory.path, pattern: '*.txt' }, hasSmallDirectoryPaths],
    ['fs_glob', 'the tree', { pattern: '**/*.spec.ts' }, hasLines(specPaths)],
    ['fs_find', '20 files', { path: smallDirectory.path }, hasSmallDirectoryPaths],
    ['fs_grep', '4 KB', { ...smallFileArgs, pattern: 'line 40' }, equalsText(`40:${smallFile.lines[39]}`)],
    [
      'fs_grep',
      '200 MB',
      { ...logArgs, pattern: `INFO 0*${log.lineCount} ` },
      equalsText(`${log.lineCount}:${log.lastLines.at(-1)}`),
    ],
    ['fs_grep_count', '4 KB', { ...smallFileArgs, pattern: 'line' }, equalsText(smallFile.lines.length)],
    ['fs_grep_count', 'every line of 200 MB', { ...logArgs, pattern: 'INFO' }, equalsText(log.lineCount)],
    ['fs_grep_count', 'a common phrase in the tree', { pattern: 'export function' }, equalsText(exportCount)],
    [
      'fs_first_match',
      '4 KB',
      { ...smallFileArgs, pattern: 'line 40' },
      equalsText(`40:${smallFile.lines[39]}`),
    ],
    [
      'fs_first_match',
      'the tree',
      rareSearchArgs,
      (output) => rareMatches.some((match) => equalsText(match)(output)),
    ],
    ['fs_readlink', 'a symlink', { path: join(dataDirectory, 'link') }, equalsText('small.txt')],
    ['fs_realpath', 'a symlink', { path: join(dataDirectory, 'link') }, equalsText(smallFile.path)],
    ['fs_exists', 'a file', smallFileArgs, equalsText('true')],
    ['fs_du', '20 files', { path: smallDirectory.path }, equalsText(smallDirectory.names.length * 2)],
    ['fs_du', 'the tree', { path: 'packages' }, equalsText(tree.bytes)],
    ['fs_lines', '4 KB', smallFileArgs, equalsText(smallFile.lines.length)],
    ['fs_lines', '200 MB', logArgs, equalsText(log.lineCount)],
    ['fs_hash', '4 KB', smallFileArgs, equalsText(createHash('sha256').update(smallFile.text).digest('hex'))],
    ['fs_hash', '200 MB', logArgs, equalsText(log.sha256)],
  ];
}

function createMutationCases({ dataDirectory, smallFile, largeDirectory, log }: Fixture): BenchmarkCase[] {
  const [path, destination] = [join(dataDirectory, 'target'), join(dataDirectory, 'destination')];
  const removePaths = () => {
    for (const stalePath of [path, destination]) rmSync(stalePath, { recursive: true, force: true });
  };
  const prepareFile = (text: string) => () => {
    removePaths();
    writeFileSync(path, text, { mode: 0o644 });
    utimesSync(path, 0, 0);
  };
  const prepareDirectory = (count: number) => () => {
    removePaths();
    mkdirSync(path);
    for (const name of largeDirectory.names.slice(0, count)) writeFileSync(join(path, name), 'x\n');
  };
  const hasContent = (file: string, text: string) => () => readFileSync(file, 'utf8') === text;
  const isRemoved = () => !existsSync(path);
  const hasAllFilesAtDestination = () => readdirSync(destination).length === 1000;
  const [transferArgs, prepareSmallFile] = [{ source: path, destination }, prepareFile(smallFile.text)];
  const largeText = `${log.firstLines.join('\n')}\n`.repeat(10);
  const casesBySize = Object.entries({ '4 KB': smallFile.text, '10 MB': largeText }).flatMap(
    ([input, text]): BenchmarkCase[] => [
      ['fs_write', input, { path, content: text }, hasContent(path, text), prepareFile('old')],
      [
        'fs_append',
        `a line to ${input}`,
        { path, content: 'more\n' },
        hasContent(path, `${text}more\n`),
        prepareFile(text),
      ],
      [
        'fs_replace',
        `once in ${input}`,
        { path, text: 'before', replacement: 'after' },
        hasContent(path, `${text}after\n`),
        prepareFile(`${text}before\n`),
      ],
      ['fs_delete', input, { path }, isRemoved, prepareFile(text)],
    ],
  );
  return [
    ...casesBySize,
    [
      'fs_replace',
      'every line of 10 MB',
      { path, pattern: 'INFO (\\d)', replacement: 'WARN $1', all: true },
      hasContent(path, largeText.replaceAll('INFO', 'WARN')),
      prepareFile(largeText),
    ],
    ['fs_copy', '4 KB', transferArgs, hasContent(destination, smallFile.text), prepareSmallFile],
    [
      'fs_copy',
      '200 MB',
      { source: log.path, destination },
      () => statSync(destination).size === LOG_BYTES,
      removePaths,
    ],
    ['fs_copy', '1,000 files', transferArgs, hasAllFilesAtDestination, prepareDirectory(1000)],
    [
      'fs_move',
      '4 KB',
      transferArgs,
      () => isRemoved() && hasContent(destination, smallFile.text)(),
      prepareSmallFile,
    ],
    [
      'fs_move',
      '1,000 files',
      transferArgs,
      () => isRemoved() && hasAllFilesAtDestination(),
      prepareDirectory(1000),
    ],
    ['fs_rmdir', 'empty', { path }, isRemoved, prepareDirectory(0)],
    ['fs_rmdir', '1,000 files', { path, recursive: true }, isRemoved, prepareDirectory(1000)],
    ['fs_mkdir', 'a directory', { path }, () => statSync(path).isDirectory(), removePaths],
    ['fs_touch', 'a file', { path }, () => statSync(path).mtimeMs > 0, prepareSmallFile],
    [
      'fs_chmod',
      'a file',
      { path, mode: '600' },
      () => (statSync(path).mode & 0o777) === 0o600,
      prepareSmallFile,
    ],
  ];
}

function createSystemCases({ log }: Fixture): BenchmarkCase[] {
  const hasFirstAndLastLine: OutputPredicate = (output) =>
    output.startsWith(`${log.firstLines[0]}\n`) && output.endsWith(`${log.lastLines.at(-1)}\n`);
  return [
    ['sh_exec', 'one line of output', { command: 'echo hi' }, equalsText('hi\n')],
    ['sh_exec', '200 MB of output', { command: `cat '${log.path}'` }, hasFirstAndLastLine],
    ['env_get', 'PATH', { name: 'PATH' }, equalsText(process.env.PATH ?? '')],
    [
      'time_now',
      'UTC',
      { timezone: 'UTC' },
      (output) => Math.abs(Date.parse(output.slice(0, 25)) - Date.now()) < 5000,
    ],
    ['sys_info', 'no input', {}, (output) => JSON.parse(output).platform === process.platform],
  ];
}

async function measureCase(
  client: StdioClient,
  [tool, input, args, isExpected, prepare]: BenchmarkCase,
): Promise<Row> {
  const takeSample = () => {
    prepare?.();
    return timeToolCall(client, tool, args, isExpected);
  };
  await takeSample();
  const samples: number[] = [];
  const deadline = performance.now() + TIME_BUDGET_MS;
  while (
    samples.length < SAMPLE_COUNT.min ||
    (samples.length < SAMPLE_COUNT.max && performance.now() < deadline)
  ) {
    samples.push(await takeSample());
  }
  const figures = [{ ...MCPKIT, value: getMedian(samples) }];
  return { table: 'Remaining tools', label: `\`${tool}\`, ${input}`, unit: 'ms', figures };
}

/** Measures the stock tools that have no peer, on a small input and, where size matters, on a large one. */
export async function measureRemainingTools(fixture: Fixture): Promise<Row[]> {
  const cases = [...createReadCases(fixture), ...createMutationCases(fixture), ...createSystemCases(fixture)];
  await using client = await startFileServer(MCPKIT, fixture, ['--allow-exec', 'echo,cat']);
  const rows: Row[] = [];
  for (const benchmarkCase of cases) rows.push(await measureCase(client, benchmarkCase));
  return rows;
}
