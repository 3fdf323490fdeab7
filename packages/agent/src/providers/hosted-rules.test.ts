import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { parseExactJson } from '@mcpkit/wire';
import { describe, expect, test } from 'vitest';
import { createChunk, respondWithEvents, respondWithJson, startMockApi } from '../../test/mock-api.ts';
import { createRequest, getTexts } from '../../test/requests.ts';
import {
  ARGUMENTS,
  createChatApi,
  respondAsAnthropic,
  respondAsOpenAi,
  startStrictApi,
} from '../../test/strict-apis.ts';
import { anthropic, createAgent, createAiSdkProvider, openai } from '../index.ts';

const createTool = (name, key = 'id', fields = {}) => ({
  name,
  inputSchema: { type: 'object', properties: { [key]: { type: 'integer' } }, required: [key] },
  ...fields,
});
const TEXT = { type: 'text', text: 'Found' };
const IMAGE = { type: 'image', mimeType: 'image/png', data: 'AAAA' };
const SIGNATURE = { google: { thought_signature: 'secret' } };

const createChat = (baseUrl, model = 'm') => openai({ baseUrl, apiKey: '', model });
const createResponses = (baseUrl) =>
  openai({ baseUrl, apiKey: '', model: 'gpt-5', api: 'responses', think: 'low', temperature: 1 });
const createClaude = (baseUrl) => anthropic({ baseUrl, apiKey: '', model: 'claude-opus-4-6', think: true });

async function startAgent(
  api,
  createProvider,
  { result = { content: [TEXT] }, tools = [createTool('db.get')], instructions } = {},
) {
  const { baseUrl, requests } = await startStrictApi(api);
  const sentArguments = [];
  const connection = {
    instructions,
    listTools: async () => tools,
    async callTool(_name, args) {
      sentArguments.push(JSON.stringify(args));
      return result;
    },
  };
  const create = (options) =>
    createAgent({ connection, provider: createProvider(baseUrl), confirm: false, ...options });
  return { agent: create(), create, requests, sentArguments };
}

/** Returns the events of a question, which must end with the model's answer. */
async function ask(agent, options) {
  const events = await Array.fromAsync(agent.stream('Go', options));
  expect(events.filter(({ type }) => type === 'error')).toEqual([]);
  expect(events.at(-1)).toMatchObject({ reason: 'answered', answer: 'Done' });
  return events;
}

const createDeepSeekApi = (reasoning_content) =>
  createChatApi({
    delta: [{ reasoning_content }],
    validate: (message) => assert.equal(message.reasoning_content, reasoning_content),
  });

test.each([
  ['OpenAI', respondAsOpenAi, createResponses, 'Hmm'],
  ['Anthropic', respondAsAnthropic, createClaude, 'Hmm'],
  [
    'createAiSdkProvider',
    respondAsAnthropic,
    (baseURL) => createAiSdkProvider(createAnthropic({ baseURL, apiKey: 'key' })('claude-opus-4-6')),
    'Hmm',
  ],
  ['DeepSeek', createDeepSeekApi('Hmm'), createChat, 'Hmm'],
  ['DeepSeek without reasoning', createDeepSeekApi(''), createChat, ''],
  [
    'Gemini',
    createChatApi({
      callFields: { extra_content: SIGNATURE },
      validate: ({ tool_calls }) => assert.deepEqual(tool_calls[0].extra_content, SIGNATURE),
    }),
    createChat,
    '',
  ],
  [
    'OpenRouter',
    createChatApi({
      delta: [
        { reasoning: 'Hm', reasoning_details: [{ type: 'reasoning.text', text: 'Hm' }] },
        { reasoning: 'm', reasoning_details: [{ type: 'reasoning.text', text: 'm', signature: 's' }] },
      ],
      validate({ role, content, tool_calls, ...rest }) {
        assert.deepEqual(rest, {
          reasoning_details: [{ type: 'reasoning.text', text: 'Hmm', signature: 's' }],
        });
      },
    }),
    createChat,
    'Hmm',
  ],
  [
    'think tags',
    createChatApi({ delta: [...'\n<think>Hmm</think>\n'].map((content) => ({ content })) }),
    createChat,
    'Hmm',
  ],
])(
  '%s: reasoning state and large integers go back, also from JSON',
  async (_, api, createProvider, reasoning) => {
    const { agent, create, requests, sentArguments } = await startAgent(api, createProvider);
    const events = await ask(agent);
    expect(events.flatMap((event) => (event.type === 'reasoning' ? event.text : [])).join('')).toBe(
      reasoning,
    );
    expect(getTexts(events)).toEqual(['Done']);
    const resumed = create({ messages: parseExactJson(JSON.stringify(agent.messages)) });
    await ask(agent);
    await ask(resumed);
    expect(requests).toHaveLength(6);
    expect(requests[5].text).toBe(requests[3].text);
    expect(requests[5].text).toContain('12345678901234567890');
    expect(sentArguments).toEqual([ARGUMENTS, ARGUMENTS, ARGUMENTS]);
  },
);

