import { anthropic, ModelError, ollama, openai } from '@mcpkit/agent';
import { expect, test } from 'vitest';
import { startHttpServer } from '../../test/http.ts';
import { INTERNAL_ERROR_PATTERN } from './test/fuzz-server.ts';
import { createMutator } from './test/mutator.ts';

const createOpenAiChunk = (delta, finish_reason = null) => ({ choices: [{ delta, finish_reason }] });
const STREAMS = {
  ollama: [
    { message: { content: '{"tool":"add",' }, done: false },
    { message: { content: '"arguments":{"a":"é"}}' }, done: false },
    { done: true, done_reason: 'stop', prompt_eval_count: 3, eval_count: 2 },
  ],
  openai: [
    createOpenAiChunk({ content: 'So' }),
    createOpenAiChunk({ tool_calls: [{ index: 0, id: 'c', function: { name: 'add', arguments: '{"a":' } }] }),
    createOpenAiChunk({ tool_calls: [{ index: 0, function: { arguments: '"é"}' } }] }, 'tool_calls'),
    { choices: [], usage: { prompt_tokens: 3, completion_tokens: 2 } },
  ],
  anthropic: [
    { type: 'message_start', message: { usage: { input_tokens: 3 } } },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'So' } },
    { type: 'content_block_stop', index: 0 },
    { type: 'content_block_start', index: 1, content_block: { type: 'tool_use', id: 'c', name: 'add' } },
    { type: 'content_block_delta', index: 1, delta: { type: 'input_json_delta', partial_json: '{"a":"é"}' } },
    { type: 'content_block_stop', index: 1 },
    { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 2 } },
    { type: 'message_stop' },
  ],
};
const REQUEST = {
  system: '',
  tools: [{ name: 'add', inputSchema: { type: 'object' } }],
  messages: [{ role: 'user', text: 'Go' }],
  toolChoice: 'auto',
  signal: new AbortController().signal,
};

const isWellFormed = ({ type, text, name, usage, state }) =>
  type === 'usage'
    ? Object.values(usage).every(Number.isFinite)
    : typeof (text ?? name ?? state?.model) === 'string';

test.each(Object.entries({ ollama, openai, anthropic }))(
  'a mutated %s stream yields well-formed events or a ModelError',
  async (name, createProvider) => {
    const { nextInt, splitIntoChunks, mutateJson } = createMutator();
    const [prefix, suffix] = (name === 'ollama' ? ['', '\n'] : ['data: ', '\n\n']).map((text) =>
      Buffer.from(text),
    );
    const validLines = STREAMS[name].map((event) => Buffer.from(JSON.stringify(event)));
    let lines = validLines;
    const baseUrl = await startHttpServer((_, response, { url }) => {
      if (url === '/api/show') return response.end('{}');
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for (const chunk of splitIntoChunks(Buffer.concat(lines.flatMap((line) => [prefix, line, suffix]))))
        response.write(chunk);
      response.end();
    });
    const provider = createProvider({ baseUrl, model: 'm', ...(name !== 'ollama' && { apiKey: 'key' }) });
    async function collectEvents() {
      const events = [];
      for await (const event of provider.generate(REQUEST)) events.push(event);
      return events;
    }

    expect((await collectEvents()).at(-1)).toMatchObject({ name: 'add', arguments: { a: 'é' } });
    lines = validLines.slice(0, 2);
    await expect(collectEvents()).rejects.toThrow(ModelError);
    const violations = [];
    for (let round = 0; round < 500; round++) {
      const index = nextInt(validLines.length);
      lines = validLines.with(index, mutateJson(STREAMS[name][index]));
      const isAcceptable = await collectEvents().then(
        (events) => events.every(isWellFormed),
        (error) => error instanceof ModelError && !INTERNAL_ERROR_PATTERN.test(error.message),
      );
      if (!isAcceptable) violations.push(String(lines[index]));
    }
    expect(violations.slice(0, 5)).toEqual([]);
  },
);
