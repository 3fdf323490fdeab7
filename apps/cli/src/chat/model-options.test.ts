import { expect, test } from 'vitest';
import { startHttpServer } from '../../../../test/http.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { BASIC_SERVER, runCli } from '../../test/run-cli.ts';

const ASK = ['ask', 'Hello', '-s', BASIC_SERVER];

test('the model options reach Ollama', async () => {
  const { env, chats } = await startMockOllama({ reply: 'Hi' });
  const options = '--context-tokens 4000 --max-tokens 300 --temperature 0.5 --think'.split(' ');
  expect(await runCli([...ASK, ...options], { env })).toMatchObject({ code: 0, stdout: 'Hi\n' });
  expect(chats).toMatchObject([
    { think: true, options: { num_ctx: 4000, num_predict: 300, temperature: 0.5 } },
  ]);
});

test.for([
  ['openai', '--temperature 0.5', { temperature: 0.5 }],
  ['openai', '--think', { reasoning_effort: 'medium' }],
  ['anthropic', '--max-tokens 300 --temperature 0.5', { max_tokens: 300, temperature: 0.5 }],
])('-p %s sends %s', async ([provider, options, expectedFields]) => {
  const bodies = [];
  const url = await startHttpServer((body, response) => {
    if (body) bodies.push(JSON.parse(body));
    response.writeHead(400).end();
  });
  await runCli([...ASK, '-p', provider, '-m', 'tiny', '--base-url', url, ...options.split(' ')]);
  expect(bodies[0]).toMatchObject(expectedFields);
});

test.for([
  ['-p openai --context-tokens 4000', 'The provider openai does not support --context-tokens.'],
  ['-p anthropic --context-tokens 4000', 'The provider anthropic does not support --context-tokens.'],
  ['-p embedded -m absent.gguf --think', 'The provider embedded does not support --think.'],
  ['-p embedded -m absent.gguf --base-url x', 'The provider embedded does not support --base-url.'],
  ['-p embedded -m hf:acme', 'model must be hf:OWNER/REPOSITORY'],
  ['--max-tokens 0', '--max-tokens takes an integer, 1 or more, got "0".'],
  ['--temperature 3', '--temperature takes a number from 0 to 2, got "3".'],
  ['--max-tokens 900 --context-tokens 800', '--max-tokens (900) must be less than --context-tokens (800).'],
])('%s is a usage error', async ([options, message]) => {
  const result = await runCli([...ASK, ...options.split(' ')], await startMockOllama());
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});
