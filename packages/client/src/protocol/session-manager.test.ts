import { expect, test, vi } from 'vitest';
import { connectForTest, createEventLog, createMockTarget } from '../../test/helpers.ts';
import { ClientError, callText, connect } from '../index.ts';

test('a server that cannot run is reported with its exit code and the end of its stderr', async () => {
  const error = await connect(createMockTarget('failAtStart'), { timeoutMs: 0 }).catch((error) => error);
  expect(ClientError.is(error)).toBe(true);
  expect(error).toMatchObject({ code: 'unreachable', exitCode: 3 });
  expect(error.message).toMatch(/exited with code 3.*need FOO\\u0007$/s);
  expect(error.stderr).toMatch(/need FOO\\u0007$/);
  expect(error.summary).toMatch(/^The server \(.*\) exited with code 3\.$/);
  expect(error.message.length).toBeLessThan(2500);
});

test.each(['legacy', 'modern'])(
  'an exited %s server restarts once, and no call is sent again',
  async (era) => {
    const { flag, readEvents } = createEventLog();
    const connection = await connectForTest(createMockTarget(era, flag));
    const onChange = vi.fn();
    connection.on('toolsChanged', onChange);
    const firstPid = await callText(connection, 'pid');
    const failure = {
      reason: { code: 'unreachable', exitCode: 7, message: expect.stringContaining('fatal error') },
    };
    expect(
      await Promise.allSettled([connection.callTool('hang'), connection.callTool('crash')]),
    ).toMatchObject([failure, failure]);

    const [first, second] = await Promise.all([callText(connection, 'pid'), callText(connection, 'pid')]);
    expect(first).not.toBe(firstPid);
    expect(second).toBe(first);
    expect(readEvents()).toEqual(['start', 'crash', 'start']);
    expect(onChange).toHaveBeenCalledOnce();
  },
);

test('names the signal that ended a server', async () => {
  const connection = await connectForTest(createMockTarget());
  const pid = await callText(connection, 'pid');
  const call = connection.callTool('hang');
  process.kill(Number(pid), 'SIGKILL');
  await expect(call).rejects.toThrow('was ended by SIGKILL');
});

test('detects a server that closes its stdout and keeps running', async () => {
  const connection = await connectForTest(createMockTarget(), { timeoutMs: 0 });
  await expect(connection.callTool('closeStdout')).rejects.toThrow('closed its stdout');
  await connection.ping();
});

test('closing fails the calls in flight and later ones', async () => {
  const connection = await connectForTest(createMockTarget());
  const call = connection.callTool('hang').catch((error) => error);
  await connection.close();
  expect(await call).toMatchObject({ code: 'closed' });
  await expect(connection.listTools()).rejects.toMatchObject({ code: 'closed' });
});

test('closing during a restart leaves no server running', async () => {
  const { flag, readEvents } = createEventLog();
  const connection = await connectForTest(createMockTarget(flag));
  await connection.callTool('crash').catch(() => {});
  const call = connection.ping().catch((error) => error);
  await connection.close();
  expect(await call).toMatchObject({ code: 'closed' });
  const events = readEvents();
  expect(events.filter((event) => event === 'start').length - 1).toBe(
    events.filter((event) => event === 'end of input').length,
  );
});
