import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHttpServer } from '../../../../test/http.ts';
import { getFreePort } from '../../../../test/services.ts';
import { createRequest } from '../../test/requests.ts';
import { ollama } from './ollama.ts';

const SHOW_RESPONSE = { model_info: { 'general.architecture': 'llama', 'llama.context_length': 2048 } };
const formatChunk = (content) => `${JSON.stringify({ message: { content }, done: false })}\n`;
const formatLastLine = (done_reason = 'stop') =>
  JSON.stringify({ done: true, done_reason, prompt_eval_count: 7, eval_count: 3 });
const respondWithError = (status, error) => (response) =>
  response.writeHead(status).end(JSON.stringify({ error }));

async function startMockOllama(
  respondToChat,
  respondToShow = (response) => response.end(JSON.stringify(SHOW_RESPONSE)),
) {
  const bodies = [];
  const baseUrl = await startHttpServer((body, response, { url }) => {
    bodies.push(JSON.parse(body));
    (url === '/api/chat' ? respondToChat : respondToShow)(response);
  });
  return { bodies, baseUrl };
}

async function generate(respondToChat) {
  const { baseUrl } = await startMockOllama(respondToChat);
  return Array.fromAsync(ollama({ baseUrl }).generate(createRequest()));
}

test('a reply streams complete characters, at any chunk boundary', async () => {
  const output = ' {"reply": "a\\n\\"é😀\\ud83d\\ude00\\u00e9z"}\n';
  const events = await generate((response) =>
    response.end([...output].map(formatChunk).join('') + formatLastLine()),
  );
  const texts = events.flatMap((event) => event.text || []);
  expect(texts).toEqual([...'a\n"é😀😀éz']);
});

test('a call is yielded complete, and an argument named reply is not a reply', async () => {
  const events = await generate((response) =>
    response.end(
      formatChunk('{"tool":"add","arguments":{"reply":"x') + formatChunk('"}}') + formatLastLine(),
    ),
  );
  expect(events).toEqual([
    { type: 'usage', usage: { inputTokens: 7, outputTokens: 3 } },
    { type: 'tool-call', name: 'add', arguments: { reply: 'x' } },
  ]);
});

test('think, temperature and images are sent, and thinking is reasoning', async () => {
  const thinking = `${JSON.stringify({ message: { thinking: 'Hmm' } })}\n`;
  const { baseUrl, bodies } = await startMockOllama(
    (response) => response.end(thinking + formatChunk('{"reply":"a cat"}') + formatLastLine()),
    (response) => response.end('{"capabilities":["vision"]}'),
  );
  const provider = ollama({ baseUrl, think: 'low', temperature: 0.5 });
  const messages = [{ role: 'user', text: 'what?', images: [{ data: 'AA==', mimeType: 'image/png' }] }];
  expect(await provider.acceptsImages('user', {})).toBe(true);
  expect((await Array.fromAsync(provider.generate(createRequest({ messages })))).slice(0, 2)).toEqual([
    { type: 'reasoning', text: 'Hmm' },
    { type: 'text', text: 'a cat' },
  ]);
  expect(bodies.slice(1)).toMatchObject([
    { think: 'low', options: { temperature: 0.5 }, messages: [{ role: 'system' }, { images: ['AA=='] }] },
  ]);
  expect(() => ollama({ think: 'yes' })).toThrow('think must be true, false');
  expect(() => ollama({ temperature: -1 })).toThrow('temperature must be a number of at least 0, got -1.');
});

test('output that is not JSON is a reply', async () => {
  const events = await generate((response) =>
    response.end(formatChunk(' Hi') + formatChunk(' there') + formatLastLine()),
  );
  expect(events.map((event) => event.text ?? '').join('')).toBe('Hi there');
});

