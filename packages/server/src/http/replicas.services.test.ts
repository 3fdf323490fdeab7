import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { getFreePort, startNginx, startProgram, startRedis } from '../../../../test/services.ts';
import { connectToCluster, createEventLog, KINDS, suspendCall, TOKEN } from '../../test/replicas/cluster.ts';
import { testReplicas } from '../../test/replicas/replica-suite.ts';

const REPLICA = fileURLToPath(new URL('../../test/replicas/serve-replica.mjs', import.meta.url));

/** Three processes on one Redis, behind nginx. */
async function startCluster() {
  const eventLog = createEventLog();
  const redis = await startRedis();
  const ports = new Set();
  while (ports.size < 3) ports.add(await getFreePort());
  const replicas = await Promise.all(
    [...ports].map((port, index) =>
      startProgram(process.execPath, [REPLICA, `${index}`, eventLog.directory], port, {
        MCPKIT_HTTP: `${port}`,
        MCPKIT_TOKEN: TOKEN,
        MCPKIT_REDIS_URL: redis.url,
      }),
    ),
  );
  const origins = [...ports].map((port) => `http://127.0.0.1:${port}`);
  return { ...eventLog, redis, replicas, origins, origin: await startNginx([...ports]), fetch };
}

testReplicas(startCluster);

test.each(KINDS)('killing a replica loses only the %s calls that were open on it', async (kind) => {
  const cluster = await startCluster();
  const calls = [];
  // Until every replica has a call. Each call has its own client, since HTTP+SSE runs calls where the stream is.
  while (new Set(calls.map(({ replica }) => replica)).size < 3) {
    const id = `held${calls.length}`;
    const client = await connectToCluster(cluster, kind);
    const controller = new AbortController();
    const result = client.hold(id, { signal: controller.signal }).then(
      ({ content }) => content[0].text,
      () => 'lost',
    );
    await expect.poll(() => cluster.findReplicas('ran', id)).toHaveLength(1);
    calls.push({ ...client, id, controller, result, replica: cluster.findReplicas('ran', id)[0] });
    // Advances the round robin, which may otherwise bring each client's call to the same replica.
    if (calls.length >= 3) await fetch(`${cluster.origin}/health`);
    expect(calls.length).toBeLessThan(20);
  }
  await cluster.replicas[0].kill();
  for (const { id } of calls) cluster.releaseCall(id);

  for (const { id, replica, result, callText } of calls) {
    if (replica !== 0) expect(await result).toBe(`${replica}`);
    // An HTTP+SSE session is its stream; the other kinds continue with the same client.
    const next =
      kind === 'sse' && replica === 0 ? (await connectToCluster(cluster, kind)).callText : callText;
    expect(await next('ask', { id: `after-${id}` })).toBe('notes notes');
  }
  for (const { id, replica, controller, result } of calls) {
    controller.abort();
    expect(await result).toBe(replica === 0 ? 'lost' : `${replica}`);
    expect(cluster.findReplicas('ran', id)).toEqual([replica]);
  }
});

test('after its replica is killed, a suspended call is replayed only if its tool allows that', async () => {
  const cluster = await startCluster();
  const [origin, other] = cluster.origins;
  const retries = {
    plain: await suspendCall(origin, 'confirm', 'plain'),
    replayable: await suspendCall(origin, 'confirm_replayable', 'replayable'),
    running: await suspendCall(origin, 'confirm_replayable', 'running'),
  };
  const running = (await retries.running(other)).readEvents();
  await running.waitForText('notifications/progress');
  await cluster.replicas[0].kill();
  await running.waitForText('may or may not have completed');

  cluster.releaseCall('replayable');
  expect((await (await retries.plain(other)).json()).result.content[0].text).toContain('not run again');
  await (await retries.replayable(other)).readEvents().waitForText('"text":"1"');
  expect(Object.keys(retries).map((id) => cluster.findReplicas('ran', id))).toEqual([[0], [0, 1], [0]]);
});

