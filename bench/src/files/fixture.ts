import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const TREE = { fileCount: 7000, bytes: 120e6 };
export const LOG_BYTES = 200e6;
export const LARGE_DIRECTORY_FILE_COUNT = 5000;

/** Each pattern matches only its `lines`, one of which is inserted into every `fileInterval`-th file. */
export const SEARCHES = [
  {
    label: 'a rare literal',
    pattern: 'reconcileLedger',
    fileInterval: 500,
    lines: ['  reconcileLedger(state);'],
  },
  {
    label: 'a case-insensitive word',
    pattern: 'deprecated',
    ignoreCase: true,
    fileInterval: 40,
    lines: ['  // Deprecated: ask first', '  // DEPRECATED', '  warn("deprecated");'],
  },
  {
    label: 'a regex with no long literal',
    pattern: '[A-Z]{3}-[0-9]{4}',
    fileInterval: 45,
    lines: ['  // See NET-4821', '  // Fixed in APP-1007'],
  },
];

const WORDS =
  `request response buffer index value options result error handler stream cache token user session config
  parse render update create delete record depth decode ledger queue state event message path length`.split(
    /\s+/,
  );
const NON_ASCII_PHRASES = ['größe prüfen', 'déjà vérifié', '設定を読み込む', 'проверка данных', 'done ✅'];

function createRandom(seed: number) {
  let state = seed;
  const nextInt = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { nextInt, pickItem: <T>(list: readonly T[]) => list[nextInt(list.length)] as T };
}
type Random = ReturnType<typeof createRandom>;

function generateCodeLine({ nextInt, pickItem }: Random): string {
  const pickWord = () => pickItem(WORDS);
  const pickName = () => pickWord() + pickWord().replace(/^./, (initial) => initial.toUpperCase());
  const indent = '  '.repeat(nextInt(4));
  return pickItem([
    () =>
      `${indent}const ${pickName()} = await ${pickWord()}.${pickName()}(${pickWord()}, ${nextInt(10_000)});`,
    () =>
      `${indent}if (${pickName()}.length - ${nextInt(9)} > MAX_${pickWord().toUpperCase()}) return ${pickWord()};`,
    () => `export function ${pickName()}(${pickWord()}: string, ${pickWord()}: number) {`,
    () => `import { ${pickName()} } from './${pickWord()}-${pickWord()}.ts';`,
    () => `${indent}// The ${pickWord()} of each ${pickWord()} is UTF-8, as the ${pickWord()} needs.`,
    () => `${indent}}`,
    () => '',
  ])();
}

/** Returns the number of bytes written. */
function writeTextFile(file: string, text: string): number {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return Buffer.byteLength(text);
}

function writeTree(root: string, random: Random, linePool: string[]) {
  const matches = SEARCHES.map((): string[] => []);
  const files: string[] = [];
  let [bytes, directory] = [0, ''];
  for (let index = 0; index < TREE.fileCount; index++) {
    if (index % 10 === 0) {
      const segments = Array.from({ length: random.nextInt(3) }, () => random.pickItem(WORDS));
      directory = ['packages', `p${Math.floor(index / 200)}`, 'src', ...segments].join('/');
    }
    const isNonAscii = index % 20 === 7;
    const path = `${directory}/${isNonAscii ? 'größe' : random.pickItem(WORDS)}-${index}${index % 70 ? '' : '.spec'}.ts`;
    // The cube gives many small files and a few large ones. The mean is the remaining bytes per remaining file.
    const size = ((TREE.bytes - bytes) / (TREE.fileCount - index)) * 4 * (random.nextInt(1000) / 1000) ** 3;
    const lines: string[] = [];
    for (let length = 0; length <= size; length += (lines.at(-1) as string).length + 1) {
      lines.push(
        isNonAscii && lines.length % 25 === 0
          ? `// ${random.pickItem(NON_ASCII_PHRASES)}`
          : random.pickItem(linePool),
      );
    }
    for (const [searchIndex, search] of SEARCHES.entries()) {
      if (index % search.fileInterval !== 7) continue;
      // Each search has its own quarter of the file, in order, so that an insertion never shifts an earlier match.
      const lineIndex = Math.floor((lines.length * (searchIndex + 1)) / 4) + searchIndex;
      const matchingLine = random.pickItem(search.lines);
      lines.splice(lineIndex, 0, matchingLine);
      matches[searchIndex]?.push(`${path}:${lines.indexOf(matchingLine) + 1}:${matchingLine}`);
    }
    bytes += writeTextFile(join(root, path), `${lines.join('\n')}\n`);
    files.push(path);
  }
  // ripgrep applies .gitignore only inside a repository. A search that does not apply it matches `dist/ignored.js`.
  mkdirSync(join(root, '.git'));
  writeTextFile(join(root, '.gitignore'), 'dist/\nnode_modules/\n*.log\n');
  writeTextFile(join(root, 'dist/ignored.js'), SEARCHES.flatMap(({ lines }) => lines).join('\n'));
  return { root, files, bytes, matches };
}

function writeLog(path: string, { pickItem }: Random) {
  const generateLine = (lineNumber: number) =>
    `2026-01-01T00:00:00Z INFO ${String(lineNumber).padStart(9, '0')} ${pickItem(WORDS)} ${pickItem(WORDS)}`.padEnd(
      99,
      '.',
    );
  const lineCount = LOG_BYTES / 100;
  const hash = createHash('sha256');
  const log = { path, lineCount, firstLines: [] as string[], lastLines: [] as string[] };
  for (let writtenCount = 0; writtenCount < lineCount; writtenCount += log.lastLines.length) {
    log.lastLines = Array.from({ length: 10_000 }, (_, index) => generateLine(writtenCount + index + 1));
    if (writtenCount === 0) log.firstLines = log.lastLines;
    const text = `${log.lastLines.join('\n')}\n`;
    hash.update(text);
    appendFileSync(path, text);
  }
  return { ...log, sha256: hash.digest('hex') };
}

function writeDirectory(path: string, fileCount: number) {
  const names = Array.from({ length: fileCount }, (_, index) => `file-${index}.txt`).sort();
  for (const name of names) writeTextFile(join(path, name), 'x\n');
  return { path, names };
}

/** Writes deterministic data to the empty `directory`, and returns what is needed to compute the expected results. */
export function generateFixture(directory: string) {
  const random = createRandom(1);
  const linePool = Array.from({ length: 50_000 }, () => generateCodeLine(random));
  const dataDirectory = join(directory, 'data');
  const lines = Array.from({ length: 64 }, (_, index) => `line ${index + 1} `.padEnd(63, '.'));
  const smallFile = { path: join(dataDirectory, 'small.txt'), lines, text: `${lines.join('\n')}\n` };
  writeTextFile(smallFile.path, smallFile.text);
  symlinkSync('small.txt', join(dataDirectory, 'link'));
  return {
    dataDirectory,
    smallFile,
    smallDirectory: writeDirectory(join(dataDirectory, 'small'), 20),
    largeDirectory: writeDirectory(join(dataDirectory, 'large'), LARGE_DIRECTORY_FILE_COUNT),
    tree: writeTree(join(directory, 'tree'), random, linePool),
    log: writeLog(join(dataDirectory, 'big.log'), random),
  };
}

export type Fixture = ReturnType<typeof generateFixture>;
