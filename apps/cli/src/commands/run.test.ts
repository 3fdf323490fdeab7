import { callText, connect } from '@mcpkit/client';
import { expect, it, onTestFinished } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { runCli, startCli } from '../../test/run-cli.ts';

const createServerSource = (value, preamble = '') => `import { serve, tool } from '@mcpkit/server';
${preamble}
await serve('mine', [tool('say', 'Say', {}, () => ${value})]);
`;
const PING_REQUEST = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' })}\n`;
const runServerFile = (file, files, input = '') =>
  runCli(['run', file], { cwd: createTemporaryDirectory(files), input });
const callSay = (file, files) =>
  runCli(['call', 'say', '-s', file], { cwd: createTemporaryDirectory(files) });

it('sends what a dependency prints as it loads to stderr', async () => {
  const files = {
    'a.ts': createServerSource('1', "import 'noisy';"),
    'node_modules/noisy/index.js': "console.log('loading'); process.stdout.write('more');",
  };
  const { code, stdout, stderr } = await runServerFile('a.ts', files, PING_REQUEST);
  expect({ code, stderr }).toEqual({ code: 0, stderr: 'loading\nmore' });
  expect(JSON.parse(stdout)).toEqual({ jsonrpc: '2.0', id: 1, result: {} });
});

it("prefers the project's own @mcpkit/server, and supplies the missing packages", async () => {
  const { stderr } = await runServerFile('a.ts', {
    'a.ts': `import { whose } from '@mcpkit/server'; import { names } from '@mcpkit/tools';
      console.error(whose, names().includes('fs_read')); process.exit();`,
    'node_modules/@mcpkit/server/package.json': '{"type": "module", "exports": "./index.js"}',
    'node_modules/@mcpkit/server/index.js': "export const whose = 'own';",
  });
  expect(stderr).toBe('own true\n');
});

it('bundles every library, and they share their classes', async () => {
  const entries =
    'wire schema server server/http server/sdk server/redis tools client agent stock-server stock-server/cli';
  const preamble = `${entries.replace(/\S+/g, "import '@mcpkit/$&';")}
    import { RpcError as A } from '@mcpkit/server'; import { RpcError as B } from '@mcpkit/client';`;
  expect(await callSay('a.ts', { 'a.ts': createServerSource('A === B', preamble) })).toMatchObject({
    stdout: 'true',
  });
});

it('follows relative imports in each spelling', async () => {
  const preamble = `import a from './a.ts'; import b from './b.js'; import c from './c'; import d from './d';
    import e from './e.mjs'; import f from './f.json'; import g from './g.cjs'; enum H { h = 'h' }`;
  const { stdout } = await callSay('main.ts', {
    'main.ts': createServerSource('a + b + c + d + e + f + g + H.h', preamble),
    'a.ts': "export default 'a' as string",
    'b.ts': "export default 'b' as string",
    'c.ts': "export default 'c' as string",
    'd/index.ts': "export default 'd' as string",
    'e.mts': "export default 'e' as string",
    'f.json': '"f"',
    'g.cjs': "module.exports = 'g'",
  });
  expect(stdout).toBe('abcdefgh');
});

it.each(['a.ts', 'a.mts', 'a.js', 'a.mjs'])('reads %s with a BOM and CRLF, and no project', async (file) => {
  const source = `\ufeff${createServerSource("'é'").replaceAll('\n', '\r\n')}`;
  expect(await callSay(file, { [file]: source })).toEqual({ code: 0, stdout: 'é', stderr: '' });
});

it('finds the libraries for a script that imports them through another', async () => {
  const files = { 'a.mjs': "import './lib/b.mjs';", 'lib/b.mjs': createServerSource('1') };
  expect(await callSay('a.mjs', files)).toMatchObject({ stdout: '1' });
});

it.each(['bad.ts', 'bad.mjs'])('reports the location of a syntax error in %s', async (file) => {
  const { code, stdout, stderr } = await runServerFile('a.ts', {
    'a.ts': `import './${file}';`,
    [file]: '\n\nconst = 1;',
  });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain(`${file}:3`);
  expect(stderr).not.toContain('node:internal');
});

it("shows only the author's lines for what is thrown as the file loads", async () => {
  const files = {
    'a.ts':
      "import { tool } from '@mcpkit/server';\ninterface A {\n  a: 1;\n}\ntool('no good', 'x', {}, () => 1);",
  };
  const { code, stderr } = await runServerFile('a.ts', files);
  expect(code).toBe(1);
  expect(stderr.match(/^\s+at .*/gm)).toEqual([expect.stringContaining('a.ts:5:1')]);
  expect(await callSay('a.ts', files)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('a.ts:5:1'),
  });
});

it('fails for a file that never serves, unless it reads stdin itself', async () => {
  expect(await runServerFile('a.ts', { 'a.ts': 'export const a = 1;' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('a.ts ended without serving'),
  });
  const echo = "process.stdin.on('data', (line) => process.stdout.write(String(line)));";
  expect(await runServerFile('a.ts', { 'a.ts': echo }, PING_REQUEST)).toEqual({
    code: 0,
    stdout: PING_REQUEST,
    stderr: '',
  });
});

it.each([
  [['run', 'none.ts'], 'There is no file'],
  [['run', 'none.ts', '--watch'], 'There is no file'],
  [['run', 'a.ts', '--http', 'eighty'], '--http takes PORT or HOST:PORT'],
  [['tools', '-s', 'none.ts'], 'There is no script'],
])('rejects %j', async (args, message) => {
  expect(await runCli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it.each([[[]], [['--watch']]])('serves HTTP, behind a token unless --no-auth, with %j', async (flags) => {
  const cwd = createTemporaryDirectory({ 'a.ts': createServerSource('1') });
  const startListening = async (...extraFlags) => {
    const cli = startCli(['run', 'a.ts', '--http', '0', ...flags, ...extraFlags], { cwd });
    await expect.poll(() => cli.output.stderr).toContain('is listening on');
    return { ...cli, url: /listening on (\S+)/.exec(cli.output.stderr)?.[1] ?? '' };
  };
  expect((await fetch((await startListening()).url, { method: 'POST' })).status).toBe(401);
  const unauthenticated = await startListening('--no-auth');
  const client = await connect(unauthenticated.url);
  onTestFinished(() => client.close());
  expect(await callText(client, 'say')).toBe('1');
  await client.close();
  unauthenticated.child.kill();
  expect((await unauthenticated.finished).code).toBe(0);
});
