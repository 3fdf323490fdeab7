import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir, hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, type ToolContext } from '@mcpkit/schema';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import type { PackOptions } from '../options.ts';
import { describeTime } from '../system/clock.ts';
import { envGet, shExec, sysInfo, timeNow } from './system.ts';

let root: string;
beforeEach(() => {
  root = createTemporaryDirectory();
});
afterEach(() => {
  vi.unstubAllEnvs();
});

const NO_CONTEXT = undefined as never;
const runCommand = async (
  command: string,
  options: Partial<PackOptions> = {},
  args = {},
  context = {} as object,
) =>
  (await shExec({ root, allowExec: '*', ...options }).run(
    { command, timeout_seconds: 25, ...args },
    'signal' in context ? (context as ToolContext) : NO_CONTEXT,
  )) as string;
const getRefusalMessage = async (result: Promise<unknown>) => {
  const error = await result.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  return (error as Refusal).message;
};

// A background child that inherits the pipes, ignores SIGTERM, and appends to a heartbeat file while it runs.
const BACKGROUND_WRITER = `(trap '' TERM; for i in $(seq 400); do echo >> heartbeat; sleep 0.05; done) &
  until [ -e heartbeat ]; do sleep 0.01; done`;
async function expectStopped() {
  await sleep(100);
  const before = readFileSync(join(root, 'heartbeat'), 'utf8');
  await sleep(300);
  expect(readFileSync(join(root, 'heartbeat'), 'utf8')).toBe(before);
}

describe('sh_exec with an allowlist', () => {
  const allowlist = { allowExec: ['printf'] };

  it('is disabled by default', async () => {
    expect(await getRefusalMessage(runCommand('echo', { allowExec: undefined }))).toContain(
      '--allow-exec (allowExec)',
    );
  });

  it.each(['touch x', './printf x', '/usr/bin/printf x', 'A=1 printf x', 'print x', '# printf'])(
    'rejects the program in %j',
    async (command) =>
      expect(await getRefusalMessage(runCommand(command, allowlist))).toContain('not among the allowed'),
  );

  it.each(['; touch x', '&& touch x', '| tee x', '> x', '$(touch x)', '`touch x`', '\ntouch x', '&'])(
    'rejects the operator in %j',
    async (suffix) => {
      expect(await getRefusalMessage(runCommand(`printf a ${suffix}`, allowlist))).toMatch(
        /needs a shell.*--allow-exec/,
      );
      expect(existsSync(join(root, 'x'))).toBe(false);
    },
  );

  it('rejects an unclosed quote', async () => {
    expect(await getRefusalMessage(runCommand('printf "a', allowlist))).toContain('quote is not closed');
  });

  it('splits arguments without expansion', async () => {
    const argumentText = `$HOME "\${HOME}" '$HOME' "it's $X" \\$ ~ * "a; b" '' "x\ny" a$\n`;
    expect(await runCommand(`printf '%s|' ${argumentText}`, allowlist)).toBe(
      `$HOME|\${HOME}|$HOME|it's $X|$|~|*|a; b||x\ny|a$|`,
    );
  });

  it.each(['.:/usr/bin:/bin', ':/usr/bin:/bin', '.', ''])(
    'runs no program from the working directory with PATH=%j',
    async (path) => {
      writeFileSync(join(root, 'printf'), '#!/bin/sh\necho planted', { mode: 0o755 });
      vi.stubEnv('PATH', path);
      expect(await runCommand('printf real', allowlist)).toBe('real');
      expect(await runCommand('env printf real', { allowExec: ['env'] })).toBe('real');
    },
  );

  it.each(['no-such-program', './no-such-program'])('reports that %s is missing', async (name) => {
    expect(await getRefusalMessage(runCommand(name, { allowExec: [name] }))).toMatch(/not (installed|found)/);
  });
});

