import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { startMockHub } from '../../../../packages/agent/test/mock-hub.ts';
import { createScriptedModel } from '../../../../packages/agent/test/models/tiny-model.ts';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { openChat } from '../../test/open-chat.ts';
import { BASIC_SERVER, HAS_TERMINAL, runCli } from '../../test/run-cli.ts';

const createReplyModel = (reply) => createScriptedModel([JSON.stringify({ reply })]);

test('the built CLI downloads, installs and runs a model, then reuses it', { timeout: 300_000 }, async () => {
  const { url, hubRequests } = await startMockHub({ 'tiny-q4_k_m.gguf': createReplyModel('From the hub') });
  const ollama = await startMockOllama();
  ollama.stop();
  const cwd = createTemporaryDirectory({ 'local.gguf': createReplyModel('From a file') });
  // npm reads its registry from the real home directory.
  const env = {
    ...ollama.env,
    HOME: homedir(),
    HF_ENDPOINT: url,
    XDG_CACHE_HOME: createTemporaryDirectory(),
  };
  const args = ['ask', 'Hello', '-s', BASIC_SERVER, '-p', 'embedded', '-m', 'hf:acme/tiny-GGUF'];
  expect(await runCli(args, { env })).toEqual({
    code: 0,
    stdout: 'From the hub\n',
    stderr: expect.stringMatching(
      /^Downloading the model: 0% of 1 MB\n.*100%.*\nInstalling node-llama-cpp from npm\n$/s,
    ),
  });
  expect(await runCli(args, { env })).toEqual({ code: 0, stdout: 'From the hub\n', stderr: '' });
  expect(hubRequests).toHaveLength(2);
  if (!HAS_TERMINAL) return;

  const chat = openChat({ env, cwd }, '-m', 'hf:acme/tiny-GGUF');
  const waitForOutput = (text) => expect.poll(() => chat.output.stdout, { timeout: 60_000 }).toContain(text);
  await chat.answer('Use it?', 'y\r');
  await waitForOutput('hf:acme/tiny-GGUF (embedded)');
  await chat.type('/model local.gguf\r');
  await waitForOutput('The model is local.gguf (embedded).');
  await chat.type('Hello\r');
  await waitForOutput('From a file');
  expect((await chat.leave()).code).toBe(0);
});
