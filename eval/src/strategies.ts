import { createAgent, ollama, type ToolSource } from '@mcpkit/agent';
import { text } from '@mcpkit/client';
import type { JsonObject } from '@mcpkit/wire';
import { getErrorMessage, isObject } from '@mcpkit/wire/internal';

export interface RunContext {
  model: string;
  baseUrl: string;
  server: ToolSource;
  /** Aborts when the case is decided, or times out. */
  signal: AbortSignal;
  /** Receives the token count of each prompt. */
  onPrompt(tokens: number): void;
}
export type Strategy = (question: string, context: RunContext) => Promise<string>;

const MAX_STEPS = 5;
// Every strategy has the same context window and the same output token limit.
const CONTEXT_TOKENS = 8192;
const MODEL_OPTIONS = { temperature: 0, repeat_penalty: 1, num_ctx: CONTEXT_TOKENS, num_predict: 256 };

async function postJson(
  path: string,
  body: JsonObject,
  { model, baseUrl, signal, onPrompt }: RunContext,
): Promise<JsonObject> {
  const json = JSON.stringify({ model, stream: false, options: MODEL_OPTIONS, ...body });
  const httpResponse = await fetch(baseUrl + path, { method: 'POST', body: json, signal });
  const response = (await httpResponse.json()) as JsonObject;
  if (response.error) throw new Error(`Ollama: ${response.error}`);
  onPrompt(Number(response.prompt_eval_count ?? 0));
  return response;
}

const callToolForText = (name: string, args: unknown, { server }: RunContext) =>
  server
    .callTool(name, (args ?? {}) as JsonObject, {})
    .then(text, (error) => `Error: ${getErrorMessage(error)}`);

/** The agent of `@mcpkit/agent`. */
const runAgent: Strategy = async (question, { model, baseUrl, server, signal, onPrompt }) => {
  const baseProvider = ollama({
    model,
    baseUrl,
    contextTokens: CONTEXT_TOKENS,
    maxTokens: MODEL_OPTIONS.num_predict,
  });
  const provider: typeof baseProvider = {
    ...baseProvider,
    async *generate(request) {
      for await (const event of baseProvider.generate(request)) {
        if (event.type === 'usage') onPrompt(event.usage.inputTokens);
        yield event;
      }
    },
  };
  const agent = createAgent({ connection: server, provider, confirm: false, maxSteps: MAX_STEPS });
  return agent.ask(question, { signal });
};

/** The tools as JSON in the prompt, one decision in JSON mode, then a second request for a summary. */
const runJsonMode: Strategy = async (question, context) => {
  const tools = (await context.server.listTools({})).map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  const system = `You can use these tools:\n${JSON.stringify(tools)}\n\nRespond with a bare JSON object in one of two forms:
{ "action": "call_tool", "tool": "<name>", "arguments": { ... } }
{ "action": "reply", "answer": "<text>" }`;
  const { response } = await postJson('/api/generate', { system, prompt: question, format: 'json' }, context);
  const output = String(response);
  const decision = await Promise.try(JSON.parse, output).catch(() => undefined);
  if (!isObject(decision)) return output;
  if (decision.action !== 'call_tool') return String(decision.answer ?? output);
  const tool = tools.find(({ name }) => name === decision.tool);
  if (!tool) return '';
  const result = await callToolForText(tool.name, decision.arguments, context);
  const prompt = `Question: ${question}\nTool result: ${result}\n\nAnswer the question concisely from the result.`;
  return String((await postJson('/api/generate', { prompt }, context)).response);
};

/** Ollama's native tool calls, in a loop. */
const runNativeTools: Strategy = async (question, context) => {
  const tools = (await context.server.listTools({})).map(({ name, description, inputSchema }) => ({
    type: 'function',
    function: { name, description, parameters: inputSchema },
  }));
  const messages: JsonObject[] = [{ role: 'user', content: question }];
  for (let step = 0; ; step++) {
    const message = (await postJson('/api/chat', { messages, tools }, context)).message as JsonObject;
    const calls = (message.tool_calls ?? []) as { function: { name: string; arguments: unknown } }[];
    if (calls.length === 0 || step === MAX_STEPS) return String(message.content);
    messages.push(message);
    for (const { function: call } of calls) {
      const content = await callToolForText(call.name, call.arguments, context);
      messages.push({ role: 'tool', tool_name: call.name, content });
    }
  }
};

export const STRATEGIES = new Map([
  ['ours', runAgent],
  ['plain', runJsonMode],
  ['native', runNativeTools],
]);