describe('sh_exec with a shell', { timeout: 30_000 }, () => {
  it('returns the exit code and both streams', async () => {
    const message = await getRefusalMessage(runCommand('echo out; echo err >&2; exit 3'));
    expect(message.split('\n').sort()).toEqual(['', 'err', 'exit code 3', 'out']);
  });

  it('has an empty stdin and no pager', async () => {
    expect(await runCommand('cat; echo $GIT_PAGER')).toBe('cat\n');
  });

  it('accepts only a cwd inside the roots', async () => {
    mkdirSync(join(root, 'in'));
    expect(await runCommand('pwd', {}, { cwd: 'in' })).toBe(`${root}/in\n`);
    expect(await getRefusalMessage(runCommand('pwd', {}, { cwd: '..' }))).toContain('escapes root');
    expect(await getRefusalMessage(runCommand('pwd', {}, { cwd: 'missing' }))).toContain(
      'missing: not found',
    );
  });

  it('retains both ends of excessive output and counts the omitted bytes', async () => {
    const text = await runCommand('yes é😀 | head -c 70000000; echo END', { maxOutput: 1000 });
    const [start, omittedBytes, end] = text.split(/\n\[(\d+) bytes omitted.*\]\n/);
    expect(text).toMatch(/^é😀\n.*END\n$/s);
    expect(text.length).toBeLessThanOrEqual(1000);
    expect(text.isWellFormed()).toBe(true);
    expect(Buffer.byteLength(`${start}${end}`) + Number(omittedBytes)).toBe(70_000_004);
  });

  it('fits a failure in the minimum maxOutput', async () => {
    const message = await getRefusalMessage(runCommand('seq 9999; exit 1', { maxOutput: 200 }));
    expect(`ERROR: ${message}`.length).toBeLessThanOrEqual(200);
  });

  it('kills the process group at the timeout, with progress and partial output', async () => {
    const context = { signal: new AbortController().signal, progress: vi.fn() };
    const result = runCommand(
      `${BACKGROUND_WRITER}; echo hi; sleep 20 | cat`,
      {},
      { timeout_seconds: 2 },
      context,
    );
    expect(await getRefusalMessage(result)).toMatch(/^timed out after 2 s.*\nhi\n/);
    expect(context.progress).toHaveBeenCalled();
    await expectStopped();
  });

  it('kills the process group on cancellation', async () => {
    const controller = new AbortController();
    const result = runCommand(
      `${BACKGROUND_WRITER}; sleep 20`,
      {},
      {},
      { signal: controller.signal, progress() {} },
    );
    await vi.waitUntil(() => existsSync(join(root, 'heartbeat')), { timeout: 10_000 });
    controller.abort(new Error('stop'));
    await expect(result).rejects.toThrow('stop');
    await expectStopped();
  });

  it.each(['exit', 'SIGTERM', 'SIGHUP'] as const)(
    'kills the process group when the server ends by %s',
    async (exitCause) => {
      const script = `import { shExec } from '${new URL('../../dist/index.js', import.meta.url)}';
      process.stdin.on('end', () => process.exit()).resume();
      await shExec({ root: '.', allowExec: '*' }).run({ command: process.argv[1] });`;
      const host = spawn(
        process.execPath,
        ['--input-type=module', '-e', script, `${BACKGROUND_WRITER}; sleep 20`],
        {
          cwd: root,
        },
      );
      await vi.waitUntil(() => existsSync(join(root, 'heartbeat')), { timeout: 10_000 });
      if (exitCause === 'exit') host.stdin.end();
      else host.kill(exitCause);
      await once(host, 'exit');
      await expectStopped();
    },
  );

  it('kills background processes when the command exits, and reports it', async () => {
    expect(await runCommand(`${BACKGROUND_WRITER}; echo done`)).toMatch(
      /^done\n+\[background processes were killed.*\]$/,
    );
    await expectStopped();
  });
});

describe('variables', () => {
  it('exposes system and allowed variables, and never MCPKIT_*', async () => {
    for (const name of ['API_KEY', 'ALLOWED', 'MCPKIT_TOKEN']) vi.stubEnv(name, `${name}-value`);
    const allowEnv = ['ALLOWED', 'MCPKIT_TOKEN'];
    const getVariable = async (name: string) => envGet({ root, allowEnv }).run({ name }, NO_CONTEXT);
    expect(await getVariable('ALLOWED')).toBe('ALLOWED-value');
    expect(await getVariable('PATH')).toBe(process.env.PATH);
    expect(await getRefusalMessage(getVariable('API_KEY'))).toContain('--allow-env (allowEnv)');
    expect(await getRefusalMessage(getVariable('MCPKIT_TOKEN'))).toContain('no option exposes them');
    expect((await runCommand('env', { allowEnv })).match(/\w+-value/g)).toEqual(['ALLOWED-value']);
  });
});

describe('time_now and sys_info', () => {
  it('formats the time in a zone', async () => {
    const date = new Date('2026-03-01T18:30:05Z');
    expect(describeTime(date, 'Asia/Kolkata')).toBe('2026-03-02T00:00:05+05:30 (Monday, Asia/Kolkata)');
    expect(describeTime(date, 'UTC')).toBe('2026-03-01T18:30:05+00:00 (Sunday, UTC)');
    const getInvalidZoneTime = async () => timeNow({ root }).run({ timezone: 'Mars' }, NO_CONTEXT);
    expect(await getRefusalMessage(getInvalidZoneTime())).toContain('unknown timezone');
  });

  it('discloses no host name or path', async () => {
    const info = (await sysInfo({ root }).run({}, NO_CONTEXT)) as object;
    expect(info).toMatchObject({ platform: process.platform });
    for (const secret of [hostname(), homedir(), root]) expect(Object.values(info)).not.toContain(secret);
  });
});
