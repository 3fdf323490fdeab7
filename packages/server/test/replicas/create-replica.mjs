import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer, resource, tool } from '@mcpkit/server';

/** One replica. Its tools append to an event log that outlives it. A held call waits for a file named after its id. */
export function createReplica(replicaIndex, directory) {
  const recordEvent = (event, id) =>
    appendFileSync(join(directory, 'events'), `${event} ${id} ${replicaIndex}\n`);
  const form = { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] };
  const server = createServer({
    name: 'replicated',
    resources: [resource('note', 'A note', 'notes://{id}', () => 'a note')],
    tools: [
      tool('get_replica', 'Returns the index of its replica', { id: 'string' }, ({ id }) => {
        recordEvent('ran', id);
        return replicaIndex;
      }),
      tool('hold', 'Waits to be released', { id: 'string' }, async ({ id }, { signal, progress }) => {
        recordEvent('ran', id);
        signal.addEventListener('abort', () => recordEvent('cancelled', id));
        progress(1);
        while (!existsSync(join(directory, id)) && !signal.aborted) await sleep(10);
        progress(2);
        return replicaIndex;
      }),
      tool('ask', 'Asks twice', { id: 'string' }, async ({ id }, { elicit }) => {
        recordEvent('ran', id);
        const first = await elicit({ message: 'First?', requestedSchema: form });
        const second = await elicit({ message: 'Second?', requestedSchema: form });
        return `${first.content.name} ${second.content.name}`;
      }),
      ...[false, true].map((replayable) =>
        tool(
          replayable ? 'confirm_replayable' : 'confirm',
          'Asks, then waits to be released',
          { id: 'string' },
          async ({ id }, { elicit, signal, progress }) => {
            recordEvent('ran', id);
            await elicit('Continue?');
            recordEvent('resumed', id);
            signal.addEventListener('abort', () => recordEvent('cancelled', id));
            progress(1);
            while (!existsSync(join(directory, id)) && !signal.aborted) await sleep(10);
            return replicaIndex;
          },
          { replayable },
        ),
      ),
      tool(
        'update_resource',
        'Changes a resource',
        { uri: 'string' },
        ({ uri }) => server.resourceUpdated(uri) ?? 'done',
      ),
      tool('change_tools', 'Changes the tools', {}, () => server.listChanged('tools') ?? 'done'),
    ],
  });
  return server;
}
