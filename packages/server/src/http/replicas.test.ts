import { onTestFinished } from 'vitest';
import { createEventLog, TOKEN } from '../../test/replicas/cluster.ts';
import { createReplica } from '../../test/replicas/create-replica.mjs';
import { testReplicas } from '../../test/replicas/replica-suite.ts';
import { memoryState } from '../shared-state.ts';
import { serveHttp } from './serve-http.ts';

testReplicas(async () => {
  const eventLog = createEventLog();
  const shared = memoryState();
  const origins = [];
  for (const index of [0, 1, 2]) {
    const httpServer = await serveHttp(createReplica(index, eventLog.directory), {
      port: 0,
      auth: TOKEN,
      shared,
    });
    onTestFinished(() => httpServer.close(0));
    origins.push(new URL(httpServer.url).origin);
  }
  let requestCount = 0;
  const fetchRoundRobin = (url, init) =>
    fetch(String(url).replace(origins[0], origins[requestCount++ % 3]), init);
  return { ...eventLog, origins, origin: origins[0], fetch: fetchRoundRobin };
});
