import { connect } from '@mcpkit/client';
import { createServer, tool } from '@mcpkit/server';
import { onTestFinished } from 'vitest';
import { type AgentOptions, createAgent, type ModelEvent, type ModelRequest } from '../src/index.ts';

// Entries of a script.
export const emitText = (...chunks: string[]): ModelEvent[] => chunks.map((text) => ({ type: 'text', text }));
export const emitCall = (name: string, args: unknown = {}): ModelEvent[] => [
  { type: 'tool-call', name, arguments: args },
];

/** A provider that yields or throws the entries of `script` in order, and records its requests. */
export function createScriptedProvider(script: (ModelEvent[] | Error)[], budget = 10_000) {
  const requests: ModelRequest[] = [];
  return {
    name: 'scripted',
    model: 'script',
    requests,
    messageBudget: () => budget,
    async *generate(request: ModelRequest): AsyncGenerator<ModelEvent> {
      const response = script[requests.push(request) - 1] ?? new Error('The script has ended.');
      if (response instanceof Error) throw response;
      yield* response;
      yield { type: 'usage', usage: { inputTokens: 10, outputTokens: 1 } };
    },
  };
}

/** An agent on a real server in this process. `sentCalls` records each call that the agent sent. */
export async function createTestAgent(
  script: (ModelEvent[] | Error)[],
  { budget, timeoutMs, ...options }: Partial<AgentOptions> & { budget?: number; timeoutMs?: number } = {},
) {
  const tools = [
    tool('add', 'Add', { a: 'number', b: 'number' }, ({ a, b }) => a + b, {
      annotations: { readOnlyHint: true },
    }),
    tool('long', 'Much text', { size: 'integer' }, ({ size }) => `START${'x'.repeat(size)}END`),
    tool('hang', 'Never ends', {}, () => new Promise<string>(() => {})),
  ];
  const server = await connect(createServer({ name: 'test', tools }));
  onTestFinished(() => server.close());
  const sentCalls: unknown[] = [];
  const provider = createScriptedProvider(script, budget);
  const agent = createAgent({
    connection: {
      listTools: (requestOptions) => server.listTools(requestOptions),
      callTool(name, args, requestOptions) {
        sentCalls.push([name, args]);
        return server.callTool(name, args, { ...requestOptions, timeoutMs });
      },
    },
    provider,
    confirm: false,
    ...options,
  });
  const getMessageTexts = (index: number) =>
    provider.requests[index]?.messages.map((message) => message.text) ?? [];
  return { agent, sentCalls, requests: provider.requests, getMessageTexts };
}
