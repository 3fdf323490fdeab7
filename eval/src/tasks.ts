// Everyday tasks on the stock tools, each in its own temporary directory.
import { existsSync, mkdirSync, mkdtempDisposableSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { connect } from '@mcpkit/client';
import { createStockServer } from '@mcpkit/stock-server';
import type { Case, PathState, Split } from './case.ts';
import { REPORT_TASKS } from './report-tasks.ts';
import { TUNE_TASKS } from './tune-tasks.ts';

/** A string is the exact text of a file. */
function hasState(path: string, expected: PathState | string): boolean {
  if (!existsSync(path)) return expected === null;
  if (statSync(path).isDirectory()) return expected === 'directory';
  const text = readFileSync(path, 'utf8');
  return expected instanceof RegExp ? expected.test(text) : text === expected;
}

export function createTaskCases(split: Split): Case[] {
  const { files, tasks } = split === 'tune' ? TUNE_TASKS : REPORT_TASKS;
  return tasks.map(([question, answerPattern, expectedChanges], index) => ({
    id: `task_${split}_${index}`,
    group: 'stock tasks',
    question,
    firstStepOnly: false,
    async start() {
      const { path: root, remove } = mkdtempDisposableSync(join(tmpdir(), 'mcpkit-eval-'));
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      }
      const server = await connect(createStockServer({ root }));
      // A change to any other of `files` fails the task too.
      const expectedStates = Object.entries({ ...files, ...expectedChanges });
      return {
        server,
        isCorrect: (answer) =>
          (answerPattern?.test(answer) ?? true) &&
          expectedStates.every(([path, expected]) => hasState(join(root, path), expected)),
        close: () => server.close().then(remove),
      };
    },
  }));
}
