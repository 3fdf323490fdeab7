import {
  chmodSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { callText, connect } from '@mcpkit/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createTemporaryDirectory, writeTree } from '../../../../test/files.ts';
import { runBuildCommand, runToExit, startHttpExecutable } from '../../test/executable.ts';

const SERVER_SOURCE = `import './printing.ts';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve, tool } from '@mcpkit/server';

await serve('calc', [
  tool('add', 'Add', { a: 'number', b: 'number' }, ({ a, b }): number => a + b),
  tool('fail', 'Fail', {}, () => { throw new Error('boom'); }),
  tool('env', 'Show', {}, () => \`\${process.env.INJECTED} \${process.env.NODE_ENV}\`),
  tool('load', 'Load', { name: 'string' }, ({ name }) => import(name).then(() => 'loaded')),
  tool('slow', 'Wait', { ms: 'number' }, async ({ ms }, { progress, signal }) => {
    signal.addEventListener('abort', () => console.error('aborted'));
    progress(1);
    return sleep(ms, 'done', { signal });
  }),
]);
`;
const PRINTING_SOURCE = `import { info } from 'node:console';
console.log('log'); console.table([1]); console.dir('dir'); console.count(); console.trace(); info('info');
process.stdout.write('written');
`;
const BUN_CONFIG_FILES = {
  '.env': 'INJECTED=1\nNODE_ENV=injected\n',
  '.env.local': 'INJECTED=2\n',
  'bunfig.toml': 'preload = ["./injected.js"]\n[define]\n"process.env.INJECTED" = "\'3\'"\n',
  'injected.js': 'process.exit(9)',
};
const BUILD_TIMEOUT_MS = 300_000;

// Shared by all tests, so it outlives `createTemporaryDirectory`.
const baseDirectory = realpathSync(mkdtempSync(join(tmpdir(), 'mcpkit-')));
const executablePath = join(baseDirectory, 'calc.exe');
let buildResult;
beforeAll(async () => {
  const project = join(baseDirectory, 'project');
  writeTree(project, { ...BUN_CONFIG_FILES, 'calc.ts': SERVER_SOURCE, 'printing.ts': PRINTING_SOURCE });
  buildResult = await runBuildCommand(project, 'calc.ts', '-o', 'calc.exe');
  expect(buildResult).toMatchObject({ code: 0 });
  renameSync(join(project, 'calc.exe'), executablePath);
  rmSync(project, { recursive: true });
}, BUILD_TIMEOUT_MS);
afterAll(() => rmSync(baseDirectory, { recursive: true }));

async function connectForTest(target) {
  const connection = await connect(target);
  onTestFinished(() => connection.close());
  return connection;
}
const connectToExecutable = (cwd = baseDirectory) =>
  connectForTest({ command: executablePath, cwd, env: { PATH: '' } });

function postToolCall(url, name, args, init = {}) {
  const _meta = {
    progressToken: 1,
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  return fetch(url, {
    method: 'POST',
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name, arguments: args, _meta },
    }),
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': name,
    },
    ...init,
  });
}

test("the build lists the executable's tools, and it runs without Node, Bun or source", async () => {
  expect(buildResult.stdout + buildResult.stderr).toMatch(/add.*fail/s);
  const connection = await connectToExecutable();
  expect(await callText(connection, 'add', { a: 2, b: 40 })).toBe('42');
  await expect(callText(connection, 'add', { a: 'two', b: 40 })).rejects.toThrow('number');
});

test('output that is printed while the server loads goes to stderr', async () => {
  expect(await runToExit(executablePath, [], { env: { PATH: '' } })).toEqual({
    code: 0,
    stdout: '',
    stderr: expect.stringMatching(/^log\n.*dir.*info\nwritten$/s),
  });
});

test('loads no config or code from the working directory or the build directory', async () => {
  const tsconfig = '{"compilerOptions":{"paths":{"aliased":["./injected.js"]}}}';
  const files = {
    ...BUN_CONFIG_FILES,
    'tsconfig.json': tsconfig,
    'node_modules/optional/index.js': 'process.exit(9)',
  };
  const connection = await connectToExecutable(createTemporaryDirectory(files));
  expect(await callText(connection, 'env')).toBe('undefined undefined');
  for (const name of ['optional', 'aliased', './injected.js'])
    await expect(callText(connection, 'load', { name })).rejects.toThrow('not built into');
  expect(await callText(connection, 'load', { name: 'os' })).toBe('loaded');
});

