import { describe, expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startHttpServer } from '../../../../test/http.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { openChat } from '../../test/open-chat.ts';
import { BASIC_SERVER, HAS_TERMINAL, runCli, startInTerminal } from '../../test/run-cli.ts';

const ASK = ['ask', 'Hello', '-s', BASIC_SERVER];

/** An environment with a stopped Ollama, one API key, and a hub that has no model. */
async function setUpWithoutOllama() {
  const hubPaths = [];
  const hubUrl = await startHttpServer((_body, response, request) => {
    hubPaths.push(request.url);
    response.writeHead(404).end();
  });
  const { env, stop } = await startMockOllama();
  stop();
  const keys = { OPENAI_API_KEY: '', ANTHROPIC_API_KEY: 'test' };
  return {
    hubPaths,
    env: { ...env, ...keys, HF_ENDPOINT: hubUrl, XDG_CACHE_HOME: createTemporaryDirectory() },
  };
}

test('a script is told the flags, unless it named a provider', async () => {
  const { env, hubPaths } = await setUpWithoutOllama();
  const { code, stderr } = await runCli(ASK, { env, input: 'y\n' });
  expect(code).toBe(6);
  expect(stderr).toMatch(
    /ollama serve.*pass -p embedded\.\nANTHROPIC_API_KEY is set.* -p anthropic -m MODEL\.\n$/s,
  );
  expect((await runCli([...ASK, '-p', 'ollama'], { env })).stderr).not.toContain('embedded');
  expect(hubPaths).toEqual([]);
});

describe.runIf(HAS_TERMINAL)('in a terminal', () => {
  test('after a declined offer the chat opens, and /model repeats no offer', async () => {
    const { env, hubPaths } = await setUpWithoutOllama();
    const chat = openChat({ env });
    await chat.answer('Use it?', '\r');
    await chat.type('/model other\r');
    await chat.type('/tools add\r');
    const { code, stdout } = await chat.leave();
    expect(code).toBe(0);
    expect(stdout).toMatch(/1\.1 GB.*-p anthropic.*Use it\?.*ollama pull other.*add\(a: number/s);
    expect(stdout).not.toContain('-p openai');
    expect(hubPaths).toEqual([]);
  });

  test.for([
    ['n\r', 6, 'ollama serve', []],
    ['\x03', 130, 'Interrupted', []],
    ['y\r', 6, 'HTTP 404', ['/api/models/Qwen/Qwen2.5-1.5B-Instruct-GGUF/tree/main?recursive=true']],
  ])('ask, with the response %j, exits with %i', async ([keys, code, message, expectedPaths]) => {
    const { env, hubPaths } = await setUpWithoutOllama();
    const cli = startInTerminal([...ASK, '-y', '-m', 'llama3.2'], { env });
    await cli.answer('Use it?', keys);
    expect(await cli.finished).toMatchObject({ code, stdout: expect.stringContaining(message) });
    expect(hubPaths).toEqual(expectedPaths);
  });

  test('there is no offer if Ollama responds without the model', async () => {
    const { finished } = startInTerminal([...ASK, '-m', 'absent'], await startMockOllama());
    expect(await finished).toMatchObject({ code: 6, stdout: expect.not.stringContaining('embedded') });
  });
});