test('version 1 of the provider state is read, and only by its model', async () => {
  const messages = JSON.parse(
    readFileSync(new URL('../../test/fixtures/messages-v1.json', import.meta.url), 'utf8'),
  );
  const { create, requests } = await startAgent(createChatApi(), createChat);
  await ask(create({ messages }));
  expect(requests[0].body.messages[2]).toMatchObject({
    content: 'Looking.',
    reasoning_content: 'Hmm',
    tool_calls: [{ extra_content: SIGNATURE }],
  });
  const otherModel = await startAgent(createChatApi(), (baseUrl) => createChat(baseUrl, 'deepseek-chat'));
  await ask(otherModel.create({ messages }));
  expect(otherModel.requests[0].body.messages[2].reasoning_content).toBe('');
  expect(otherModel.requests[0].text).not.toContain('secret');
});

describe('Anthropic', () => {
  test('thinking blocks are removed when the prompt before them changes', async () => {
    const { agent, create, requests } = await startAgent(respondAsAnthropic, createClaude);
    await ask(agent);
    await ask(create({ messages: agent.messages }));
    await ask(create({ messages: agent.messages, instructions: 'Be brief.' }));
    const firstBlockTypes = [2, 4].map((index) => requests[index].body.messages[1].content[0].type);
    expect(firstBlockTypes).toEqual(['thinking', 'tool_use']);
  });

  test('the prompt is cached, and a parameter with an invalid name is renamed in both directions', async () => {
    const tools = [createTool('query', '$top')];
    const { agent, requests, sentArguments } = await startAgent(respondAsAnthropic, createClaude, { tools });
    await ask(agent);
    expect(sentArguments).toEqual(['{"$top":12345678901234567890}']);
    const { url, body, text, headers } = requests[1];
    const cached = { cache_control: { type: 'ephemeral' } };
    expect(url).toBe('/v1/messages');
    expect(body).toMatchObject({
      system: [cached],
      messages: [{}, {}, { content: [cached] }],
      thinking: { type: 'adaptive' },
    });
    expect(text).not.toContain('$top');
    expect(headers).not.toHaveProperty('x-api-key');
  });
});

describe("OpenAI's Responses API", () => {
  test('requests share a cache key, and have the reasoning effort', async () => {
    const { agent, requests } = await startAgent(respondAsOpenAi, createResponses);
    expect((await ask(agent)).at(-1).usage).toEqual({ inputTokens: 14, outputTokens: 6 });
    expect(requests[0].body.prompt_cache_key).toMatch(/^[\w-]{43}$/);
    expect(requests[1]).toMatchObject({
      url: '/responses',
      body: { prompt_cache_key: requests[0].body.prompt_cache_key, reasoning: { effort: 'low' } },
    });
  });

  test.each([
    [
      'overflow',
      { type: 'response.failed', response: { error: { code: 'context_length_exceeded', message: 'x' } } },
    ],
    ['failed', { type: 'error', code: 'insufficient_quota', message: 'Pay' }],
    ['bad-output', { type: 'response.created', response: { id: 'resp', created_at: 1, model: 'm' } }],
  ])('a stream fails with %s', async (code, event) => {
    const { baseUrl } = await startMockApi(respondWithEvents(event));
    await expect(Array.fromAsync(createResponses(baseUrl).generate(createRequest()))).rejects.toMatchObject({
      code,
    });
  });
});

