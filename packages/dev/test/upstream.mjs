import { once } from 'node:events';
import { createServer, prompt, resource, serve, tool } from '@mcpkit/server';

function crash() {
  console.error('the password is swordfish');
  process.kill(process.pid, 'SIGKILL');
}

if (process.argv.includes('--crash-on-start')) crash();

let cancellationCount = 0;
const server = createServer({
  name: 'upstream',
  instructions: 'Be brief.',
  resources: [
    resource('note', 'A note', 'note://{id}', ({ id }) => (id === 'crash' ? crash() : `note ${id}`)),
  ],
  prompts: [prompt('hi', 'Greet', { who: 'string' }, ({ who }) => (who === 'crash' ? crash() : `Hi ${who}`))],
  tools: [
    tool('pid', 'This process', {}, () => process.pid),
    tool('crash', 'Kill this process', {}, crash),
    tool('wait', 'Report progress, and wait', {}, async (_, { signal, progress }) => {
      progress(1, 2, 'half');
      await once(signal, 'abort');
      cancellationCount++;
    }),
    tool('cancelled', 'Count cancellations', {}, () => cancellationCount),
    tool('add_tool', 'Add a tool', {}, () => server.addTool(tool('added', 'New', {}, () => {}))),
  ],
});
await serve(server);
