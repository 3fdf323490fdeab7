import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer, tool } from '@mcpkit/server';
import { serveHttp } from '@mcpkit/server/http';
import { REVISIONS } from '@mcpkit/wire';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startHttpServer } from '../../../../test/http.ts';
import { diagnose } from './diagnose.ts';
import { formatReport } from './format-report.ts';

const script = fileURLToPath(new URL('../../test/configurable-server.mjs', import.meta.url));
const createTarget = (behavior) => ({ command: process.execPath, args: [script, JSON.stringify(behavior)] });
const createTool = (name, fields = {}) => ({ name, inputSchema: { type: 'object' }, ...fields });
// A busy machine may start any of them slowly.
const getCheckNames = (report) =>
  report.findings.map(({ check }) => check).filter((check) => check !== 'slow-start');

describe.concurrent('over stdio', () => {
  test('a correct server has no findings, receives no tool call, and is terminated', async (context) => {
    const directory = mkdtempSync(join(tmpdir(), 'doctor-'));
    context.onTestFinished(() => rmSync(directory, { recursive: true }));
    const log = join(directory, 'log');
    const report = await diagnose(
      createTarget({ log, tools: [createTool('a'), createTool('b')], stderr: 'a log\n' }),
    );
    expect(getCheckNames(report)).toEqual([]);
    expect(report).toMatchObject({
      ok: true,
      transport: 'stdio',
      server: { name: 'mock', version: '1' },
      revisions: ['2025-06-18', '2025-11-25'],
      exitsAtEndOfInput: true,
      tools: { count: 2, estimatedTokens: 22 },
    });
    expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
    expect(formatReport(report)).toContain('about 22 tokens (an estimate)');
    const lines = readFileSync(log, 'utf8').trim().split('\n');
    expect(new Set(lines.filter((line) => !line.startsWith('pid')))).toEqual(
      new Set(['initialize', 'notifications/initialized', 'tools/list', 'server/discover']),
    );
    for (const line of lines.filter((line) => line.startsWith('pid')))
      expect(() => process.kill(Number(line.slice(4)), 0)).toThrow('ESRCH');
  });

  test('a failed start reports the exit code and stderr', async () => {
    const report = await diagnose(createTarget({ stderr: 'need FOO\n', exit: 3 }));
    expect(report).toMatchObject({ ok: false, revisions: [], findings: [{ check: 'start', exitCode: 3 }] });
    expect(formatReport(report)).toMatch(/code 3.*\n.*need FOO/);
  });

  test('a missing program is named', async () => {
    expect(formatReport(await diagnose('no-such-program-here'))).toContain(
      'Cannot start "no-such-program-here"',
    );
  });

  test('a silent server times out', async () => {
    const report = await diagnose(createTarget({ ignores: ['initialize', 'server/discover'] }), {
      timeoutMs: 300,
    });
    expect(report.ok).toBe(false);
    expect(report.findings[0].problem).toContain('did not respond to initialize within 0.3 s');
  });

  test.each([
    [{ stdout: 'Welcome\n' }, 'Welcome'],
    [{ stdout: 'no newline' }, 'no newline'],
    [{ stdout: '{"level":"info"}\n' }, '{"level":"info"}'],
    [{ stdoutAtExit: 'bye' }, 'bye'],
  ])('non-protocol output is quoted: %j', async (behavior, bytes) => {
    const report = await diagnose(createTarget(behavior));
    expect(report.ok).toBe(false);
    expect(report.findings[0]).toMatchObject({ check: 'stdout', output: [bytes] });
  });

  test.each([
    [{ revisions: ['2024-11-05'] }, true, ['2024-11-05'], []],
    [{ revisions: ['2026-07-28'] }, true, ['2026-07-28'], ['stateless-only']],
    [{ revisions: ['2023-01-01'] }, false, [], ['revisions']],
    [{ echoesRevision: true }, true, REVISIONS.slice(0, 4), ['revision-echo']],
    [{ ignores: ['server/discover'] }, true, ['2025-06-18', '2025-11-25'], []],
    [{ exitsOn: 'server/discover' }, true, ['2025-06-18', '2025-11-25'], []],
    [{ failsInRevision: '2025-06-18' }, false, ['2025-11-25'], ['tools-list']],
    [{ repeatsCursor: true }, false, [], ['tools-list']],
    [{ exitsOn: 'tools/list' }, false, [], ['tools-list']],
    [{ name: null }, false, ['2025-06-18', '2025-11-25'], ['handshake']],
    [{ capabilities: {} }, true, ['2025-06-18', '2025-11-25'], ['capabilities']],
    [{ ignoresEndOfInput: true }, true, ['2025-06-18', '2025-11-25'], ['end-of-input']],
    [
      { tools: [createTool('a'), { name: 'b' }, null] },
      false,
      ['2025-06-18', '2025-11-25'],
      ['invalid-tool'],
    ],
    [{ tools: [createTool('fs.read')] }, true, ['2025-06-18', '2025-11-25'], ['name-characters']],
  ])('reports the revisions and findings for %j', async (behavior, ok, revisions, expected) => {
    const report = await diagnose(createTarget(behavior));
    expect([report.ok, report.revisions, getCheckNames(report)]).toEqual([ok, revisions, expected]);
  });

  test("a server's control characters and newlines are escaped", async () => {
    const hostileText = '\u001b]0;x\u0007\u009b2J\u202e\nNo problems found.';
    for (const behavior of [
      { name: hostileText, stdout: `${hostileText}\n`, tools: [createTool(hostileText)] },
      { stderr: hostileText, exit: 1 },
    ]) {
      const text = formatReport(await diagnose(createTarget(behavior)));
      expect(text).toContain('No problems found.');
      expect(text).not.toMatch(/^ {0,2}No problems|(?!\n)[\p{Cc}\p{Bidi_Control}]/mu);
    }
  });

  test('an abort rejects with its reason', async () => {
    const signal = AbortSignal.timeout(200);
    await expect(diagnose(createTarget({ ignores: ['initialize'] }), { signal })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });

  test('a slow start is a warning', async () => {
    let startCount = 0;
    const server = createServer({ name: 'slow', tools: [tool('a', 'A', {}, () => 1)] });
    const report = await diagnose({
      async connect(transport) {
        if (startCount++ === 0) await new Promise((resolve) => setTimeout(resolve, 5100));
        await server.connect(transport);
      },
    });
    expect(report).toMatchObject({ ok: true, findings: [{ check: 'slow-start', hosts: ['Codex'] }] });
  });
});

test('in process and over HTTP, every revision is found and no tool runs', async () => {
  let callCount = 0;
  const server = createServer({ name: 'calc', tools: [tool('count', 'Count', {}, () => ++callCount)] });
  const expectedReport = {
    ok: true,
    revisions: REVISIONS,
    server: { name: 'calc' },
    tools: { count: 1 },
    findings: [],
  };
  expect(await diagnose(server)).toMatchObject({ ...expectedReport, transport: 'in-process' });
  const http = await serveHttp(server, { port: 0, auth: false });
  onTestFinished(() => http.close());
  expect(await diagnose(String(http.url))).toMatchObject({ ...expectedReport, transport: 'http' });
  expect(await diagnose(new URL('/sse', http.url).href)).toMatchObject({ ok: true, tools: { count: 1 } });
  expect(callCount).toBe(0);
});

test.each([
  [401, 'authorization'],
  [404, 'start'],
])('HTTP %i is explained', async (status, check) => {
  const url = await startHttpServer((_, response) => response.writeHead(status).end());
  const report = await diagnose(`${url}/mcp`, { oauth: false });
  expect(report).toMatchObject({
    ok: false,
    findings: [{ check, problem: expect.stringContaining(`HTTP ${status}`) }],
  });
});

test('an invalid target rejects', async () => {
  await expect(diagnose({ command: '' })).rejects.toMatchObject({ code: 'bad-target' });
});