describe('images', () => {
  const DATA_URL = 'data:image/png;base64,AAAA';
  const CHAT_IMAGE = { role: 'user', content: [{ type: 'text' }, { image_url: { url: DATA_URL } }] };
  const ANTHROPIC_CONTENT = [
    { type: 'text' },
    { type: 'image', source: { media_type: 'image/png', data: 'AAAA' } },
  ];
  const OPENAI_CONTENT = [{ type: 'input_text' }, { type: 'input_image', image_url: DATA_URL }];
  const result = { content: [TEXT, IMAGE] };

  test.each([
    [
      'Chat Completions',
      createChatApi(),
      createChat,
      { messages: [{}, CHAT_IMAGE, {}, { content: 'Found' }, CHAT_IMAGE] },
    ],
    [
      'Responses',
      respondAsOpenAi,
      createResponses,
      { input: [{}, { content: OPENAI_CONTENT }, {}, {}, { output: OPENAI_CONTENT }] },
    ],
    [
      'Anthropic',
      respondAsAnthropic,
      createClaude,
      { messages: [{ content: ANTHROPIC_CONTENT }, {}, { content: [{ content: ANTHROPIC_CONTENT }] }] },
    ],
  ])('%s receives those of a question and of a result', async (_, api, createProvider, expectedBody) => {
    const { agent, requests } = await startAgent(api, createProvider, { result });
    const events = await ask(agent, { images: [IMAGE] });
    expect(requests[1].body).toMatchObject(expectedBody);
    expect(events.map(({ type }) => type)).not.toContain('context-dropped');
  });

  test("a text model fails on a question's image, and continues without a result's", async () => {
    const { agent, requests } = await startAgent(createChatApi({ hasVision: false }), createChat, { result });
    await expect(agent.ask('Go', { images: [IMAGE] })).rejects.toMatchObject({ code: 'unsupported-image' });
    expect(await ask(agent)).toContainEqual(
      expect.objectContaining({ type: 'context-dropped', binaryBlocks: 1 }),
    );
    expect(requests.at(-1).body.messages.at(-1).content).toBe('Found\n[image (image/png), not shown]');
  });

  test("a result's image that exceeds the request size limit is dropped", async () => {
    const api = (body) => {
      assert(!JSON.stringify(body).includes('AAAA'), 'prompt is too long');
      return createChatApi()(body);
    };
    const { agent } = await startAgent(api, createChat, { result });
    expect(await ask(agent)).toContainEqual(
      expect.objectContaining({ type: 'context-dropped', binaryBlocks: 1 }),
    );
  });
});

test.each([
  ['Found', 'Found\n{"rowCount":2}'],
  ['{ "rowCount": 2 }', '{ "rowCount": 2 }'],
])(
  'the model reads instructions and structuredContent beside %s, and no app-only tool',
  async (text, expected) => {
    const { agent, requests } = await startAgent(createChatApi(), createChat, {
      instructions: 'Query before you write.',
      tools: [createTool('refresh', 'id', { _meta: { ui: { visibility: ['app'] } } }), createTool('get')],
      result: { content: [{ type: 'text', text }], structuredContent: { rowCount: 2 } },
    });
    await ask(agent);
    const { messages, tools } = requests[1].body;
    expect(messages[0].content).toContain('Query before you write.');
    expect(messages.at(-1).content).toBe(expected);
    expect(tools.map((tool) => tool.function.name)).toEqual(['get']);
  },
);

describe('createAiSdkProvider', () => {
  async function generate(...responders) {
    const { baseUrl, requests } = await startMockApi(...responders);
    const model = createOpenAICompatible({ name: 'local', baseURL: baseUrl })('m');
    const provider = createAiSdkProvider(model, { maxTokens: 9, temperature: 0.5, think: false });
    return { events: await Array.fromAsync(provider.generate(createRequest())), requests };
  }

  test('sends its options, and retries a transient error', async () => {
    const { events, requests } = await generate(
      respondWithJson(503, {}, { 'retry-after': '0' }),
      respondWithEvents(createChunk({ content: 'Use <think>.' }, 'stop')),
    );
    expect(getTexts(events)).toEqual(['Use <think>.']);
    expect(JSON.parse(requests[1].body)).toMatchObject({
      max_tokens: 9,
      temperature: 0.5,
      reasoning_effort: 'none',
    });
  });

  test.each([
    ['unauthorized', 401, 'Bad key'],
    ['not-found', 404, 'No model'],
    ['overflow', 400, 'prompt is too long'],
  ])('reports %s', async (code, status, message) => {
    await expect(generate(respondWithJson(status, { error: { message } }))).rejects.toMatchObject({ code });
  });

  test('rejects anything but a current language model', () => {
    expect(() => createAiSdkProvider('gpt-5')).toThrow('must be a language model');
    expect(() => createAiSdkProvider({ specificationVersion: 'v2', doStream() {} })).toThrow(
      'must be "v4", got "v2"',
    );
  });
});