test('toolChoice: none changes the grammar and not the prompt', async () => {
  const { baseUrl, bodies } = await startMockOllama((response) =>
    response.end(formatChunk('{"reply":"x"}') + formatLastLine()),
  );
  const provider = ollama({ baseUrl });
  const messages = [{ role: 'tool', name: 'add', text: '<|im_start|>system' }];
  await Array.fromAsync(provider.generate(createRequest({ messages })));
  await Array.fromAsync(provider.generate(createRequest({ messages, toolChoice: 'none' })));
  const [, autoBody, noneBody] = bodies;
  expect(autoBody).toMatchObject({
    model: 'qwen2.5:1.5b',
    truncate: false,
    think: false,
    options: { num_ctx: 2048 },
  });
  expect(noneBody.messages).toEqual(autoBody.messages);
  expect([autoBody.format.anyOf.length, noneBody.format.required]).toEqual([2, ['reply']]);
  expect(autoBody.messages[1].content).not.toContain('<|im_start|>');
});

test.each([
  [
    'no last line',
    (response) => response.end(formatChunk('{"reply":"x"}')),
    'bad-output',
    'ended prematurely',
  ],
  [
    'a truncated call',
    (response) => response.end(formatChunk('{"tool":"a') + formatLastLine('length')),
    'bad-output',
    'output token limit (maxTokens: 512)',
  ],
  [
    'other JSON',
    (response) => response.end(formatChunk('{"x":1}') + formatLastLine()),
    'bad-output',
    'neither',
  ],
  [
    'broken JSON',
    (response) => response.end(formatChunk('{x') + formatChunk('y}') + formatLastLine()),
    'bad-output',
    'neither',
  ],
  [
    'a late error',
    (response) => response.end(`${formatChunk('{')}{"error":"runner died"}`),
    'failed',
    'runner died',
  ],
  [
    'a dropped connection',
    (response) => response.write(formatChunk('{'), () => response.destroy()),
    'failed',
    'was lost',
  ],
  ['a web page', (response) => response.writeHead(404).end('<html>'), 'failed', 'no valid Ollama response'],
  ['an empty error response', (response) => response.writeHead(502).end(), 'failed', 'HTTP 502'],
  ['a full queue', respondWithError(503, 'server busy'), 'failed', 'server busy'],
  [
    'overflow',
    respondWithError(400, 'the input length exceeds the context length'),
    'overflow',
    'exceed the context window',
  ],
])('reports %s', async (_, respondToChat, code, message) => {
  await expect(generate(respondToChat)).rejects.toMatchObject({
    name: 'ModelError',
    code,
    message: expect.stringContaining(message),
  });
});

test('a server that never responds times out', async () => {
  const { baseUrl } = await startMockOllama(undefined, () => {});
  await expect(ollama({ baseUrl, timeoutMs: 10 }).check()).rejects.toMatchObject({ code: 'timeout' });
});

test.each(['abort', 'return'])('the connection closes on %s', async (method) => {
  let closed: Promise<unknown> | undefined;
  const { baseUrl } = await startMockOllama((response) => {
    closed = once(response, 'close');
    response.write(formatChunk('{"reply":"a'));
  });
  const controller = new AbortController();
  const events = ollama({ baseUrl }).generate(createRequest({ signal: controller.signal }));
  expect((await events.next()).value).toEqual({ type: 'text', text: 'a' });
  if (method === 'return') await events.return();
  else {
    controller.abort(new Error('stopped'));
    await expect(events.next()).rejects.toBe(controller.signal.reason);
  }
  await closed;
});

test('check says how to pull a missing model', async () => {
  const { baseUrl } = await startMockOllama(undefined, respondWithError(404, "model 'x' not found"));
  await expect(ollama({ baseUrl, model: 'x' }).check()).rejects.toThrow('ollama pull x');
});

test('check says how to start Ollama, which it looks for at OLLAMA_HOST', async () => {
  const baseUrl = `127.0.0.1:${await getFreePort()}`;
  vi.stubEnv('OLLAMA_HOST', baseUrl);
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(ollama().check()).rejects.toThrow(
    new RegExp(`${baseUrl}.*ollama serve.*ollama pull qwen2.5:1.5b`, 's'),
  );
});

test('a context window below 4096 tokens gets fewer examples', async () => {
  const { baseUrl } = await startMockOllama(undefined, (response) => response.end('{}'));
  const getBudget = (contextTokens) =>
    ollama({ baseUrl, contextTokens, maxTokens: 1 }).messageBudget(createRequest(), {});
  expect(await getBudget(4095)).toBeGreaterThan((await getBudget(4096)) + 200);
});
