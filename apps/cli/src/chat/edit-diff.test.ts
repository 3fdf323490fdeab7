import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { runCli } from '../../test/run-cli.ts';

const EDIT_SERVER = join(import.meta.dirname, '../../test/edit-server.mjs');
const NOTES = 'one\ntwo\nthree\n';

async function declineCall(tool, args, ...flags) {
  const { env } = await startMockOllama({ tool, arguments: args }, { reply: 'Not done.' });
  const root = createTemporaryDirectory({
    'secret.txt': 'password\n',
    'project/notes.txt': NOTES,
    'project/large.txt': 'line\n'.repeat(100_000),
    'project/binary.dat': Buffer.alloc(10),
  });
  const cwd = join(root, 'project');
  const { stderr } = await runCli(['chat', ...flags], { env, cwd, input: 'Edit\nn\n' });
  expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe(NOTES);
  expect(stderr).toContain(JSON.stringify(args, null, 2));
  return stderr;
}

test.for([
  ['fs_write', { path: 'notes.txt', content: 'one\n2\nthree\n' }],
  ['fs_replace', { path: 'notes.txt', pattern: 't.o', replacement: '2' }],
])('consent for %s shows the diff of the file', async ([tool, args]) => {
  expect(await declineCall(tool, args)).toContain(
    '  @@ -1,3 +1,3 @@\n   one\n  -two\n  +2\n   three\nRun it?',
  );
});

test('a file that the server denies is not read', async () => {
  expect(await declineCall('fs_write', { path: '../secret.txt', content: 'x' })).not.toContain('password');
});

test.for(['large.txt', 'binary.dat'])('%s gets no partial diff', async (path) => {
  expect(await declineCall('fs_write', { path, content: 'x' })).toContain(
    '}\n  It replaces a file that is binary',
  );
});

test("another server's edit is a diff of its arguments, with control characters escaped", async () => {
  const args = { oldText: 'a\nb', newText: 'a\n\x1b[2J' };
  expect(await declineCall('edit', args, '-s', EDIT_SERVER)).toContain(
    '  @@\n   a\n  -b\n  +\\u001b[2J\nRun it?',
  );
});
