import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { BASIC_SERVER, CLI_PATH, FEATURE_SERVER, runCli, startCli } from '../../test/run-cli.ts';

const runCall = (args, options) => runCli(['call', '-s', BASIC_SERVER, ...args], options);
const echoArguments = async (args, options) =>
  JSON.parse((await runCall(['mirror', ...args], options)).stdout);

test('the default server is the stock one, and a piped result is exact', async () => {
  const text = 'a\r\n\x1b[31mb é';
  const cwd = createTemporaryDirectory({ 'notes.txt': text });
  expect(await runCli(['call', 'fs_read', 'path=notes.txt'], { cwd })).toEqual({
    code: 0,
    stdout: text,
    stderr: '',
  });
});

test('the stock server does not default to the home directory', async () => {
  const cwd = createTemporaryDirectory();
  expect(await runCli(['call', 'fs_list'], { cwd, env: { HOME: cwd } })).toMatchObject({
    code: 2,
    stdout: '',
  });
});

test('a command line reaches serve-stock', async () => {
  const server = `"${process.execPath}" "${CLI_PATH}" serve-stock "${createTemporaryDirectory({ 'a.txt': 'hello' })}"`;
  expect(await runCli(['call', 'fs_read', 'path=a.txt', '-s', server])).toMatchObject({
    code: 0,
    stdout: 'hello',
  });
});

test('a script may have spaces in its name', async () => {
  const cwd = createTemporaryDirectory({ "it's a $erver.mjs": `import ${JSON.stringify(BASIC_SERVER)};` });
  const { stdout } = await runCli(['call', 'add', 'a=2', 'b=40', '-s', "it's a $erver.mjs"], { cwd });
  expect(stdout).toBe('42');
});

test('values are typed by the schema, at any depth', async () => {
  const args = ['paths=["a"]', 'lines=3', 'content=007', 'table.rows[0].size=1', 'table.rows[1].size=2'];
  expect(await echoArguments([...args, 'dotted.name=true', 'anything:={"a":null}'])).toEqual({
    paths: ['a'],
    lines: 3,
    content: '007',
    table: { rows: [{ size: 1 }, { size: 2 }] },
    'dotted.name': true,
    anything: { a: null },
  });
});

test('only @ reads a file, in UTF-8 or UTF-16 with a BOM', async () => {
  const cwd = createTemporaryDirectory({ bom: '\ufeffé\n', wide: Buffer.from('\ufeffé\n', 'utf16le') });
  expect(await echoArguments(['paths[0]@bom', 'paths[1]@wide', 'content=@bom'], { cwd })).toMatchObject({
    paths: ['é\n', 'é\n'],
    content: '@bom',
  });
});

test('assignments override --args', async () => {
  const input = '\ufeff{"lines": 1, "content": "kept"}\r\n';
  expect(await echoArguments(['--args', '-', 'lines=2'], { input })).toEqual({ lines: 2, content: 'kept' });
});

test.for([
  ['ad a=1 b=2', 'Did you mean add?'],
  ['touch path=made pth=x', 'Did you mean path?'],
  ['touch path=made __proto__.x=1', 'unknown argument'],
  ['add a=one b=2', 'a: expected number'],
  ['add 1 2', 'Expected key=value'],
  ['add a=1 a=2', 'a is given twice'],
  ['mirror paths[4000000000]=a', 'set item [0] first'],
  ['mirror table=x table.rows=1', 'is not an object'],
  ['mirror a..b=1', "is not an argument's name"],
  ['mirror anything:={a}', 'is not valid JSON'],
  ['mirror content@missing', 'Cannot read "missing"'],
  ['mirror content@binary', 'not valid UTF-8'],
  ['mirror --args [1]', '--args takes a JSON object'],
])('"%s" is rejected before it is sent', async ([line, message]) => {
  const cwd = createTemporaryDirectory({ binary: Buffer.from([0x80, 0xff, 0]) });
  const { code, stdout, stderr } = await runCall([...line.split(' '), '--verbose'], { cwd });
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('tools/call');
});

test('--verbose prints the protocol messages on stderr', async () => {
  const { stdout, stderr } = await runCall(['add', 'a=2', 'b=40', '--verbose']);
  expect(stdout).toBe('42');
  expect(stderr).toMatch(/^> .*tools\/call/m);
});

test("a failed tool's text goes to stderr, without its escape codes", async () => {
  expect(await runCall(['fail'])).toEqual({
    code: 1,
    stdout: '',
    stderr: 'mcpkit: fail failed: broken \\u001b[2J\n',
  });
  const { code, stdout } = await runCall(['fail', '--json']);
  expect({ code, result: JSON.parse(stdout) }).toMatchObject({ code: 1, result: { isError: true } });
});

test('JSON output contains no control character, and keeps its value', async () => {
  const { stdout } = await runCall(['say', 'text=\u009b2J\u202e', '--json']);
  expect(stdout).toMatch(/^[ -~\n]+$/);
  expect(JSON.parse(stdout).content[0].text).toBe('\u009b2J\u202e');
});

test('an image is described and not printed', async () => {
  expect(await runCall(['picture'])).toEqual({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('3 bytes of image/png'),
  });
});

test('a missing, killed or slow server has its own exit code', async () => {
  expect((await runCli(['call', 'add', '-s', './no-such-program'])).code).toBe(3);
  expect((await runCall(['die'])).code).toBe(3);
  expect((await runCall(['hang', '-t', '1'])).code).toBe(5);
});

test('Ctrl-C cancels the call on the server', async () => {
  const cwd = createTemporaryDirectory();
  const { child, finished } = startCli(['call', 'hang', '-s', BASIC_SERVER], { cwd });
  await expect.poll(() => existsSync(join(cwd, 'started'))).toBe(true);
  child.kill('SIGINT');
  expect((await finished).code).toBe(130);
  expect(existsSync(join(cwd, 'cancelled'))).toBe(true);
});

test('a closed stdout pipe ends the command without an error', async () => {
  const { child, finished } = startCli(['call', 'flood', '-s', BASIC_SERVER]);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await finished).toMatchObject({ code: 0, stderr: '' });
});

test('a pipe gets no progress, and logs only with --verbose', async () => {
  expect(await runCli(['call', 'work', '-s', FEATURE_SERVER])).toEqual({
    code: 0,
    stdout: 'finished',
    stderr: '',
  });
  expect((await runCli(['call', 'work', '-s', FEATURE_SERVER, '--verbose'])).stderr).toMatch(
    /^\[info\] .*working$/m,
  );
});
