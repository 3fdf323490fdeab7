import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { BASIC_SERVER, runCli } from '../../test/run-cli.ts';

const STREAMS = {
  '/chat/completions': [{ choices: [{ index: 0, delta: { content: 'Hi' }, finish_reason: 'stop' }] }],
  '/v1/messages': [
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Hi' } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' } },
    { type: 'message_stop' },
  ],
};

test.for([
  ['openai', '/chat/completions'],
  ['anthropic', '/v1/messages'],
])("-p %s requires a model, and sends the server's instructions to --base-url", async ([provider, path]) => {
  const requests = [];
  const server = createServer(async (request, response) => {
    const events = STREAMS[request.url];
    if (!events) return response.writeHead(404).end();
    const body = await json(request);
    requests.push([request.url, body.model, JSON.stringify(body).includes('Call add for sums.')]);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const args = ['ask', 'Hello', '-s', BASIC_SERVER, '-p', provider, '--base-url', url];
  const env = { OPENAI_API_KEY: 'test', ANTHROPIC_API_KEY: 'test' };
  expect(await runCli(args, { env })).toMatchObject({ code: 2, stderr: expect.stringContaining('--model') });
  expect(await runCli([...args, '-m', 'tiny'], { env })).toMatchObject({ code: 0, stdout: 'Hi\n' });
  expect(requests).toEqual([[path, 'tiny', true]]);
});
