import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { checkCall } from '@mcpkit/schema';
import { expect, test, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { anthropic, ollama, openai } from '../src/index.ts';
import { toSafeName } from '../src/providers/native-tools.ts';
import { createCallMarkup, startLlamaCpp, startOllama } from './models/servers.ts';
import { createRandomModel, createScriptedModel, TRIGGER } from './models/tiny-model.ts';
import { ADD, createRequest, getCalls, getTexts, PROBLEMATIC_TOOLS } from './requests.ts';

vi.setConfig({ testTimeout: 180_000 });

const SUM = { a: 2, b: 40 };
const ANSWER = ['It is ', 'forty-', 'two ✓'];
const OVERSIZED_REQUEST = createRequest({ messages: [{ role: 'user', text: 'word '.repeat(4000) }] });
const createNativeAddModel = () => createScriptedModel(createCallMarkup(toSafeName(ADD.name), SUM), ANSWER);
const formatDecision = (tool, args) => [JSON.stringify({ tool, arguments: args })];
const formatReply = (pieces) => ['{"reply":"', ...pieces, '"}'];

/** Expects a call, although `PROBLEMATIC_TOOLS` are offered too, and a streamed answer after its result. */
async function expectRoundTrip(provider) {
  await provider.check();
  const firstRequest = createRequest({
    tools: [ADD, ...PROBLEMATIC_TOOLS],
    messages: [{ role: 'user', text: 'Add 2 and 40.' }],
  });
  const events = await Array.fromAsync(provider.generate(firstRequest));
  expect(getCalls(events)).toMatchObject([{ name: ADD.name, arguments: SUM }]);
  const { usage } = events.find((event) => event.type === 'usage');
  expect(usage.inputTokens).toBeGreaterThan(100);
  expect(usage.outputTokens).toBeGreaterThan(0);

  const [{ id = 'one' }] = getCalls(events);
  const messages = [
    ...firstRequest.messages,
    { role: 'assistant', text: '', calls: [{ id, name: ADD.name, arguments: SUM }] },
    { role: 'tool', callId: id, name: ADD.name, text: `42 ${TRIGGER}`, isError: false },
  ];
  for (const toolChoice of ['auto', 'none']) {
    const texts = getTexts(
      await Array.fromAsync(provider.generate({ ...firstRequest, messages, toolChoice })),
    );
    expect(texts.join('')).toBe(ANSWER.join(''));
    expect(texts.length).toBeGreaterThan(1);
  }
}

test("Ollama's native API: a round trip, overflow and a missing model", async () => {
  const baseUrl = await startOllama({
    tiny: createScriptedModel(formatDecision(ADD.name, SUM), formatReply(ANSWER)),
  });
  const provider = ollama({ baseUrl, model: 'tiny' });
  await expectRoundTrip(provider);
  await expect(Array.fromAsync(provider.generate(OVERSIZED_REQUEST))).rejects.toMatchObject({
    code: 'overflow',
  });
  await expect(ollama({ baseUrl, model: 'gone' }).check()).rejects.toThrow('ollama pull gone');
});

test("Ollama's grammar constrains a random model to valid calls, and its logprobs identify a guess", async () => {
  const properties = {
    unit: { enum: ['cm', 'inch'] },
    exact: { type: 'boolean' },
    label: { type: 'string' },
    box: { type: 'object', properties: { side: { enum: [1, 2, 3] } }, required: ['side'] },
  };
  const inputSchema = { type: 'object', properties, required: Object.keys(properties) };
  const tools = ['measure', 'cut'].map((name) => ({ name, inputSchema }));
  // A quote ends a string before the token limit, and "t" starts "tool" rather than "reply".
  const models = { one: createRandomModel(1, 't"'), two: createRandomModel(2, 't"') };
  const baseUrl = await startOllama(models);
  // Only the first step of a request is scored.
  const messagesWithResult = [
    { role: 'user', text: 'hi' },
    { role: 'assistant', text: '', calls: [{ id: 'one', name: 'cut', arguments: {} }] },
    { role: 'tool', callId: 'one', name: 'cut', text: 'ok', isError: false },
  ];
  for (const model of Object.keys(models)) {
    const generateCalls = async (messages) =>
      getCalls(
        await Array.fromAsync(ollama({ baseUrl, model }).generate(createRequest({ tools, messages }))),
      );
    expect(await generateCalls(messagesWithResult.slice(0, 1))).toEqual([]);
    const calls = await generateCalls(messagesWithResult);
    expect(calls).toHaveLength(1);
    const [{ name, arguments: args }] = calls;
    expect(
      checkCall(
        tools.find((tool) => tool.name === name),
        args,
      ),
    ).toEqual(args);
  }
});

test("Ollama's OpenAI and Anthropic APIs: a round trip and a missing model", async () => {
  const url = await startOllama({ tiny: createNativeAddModel() });
  for (const [create, baseUrl] of [
    [openai, `${url}/v1`],
    [anthropic, url],
  ]) {
    await expectRoundTrip(create({ baseUrl, apiKey: '' }));
    await create({ baseUrl, apiKey: '', model: 'tiny' }).check();
    const missing = create({ baseUrl, apiKey: '', model: 'gone' });
    await expect(missing.check()).rejects.toMatchObject({ code: 'not-found' });
    await expect(Array.fromAsync(missing.generate(createRequest()))).rejects.toMatchObject({
      code: 'not-found',
    });
  }
});

test("llama.cpp's OpenAI and Anthropic APIs: a round trip, overflow, a truncated call and a wrong key", async () => {
  const apiKey = 'the-right-key';
  const url = await startLlamaCpp(createNativeAddModel(), ['--api-key', apiKey]);
  for (const [create, baseUrl] of [
    [openai, `${url}/v1`],
    [anthropic, url],
  ]) {
    const provider = create({ baseUrl, apiKey });
    await expectRoundTrip(provider);
    expect(provider.model).toBe('tiny');
    await create({ baseUrl, apiKey, model: 'tiny' }).check();
    const generate = (options, request = createRequest()) =>
      Array.fromAsync(create({ baseUrl, apiKey, ...options }).generate(request));
    await expect(generate({}, OVERSIZED_REQUEST)).rejects.toMatchObject({ code: 'overflow' });
    await expect(generate({ maxTokens: 3 })).rejects.toThrow('output token limit (maxTokens: 3)');
    await expect(generate({ apiKey: 'the-wrong-key' })).rejects.toMatchObject({ code: 'unauthorized' });
  }
});

const READ_CALL = ['fs_read', { path: 'notes.txt' }];
const NOTES_ANSWER = ['The notes say ', 'to buy milk.'];
const createNativeReadModel = () => createScriptedModel(createCallMarkup(...READ_CALL), NOTES_ANSWER);

test.each([
  [
    'ollama',
    () => startOllama({ tiny: createScriptedModel(formatDecision(...READ_CALL), formatReply(NOTES_ANSWER)) }),
  ],
  ['openai', () => startLlamaCpp(createNativeReadModel())],
  ['anthropic', () => startOllama({ tiny: createNativeReadModel() })],
])('mcpkit ask passes a file from the stock server to the model, through %s', async (provider, start) => {
  const url = await start();
  // The model generates its answer only if this text is in its prompt.
  const cwd = createTemporaryDirectory({ 'notes.txt': `${TRIGGER} Buy milk.\n` });
  const cli = join(import.meta.dirname, '../../../apps/cli/dist/main.cjs');
  const env = {
    HOME: createTemporaryDirectory(),
    OLLAMA_HOST: url,
    OPENAI_BASE_URL: `${url}/v1`,
    ANTHROPIC_BASE_URL: url,
  };
  const args = [cli, 'ask', '-y', 'What is in notes.txt?', '-p', provider, '-m', 'tiny'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, env, timeout: 120_000 });
  expect(stdout.trim()).toBe(NOTES_ANSWER.join(''));
});
