import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { getLastMessages } from '../../test/open-chat.ts';
import {
  BASIC_SERVER,
  BASIC_SERVER_ENTRY,
  FEATURE_SERVER,
  formatConfig,
  runCli,
  runCliTrusted,
} from '../../test/run-cli.ts';

test('/model keeps the conversation, and the old model when the new one is missing', async () => {
  const { env, chats } = await startMockOllama({ reply: 'One' }, { reply: 'Two' });
  const input = '/model absent\n/model\napple\n/model large\ncherry\n';
  const { stderr } = await runCli(['chat', '-s', BASIC_SERVER], { env, input });
  expect(stderr).toMatch(/ollama pull absent.*The model is qwen2.5:1.5b/s);
  expect(chats.map(({ model }) => model)).toEqual(['qwen2.5:1.5b', 'large']);
  expect(JSON.stringify(chats[1].messages)).toContain('apple');
});

test('/servers shows which are connected, and "always" applies to one of them', async () => {
  const createAddCall = (server) => ({ tool: `${server}__add`, arguments: { a: 1, b: 2 } });
  const { env } = await startMockOllama(createAddCall('one'), createAddCall('two'), { reply: 'Over.' });
  const servers = {
    one: BASIC_SERVER_ENTRY,
    two: BASIC_SERVER_ENTRY,
    gone: { command: './no-such-program' },
  };
  const cwd = createTemporaryDirectory({ 'mcp-config.json': formatConfig(servers) });
  const { stdout, stderr } = await runCliTrusted(['chat'], { env, cwd, input: 'Sum\na\nn\n/servers\n' });
  expect(stdout).toMatch(/one +fixture .*, 9 tools\n +two .*\n +gone +down: /);
  expect(stderr.match(/(?<=on the server )"\w+"/g)).toEqual(['"one"', '"two"']);
});

test('/resources, /read and /prompts print, and /prompt asks the model without attaching a file', async () => {
  const { env, chats } = await startMockOllama({ reply: 'Fine' });
  const cwd = createTemporaryDirectory({ secret: 'password' });
  const input = '/resources\n/read notes://7\n/prompts\n/prompt review\n/prompt review code=@secret\n';
  const { stdout, stderr } = await runCli(['chat', '-s', FEATURE_SERVER], { env, cwd, input });
  expect(stdout).toMatch(/notes:\/\/\{id\}.*\nNote 7\nreview\(code, tone\?\).*\nFine\n$/s);
  expect(stderr).toContain('The prompt review needs code=...');
  expect(getLastMessages(chats)).toEqual(['Review @secret']);
});

test('/expand prints a result in full', async () => {
  const longText = `${'long '.repeat(50)}\nend`;
  const calls = [longText, 'short'].map((text) => ({ tool: 'say', arguments: { text } }));
  const { env } = await startMockOllama(...calls, { reply: 'Said' });
  const input = 'Say\n/expand\n/expand 2\n/expand 3\n';
  const { stdout, stderr } = await runCli(['chat', '-y', '-s', BASIC_SERVER], { env, input });
  expect(stdout).toBe(`Said\nshort\n${longText}\n`);
  expect(stderr).toContain('/expand takes a number from 1 to 2, got "3".');
});