test('no call runs twice when a replica is killed under load', async () => {
  const cluster = await startCluster();
  const clients = [];
  for (const kind of [...KINDS, ...KINDS]) clients.push(await connectToCluster(cluster, kind));
  const results = new Map();
  let killed;
  async function callRepeatedly({ client }, index) {
    for (let callIndex = 0, failureCount = 0; callIndex < 60 && failureCount < 2; callIndex++) {
      const id = `call${index}-${callIndex}`;
      const call = client.callTool({ name: 'get_replica', arguments: { id } }, { timeout: 3000 });
      if (results.size >= 60) killed ??= cluster.replicas[1].kill();
      results.set(
        id,
        await call.then(
          ({ content }) => Number(content[0].text),
          () => void failureCount++,
        ),
      );
    }
  }
  await Promise.all(clients.map(callRepeatedly));
  await killed;
  for (const [id, replica] of results) {
    const replicaIndexes = cluster.findReplicas('ran', id);
    expect(replica === undefined ? [[], [1]] : [[replica]]).toContainEqual(replicaIndexes);
  }
  for (const index of [0, 1, 3, 4]) expect(results.get(`call${index}-59`)).toBeOneOf([0, 2]);
});

test('a handshake-era client is still notified of changes when the replica with its stream is killed', async () => {
  const cluster = await startCluster();
  let streamCount = 0;
  const { subscribe, notifications, callText } = await connectToCluster(cluster, 'streamable', (url, init) =>
    fetch(init.method === 'GET' && streamCount++ === 0 ? `${cluster.origins[0]}/mcp` : url, init),
  );
  await subscribe('notes://1');
  await expect.poll(() => callText('change_tools').then(() => notifications)).toContain('tools');
  await cluster.replicas[0].kill();
  await callText('update_resource', { uri: 'notes://1' });
  await expect.poll(() => notifications).toContain('notes://1');
  expect(streamCount).toBeGreaterThan(1);
});

test('replicas recover without a restart when Redis stops and restarts empty', async () => {
  const cluster = await startCluster();
  const [statelessClient, ...sessionClients] = await Promise.all(
    KINDS.map((kind) => connectToCluster(cluster, kind)),
  );
  await statelessClient.subscribe('notes://1');
  const heldCall = sessionClients[0].hold('held');
  await expect.poll(() => cluster.findReplicas('ran', 'held')).toHaveLength(1);

  const retryOn = await suspendCall(cluster.origins[0], 'confirm', 'suspended');
  cluster.releaseCall('suspended');

  await cluster.redis.kill();
  expect(await statelessClient.callText('get_replica', { id: 'during-outage' })).toMatch(/^[012]$/);
  expect((await (await retryOn(cluster.origins[1])).json()).error.message).toContain('cannot be reached');
  await (await retryOn(cluster.origins[0])).readEvents().waitForText('"text":"0"');
  for (const { callText } of [...sessionClients, ...sessionClients])
    await expect(callText('get_replica', { id: 'rejected' })).rejects.toThrow('session store is unavailable');
  cluster.releaseCall('held');
  expect((await heldCall).isError).toBeFalsy();

  await startRedis(cluster.redis.port);
  for (const { output } of cluster.replicas) {
    const getStatusLines = () =>
      output()
        .trim()
        .split('\n')
        .filter((line) => !line.includes('is listening'));
    await expect
      .poll(getStatusLines)
      .toEqual([expect.stringContaining('is unavailable'), expect.stringContaining('is available again')]);
  }
  // It may have missed a change, so it gets list_changed.
  await expect.poll(() => statelessClient.notifications).toContain('tools');
  for (const { callText } of sessionClients)
    await expect(callText('get_replica', { id: 'rejected' })).rejects.toThrow('Session not found');
  for (const kind of KINDS) {
    const { callText, subscribe, notifications } = await connectToCluster(cluster, kind);
    await subscribe('notes://1');
    expect(await callText('ask', { id: kind })).toBe('notes notes');
    await callText('update_resource', { uri: 'notes://1' });
    await expect.poll(() => notifications).toContain('notes://1');
  }
  await expect.poll(() => statelessClient.notifications).toContain('notes://1');
  expect(cluster.findReplicas('ran', 'rejected')).toEqual([]);
});

test('a replica that receives SIGTERM finishes its call and exits', async () => {
  const cluster = await startCluster();
  const heldCall = (await connectToCluster(cluster, 'streamable')).hold('held');
  await expect.poll(() => cluster.findReplicas('ran', 'held')).toHaveLength(1);
  const [index] = cluster.findReplicas('ran', 'held');
  const stopped = cluster.replicas[index].kill('SIGTERM');
  await expect
    .poll(() =>
      fetch(`${cluster.origins[index]}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(false);
  cluster.releaseCall('held');
  expect((await heldCall).content[0].text).toBe(`${index}`);
  await stopped;
  expect(cluster.replicas[index].child.exitCode).toBe(0);
});
