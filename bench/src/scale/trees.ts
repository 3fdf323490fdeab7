import { linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callText } from '@mcpkit/client';
import { equalsText, hasLines, type OutputPredicate, stripTrailingNotes } from '../files/timing.ts';
import { CLI_PATH } from '../processes.ts';
import { measureGrowth, measureMedianMs, withConnection } from './growth.ts';

const FILES_PER_DIRECTORY = 50;
const RARE_FILE_INTERVAL = 1000;
const TEXT = 'export const value = compute(input);\n'.repeat(8);

/**
 * Writes `fileCount` files below `tree`, and as many entries in `flat`. Returns the paths of the files that a search
 * matches.
 */
function writeFiles(root: string, fileCount: number): string[] {
  const rarePaths: string[] = [];
  mkdirSync(join(root, 'flat'), { recursive: true });
  for (let i = 0; i < fileCount; i++) {
    const directory = `tree/${Math.floor(i / RARE_FILE_INTERVAL)}/${Math.floor(i / FILES_PER_DIRECTORY)}`;
    if (i % FILES_PER_DIRECTORY === 0) mkdirSync(join(root, directory), { recursive: true });
    const isRare = i % RARE_FILE_INTERVAL === 0;
    const path = `${directory}/${i}.${isRare ? 'md' : 'ts'}`;
    writeFileSync(join(root, path), isRare ? TEXT.replace('value', 'quail') : TEXT);
    if (isRare) rarePaths.push(path);
    // A hard link is much faster to create than a file, and costs the same to list.
    linkSync(join(root, path), join(root, 'flat', `${i}.ts`));
  }
  return rarePaths;
}

export const measureLargeTrees = (directory: string) =>
  measureGrowth('Files, with `mcpkit serve-stock`', { baseSize: 10_000 }, (fileCount) => {
    const root = join(directory, `files-${fileCount}`);
    const rarePaths = writeFiles(root, fileCount);
    const expectedMatches = rarePaths.map((path) => `${path}:1:export const quail = compute(input);`);
    return withConnection(
      { command: process.execPath, args: [CLI_PATH, 'serve-stock', root] },
      async (stock) => {
        const timeTool = (tool: string, args: Record<string, string>, isExpected: OutputPredicate) =>
          measureMedianMs(3, () => callText(stock, tool, args), isExpected);
        return {
          Find: await timeTool('fs_find', { path: 'tree', pattern: '*.md' }, hasLines(rarePaths)),
          Search: await timeTool('fs_grep', { path: 'tree', pattern: 'quail' }, hasLines(expectedMatches)),
          'Total size': await timeTool('fs_du', { path: 'tree' }, equalsText(fileCount * TEXT.length)),
          'List one directory': await timeTool(
            'fs_list',
            { path: 'flat' },
            (output) =>
              stripTrailingNotes(output).startsWith('0.ts\n1.ts\n10.ts\n') &&
              output.includes(`of ${fileCount} names`),
          ),
        };
      },
    );
  });
