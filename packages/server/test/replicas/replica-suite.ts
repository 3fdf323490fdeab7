import { expect, test } from 'vitest';
import { connectToCluster, KINDS, suspendCall, TOKEN } from './cluster.ts';

const CALL_IDS = ['a', 'b', 'c'];

/** Tests three replicas on any store. A cluster has `origin`, `fetch`, `origins` and an event log. */
export function testReplicas(startCluster) {
  test.each(KINDS)('a %s client has each of its calls run once', async (kind) => {
    const cluster = await startCluster();
    const { callText } = await connectToCluster(cluster, kind);
    const ids = Array.from({ length: 12 }, (_, index) => `call${index}`);
    const replicas = await Promise.all(ids.map((id) => callText('get_replica', { id })));
    expect(ids.map((id) => cluster.findReplicas('ran', id))).toEqual(
      replicas.map((replica) => [Number(replica)]),
    );
    // An HTTP+SSE call runs where its stream is, wherever it was posted.
    expect(new Set(replicas).size).toBe(kind === 'sse' ? 1 : 3);
  });

  test.each(KINDS)('a %s client responds to input requests through any replica', async (kind) => {
    const cluster = await startCluster();
    const { callText } = await connectToCluster(cluster, kind);
    expect(await callText('ask', { id: 'alone' })).toBe('notes notes');
    const results = await Promise.all(CALL_IDS.map((id) => callText('ask', { id })));
    expect(results).toEqual(CALL_IDS.map(() => 'notes notes'));
    for (const id of ['alone', ...CALL_IDS]) expect(cluster.findReplicas('ran', id)).toHaveLength(1);
  });

  test.each(KINDS)('a %s client cancels its own call, and no other', async (kind) => {
    const cluster = await startCluster();
    const [client, otherClient] = [
      await connectToCluster(cluster, kind),
      await connectToCluster(cluster, kind),
    ];
    // It has the same request id as the first to be cancelled.
    const unaffectedCall = otherClient.hold('unaffected');
    for (const id of CALL_IDS) {
      const controller = new AbortController();
      const heldCall = expect(client.hold(id, { signal: controller.signal })).rejects.toThrow(/aborted/);
      await expect.poll(() => cluster.findReplicas('ran', id)).toHaveLength(1);
      controller.abort();
      await heldCall;
      await expect.poll(() => cluster.findReplicas('cancelled', id)).toEqual(cluster.findReplicas('ran', id));
    }
    cluster.releaseCall('unaffected');
    expect((await unaffectedCall).isError).toBeFalsy();
    expect(cluster.findReplicas('cancelled', 'unaffected')).toEqual([]);
  });

  test.each(KINDS)('a %s client is notified once of a change on each replica', async (kind) => {
    const cluster = await startCluster();
    const { subscribe, notifications } = await connectToCluster(cluster, kind);
    await subscribe('notes://1');
    const expected = [];
    for (const origin of cluster.origins) {
      const { callText } = await connectToCluster({ origin, fetch }, 'modern');
      await callText('update_resource', { uri: 'notes://2' });
      await callText('update_resource', { uri: 'notes://1' });
      await callText('change_tools');
      expected.push('notes://1', 'tools');
      await expect.poll(() => notifications).toEqual(expected);
    }
  });

  test('a retry on another replica resumes the suspended call, with its progress', async () => {
    const cluster = await startCluster();
    const retryOn = await suspendCall(cluster.origins[0], 'confirm', 'call');
    const stream = (await retryOn(cluster.origins[1])).readEvents();
    await stream.waitForText('notifications/progress');
    cluster.releaseCall('call');
    await stream.ended;
    expect(stream.getMessages().at(-1).result.content[0].text).toBe('0');
    expect(cluster.findReplicas('ran', 'call')).toEqual([0]);
  });

  test('closing a relayed retry cancels the call on its replica', async () => {
    const cluster = await startCluster();
    const retryOn = await suspendCall(cluster.origins[0], 'confirm', 'call');
    (await retryOn(cluster.origins[1])).disconnect();
    await expect.poll(() => cluster.findReplicas('cancelled', 'call')).toEqual([0]);
  });

  test('a call whose connection broke is resumed on another replica', async () => {
    const cluster = await startCluster();
    const resumedFrom = [];
    const disconnect = new AbortController();
    const { hold } = await connectToCluster(cluster, 'streamable', (url, init) => {
      if (init.body?.includes('"hold"'))
        return fetch(`${cluster.origins[0]}/mcp`, { ...init, signal: disconnect.signal });
      const lastEventId = new Headers(init.headers).get('last-event-id');
      if (!lastEventId) return cluster.fetch(url, init);
      resumedFrom.push(lastEventId);
      return fetch(`${cluster.origins[1]}/mcp`, init).finally(() => cluster.releaseCall('call'));
    });
    const progressValues = [];
    const heldCall = hold('call', { onprogress: ({ progress }) => progressValues.push(progress) });
    await expect.poll(() => progressValues).toEqual([1]);
    disconnect.abort(new TypeError('terminated'));
    expect((await heldCall).content[0].text).toBe('0');
    expect([progressValues, resumedFrom.length, cluster.findReplicas('ran', 'call')]).toEqual([
      [1, 2],
      1,
      [0],
    ]);
  });

  test('a session that is ended on one replica is ended on all', async () => {
    const cluster = await startCluster();
    const { transport, hold } = await connectToCluster(cluster, 'streamable');
    const headers = { authorization: `Bearer ${TOKEN}`, 'mcp-session-id': transport.sessionId };
    hold('call').catch(() => {});
    await expect.poll(() => cluster.findReplicas('ran', 'call')).toHaveLength(1);
    const [replicaIndex] = cluster.findReplicas('ran', 'call');
    const deleteSession = (origin) =>
      fetch(`${origin}/mcp`, { method: 'DELETE', headers }).then(({ status }) => status);
    expect(await deleteSession(cluster.origins[(replicaIndex + 1) % 3])).toBe(204);
    await expect.poll(() => cluster.findReplicas('cancelled', 'call')).toEqual([replicaIndex]);
    expect(await Promise.all(cluster.origins.map(deleteSession))).toEqual([404, 404, 404]);
  });
}
