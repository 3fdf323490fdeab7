import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkCall } from '@mcpkit/schema';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { createDecisionGrammar } from '../src/constrained/grammar.ts';
import { convertToGbnf } from '../src/embedded/gbnf.ts';
import { createEmbeddedProvider } from '../src/embedded/index.ts';
import { loadRuntime, RUNTIME_GPU } from '../src/embedded/runtime.ts';
import { createRandomModel, createScriptedModel, TRIGGER } from './models/tiny-model.ts';
import { ADD, createRequest, getCalls, getTexts, PROBLEMATIC_TOOLS } from './requests.ts';

vi.setConfig({ testTimeout: 300_000 });

const cacheDirectory = mkdtempSync(join(tmpdir(), 'mcpkit-'));
vi.stubEnv('XDG_CACHE_HOME', cacheDirectory);
afterAll(() => rmSync(cacheDirectory, { recursive: true, force: true }));

const CHECK_MARK = Buffer.from('✓');
const SCRIPTED_MODEL = createScriptedModel(
  [JSON.stringify({ tool: ADD.name, arguments: { a: 2, b: 40 } })],
  // The check mark is split between two tokens.
  ['{"reply":"', 'It is ', [0x34, 0x32, CHECK_MARK[0]], CHECK_MARK.subarray(1), '"}'],
);
const createReplyRequest = (overrides) =>
  createRequest({ messages: [{ role: 'user', text: TRIGGER }], ...overrides });
const collectEvents = (provider, request) => Array.fromAsync(provider.generate(request));

function createProvider(content, options = {}) {
  const model = join(createTemporaryDirectory({ 'tiny.gguf': content }), 'tiny.gguf');
  const provider = createEmbeddedProvider({ model, ...options });
  onTestFinished(() => provider.close());
  return provider;
}

test('a cancelled install leaves nothing, and concurrent installs leave one build', async () => {
  const signal = AbortSignal.timeout(300);
  await expect(loadRuntime({ signal })).rejects.toMatchObject({ name: 'TimeoutError' });
  expect(readdirSync(join(cacheDirectory, 'mcpkit'))).toEqual([]);

  await Promise.all([loadRuntime({}), loadRuntime({})]);
  const names = readdirSync(join(cacheDirectory, 'mcpkit'));
  expect(names).toEqual([`node-llama-cpp-3.22.3-${process.platform}-${process.arch}`]);
  expect(readdirSync(join(cacheDirectory, 'mcpkit', names[0], 'node_modules/@node-llama-cpp'))).toHaveLength(
    1,
  );
});

test('concurrent requests get a call and a streamed reply, and a closed model loads again', async () => {
  const provider = createProvider(SCRIPTED_MODEL);
  const [callEvents, replyEvents] = await Promise.all([
    collectEvents(provider, createRequest({ tools: [ADD, ...PROBLEMATIC_TOOLS] })),
    collectEvents(provider, createReplyRequest()),
  ]);
  expect(getCalls(callEvents)).toEqual([{ type: 'tool-call', name: 'math.add', arguments: { a: 2, b: 40 } }]);
  expect(getTexts(replyEvents).filter(Boolean)).toEqual(['It is ', '42✓']);
  const { usage } = replyEvents.find(({ type }) => type === 'usage');
  expect(usage.inputTokens).toBeGreaterThan(100);
  expect(usage.outputTokens).toBe(5);
  await provider.close();
  expect(getTexts(await collectEvents(provider, createReplyRequest())).join('')).toBe('It is 42✓');
});

test('a request is cancelled, and the next one works', async () => {
  const provider = createProvider(SCRIPTED_MODEL);
  const controller = new AbortController();
  const events = provider.generate(createReplyRequest({ signal: controller.signal }));
  expect((await events.next()).value).toEqual({ type: 'text', text: 'It is ' });
  controller.abort(new Error('cancelled'));
  await expect(events.next()).rejects.toThrow(/^cancelled$/);
  expect(getCalls(await collectEvents(provider, createRequest()))).toHaveLength(1);
});

test('the token limits and a truncated file are reported', async () => {
  await expect(
    collectEvents(createProvider(SCRIPTED_MODEL, { contextTokens: 256 }), createRequest()),
  ).rejects.toMatchObject({ code: 'overflow' });
  await expect(
    collectEvents(createProvider(SCRIPTED_MODEL, { maxTokens: 2 }), createReplyRequest()),
  ).rejects.toThrow('output token limit (maxTokens: 2)');
  await expect(createProvider(SCRIPTED_MODEL.subarray(0, 20_000)).check()).rejects.toThrow(
    /^Cannot load .*corrupted or incomplete.*Check that the file is complete/s,
  );
});

test('the grammar constrains a random model to a valid call', async () => {
  const properties = {
    unit: { enum: ['cm', 'inch'] },
    exact: { type: 'boolean' },
    label: { type: 'string' },
  };
  const tool = {
    name: 'cut',
    inputSchema: { type: 'object', properties, required: Object.keys(properties) },
  };
  // A quote ends a string before the token limit, and "t" starts "tool" rather than "reply".
  const provider = createProvider(createRandomModel(1, 't"'));
  const [call] = getCalls(await collectEvents(provider, createRequest({ tools: [tool] })));
  expect(Object.keys(call.arguments)).toEqual(['unit', 'exact', 'label']);
  expect(checkCall(tool, call.arguments)).toEqual(call.arguments);
});

test("llama.cpp's parser accepts the calls that the schema allows, and no others", async () => {
  const runtime = await loadRuntime({});
  await using llama = await runtime.getLlama({ gpu: RUNTIME_GPU, build: 'never', skipDownload: true });
  const properties = {
    a: { type: 'integer' },
    é: { enum: ['x', 1] },
    c: { type: 'array', items: { type: 'null' } },
  };
  const tools = [
    { name: 'optional', inputSchema: { type: 'object', properties } },
    { name: 'required', inputSchema: { type: 'object', properties, required: ['c'] } },
  ];
  const grammar = await llama.createGrammar({ grammar: convertToGbnf(createDecisionGrammar(tools)) });
  const isAccepted = (tool, args) => grammar._testText(JSON.stringify({ tool, arguments: args }));
  for (const args of [{}, { a: -1 }, { é: 1 }, { a: 0, c: [null, null] }, { a: 1, é: 'x', c: [] }])
    expect(isAccepted('optional', args), JSON.stringify(args)).toBe(true);
  for (const args of [{ a: 1.5 }, { é: 'y' }, { c: [1] }, { d: 1 }])
    expect(isAccepted('optional', args), JSON.stringify(args)).toBe(false);
  expect([{ c: [] }, { c: [], é: 1 }, { a: 1 }].map((args) => isAccepted('required', args))).toEqual([
    true,
    true,
    false,
  ]);
  expect(['a\n"✓"', ''].map((reply) => grammar._testText(JSON.stringify({ reply })))).toEqual([true, false]);
});
