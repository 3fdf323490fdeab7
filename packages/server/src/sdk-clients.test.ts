import { InMemoryTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { StdioClientTransport as V1Stdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { InMemoryTransport as V1InMemory } from '@modelcontextprotocol/sdk/inMemory.js';
import { expect, test } from 'vitest';
import { FAULTY_SERVER_PATH } from '../test/child-server.ts';
import { connectSdkClient } from '../test/sdk-clients.ts';
import { createServer, tool } from './index.ts';

const KINDS = ['v1', 'v2', 'modern'];

test.each(KINDS)('the %s client uses a server over stdio', async (kind) => {
  const Stdio = kind === 'v1' ? V1Stdio : StdioClientTransport;
  const transport = new Stdio({ command: process.execPath, args: [FAULTY_SERVER_PATH], stderr: 'ignore' });
  const { client, callText } = await connectSdkClient(kind, transport);
  expect(client.getProtocolEra?.() === 'modern').toBe(kind === 'modern');
  expect((await client.listTools()).tools[0].name).toBe('add');
  expect(await callText('throws_error')).toBe('ERROR: boom');
  expect(await callText('add', { a: 2, b: 40 })).toBe('42');
  expect(await callText('asks')).toBe('notes');
  expect((await client.readResource({ uri: 'notes://7' })).contents[0].text).toBe('note 7');
  const { messages } = await client.getPrompt({ name: 'greet', arguments: { who: 'you' } });
  expect(messages[0].content.text).toBe('Hello you');
});

test.each(KINDS)('connect serves the %s client on its own transport, until that closes', async (kind) => {
  let signal;
  const hangTool = tool('hang', 'Never resolves', {}, (_, context) => {
    signal = context.signal;
    return new Promise(() => {});
  });
  const [clientTransport, serverTransport] = (
    kind === 'v1' ? V1InMemory : InMemoryTransport
  ).createLinkedPair();
  await createServer({ name: 'test', tools: [hangTool, tool('hi', 'Hi', {}, () => 'hi')] }).connect(
    serverTransport,
  );
  const { client, callText } = await connectSdkClient(kind, clientTransport);
  const rejection = expect(callText('hang')).rejects.toThrow('Connection closed');
  expect(await callText('hi')).toBe('hi');
  await client.close();
  await rejection;
  expect(signal.aborted).toBe(true);
});