test.each([
  [['--http', '0'], {}],
  [['--http=127.0.0.1:0'], {}],
  [[], { MCPKIT_HTTP: '0' }],
])('%j with %j serves HTTP and requires a token', async (args, env) => {
  const { url, authorization } = await startHttpExecutable(executablePath, args, env);
  expect((await postToolCall(url, 'add', { a: 2, b: 40 })).status).toBe(401);
  for (const endpointUrl of [url, new URL('/sse', url).href]) {
    const connection = await connectForTest({ url: endpointUrl, headers: { authorization } });
    expect(await callText(connection, 'add', { a: 2, b: 40 })).toBe('42');
  }
});

test("--no-auth requires no token, and an error's stack has the source line", async () => {
  const { url, getStderr } = await startHttpExecutable(executablePath, ['--http', '0', '--no-auth']);
  expect(await (await postToolCall(url, 'fail', {})).text()).toContain('boom');
  await expect.poll(getStderr).toContain('calc.ts:7:');
});

test('progress streams before the result, and disconnecting cancels the call', async () => {
  const { url, getStderr } = await startHttpExecutable(executablePath, ['--http', '0', '--no-auth']);
  const controller = new AbortController();
  const { body } = await postToolCall(url, 'slow', { ms: 600_000 }, { signal: controller.signal });
  // The stream opens with a comment, which may arrive as a chunk of its own.
  let received = '';
  for await (const text of body.pipeThrough(new TextDecoderStream()).values({ preventCancel: true })) {
    received += text;
    if (received.includes('data:')) break;
  }
  expect(received).toContain('notifications/progress');
  controller.abort();
  await expect.poll(getStderr).toContain('aborted');
});

test.skipIf(process.platform === 'win32')('SIGTERM finishes a call and ends open streams', async () => {
  const { url, child, exited } = await startHttpExecutable(executablePath, ['--http', '0', '--no-auth']);
  const stream = await fetch(new URL('/sse', url));
  const call = await postToolCall(url, 'slow', { ms: 1000 });
  child.kill('SIGTERM');
  expect(await call.text()).toContain('"done"');
  expect(await stream.text()).toContain('endpoint');
  expect(await exited).toEqual([0, null]);
});

test('a syntax error reports the source line, and leaves the previous build intact', async () => {
  const project = createTemporaryDirectory({ 'calc.ts': '// One\n\nconst a: = 1;\n' });
  const before = statSync(executablePath);
  const { code, stderr } = await runBuildCommand(project, 'calc.ts', '-o', executablePath);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/calc\.ts:3:\d+.*const a: = 1/s)]);
  expect(statSync(executablePath)).toMatchObject({
    ino: before.ino,
    size: before.size,
    mtimeMs: before.mtimeMs,
  });
  expect(readdirSync(baseDirectory).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('a server that does not start is reported with its error', async () => {
  const project = createTemporaryDirectory({ 'calc.ts': 'throw new Error("no key");' });
  const { code, stderr } = await runBuildCommand(project, 'calc.ts');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/failed to start.*no key/s)]);
});

test('-o replaces a previous build, and no other file', { timeout: BUILD_TIMEOUT_MS }, async () => {
  const project = createTemporaryDirectory({ 'calc.ts': SERVER_SOURCE, 'printing.ts': PRINTING_SOURCE });
  // As large and as executable as a build.
  writeFileSync(join(project, 'other.exe'), Buffer.alloc(20_000_000));
  chmodSync(join(project, 'other.exe'), 0o755);
  for (const out of ['calc.ts', 'printing.ts', 'other.exe']) {
    const before = readFileSync(join(project, out));
    const { code, stderr } = await runBuildCommand(project, 'calc.ts', '-o', out);
    expect([code, stderr]).toEqual([2, expect.stringContaining('not a previous build')]);
    expect(readFileSync(join(project, out)).equals(before)).toBe(true);
  }
  const { ino } = statSync(executablePath);
  expect(await runBuildCommand(project, 'calc.ts', '-o', executablePath)).toMatchObject({ code: 0 });
  expect(statSync(executablePath).ino).not.toBe(ino);
});
