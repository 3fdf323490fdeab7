import type { CallToolResult, JsonObject, Tool } from '@mcpkit/wire';
import type { EncodedImage, Message, Provider, ToolCall, Usage } from '../provider.ts';

/** Lists and calls tools, as a connection of `@mcpkit/client` does. The caller closes it. */
export interface ToolSource {
  /** The server's advice on the use of its tools. */
  readonly instructions?: string | undefined;
  listTools(options?: { signal?: AbortSignal }): Promise<Tool[]>;
  callTool(name: string, args: JsonObject, options?: { signal?: AbortSignal }): Promise<CallToolResult>;
}

type ConfirmResult = boolean | { approved: false; reason?: string };

/** Decides whether a call may run. Only `true` allows it, and the model reads a `reason`. `signal` is the signal of the question. */
export type Confirm = (
  call: ToolCall,
  context: { signal: AbortSignal },
) => ConfirmResult | Promise<ConfirmResult>;

/** The options of `createAgent`. */
export interface AgentOptions {
  connection: ToolSource;
  provider: Provider;
  /** Called before every tool call. `false` runs tools without confirmation. */
  confirm: Confirm | false;
  /** The maximum rounds of tool calls for one question, after which the model must answer. Default: 10. */
  maxSteps?: number;
  /** Appended to the system prompt. */
  instructions?: string;
  /** The conversation to continue, as `Agent.messages` returned it. It is validated and copied. */
  messages?: readonly Message[];
}

/** The options of `ask` and `stream`. */
export interface AskOptions {
  /** Stops the model and cancels the running tool call. The conversation remains usable. */
  signal?: AbortSignal;
  /** Sent with the question. If the model does not take them, the question fails with `unsupported-image`. */
  images?: readonly EncodedImage[];
}

/**
 * Why a question ended. `max-steps`: the model was made to answer after `maxSteps` steps. `raw-result`: the model
 * failed after a tool succeeded, so the answer is the text of that result. `error` and `aborted` have no answer.
 */
export type DoneReason = 'answered' | 'max-steps' | 'raw-result' | 'error' | 'aborted';

/** Why the agent did not send a call. `already-declined`: `confirm` declined an equal call for the same question. */
export type RejectionReason = 'unknown-tool' | 'invalid-arguments' | 'already-declined';

/** What was removed from the model's input since the previous `context-dropped` event. */
export interface DroppedContext {
  /** Earlier questions, each with its calls and its answer. */
  turns: number;
  /** Characters from the middle of tool results. */
  characters: number;
  /** Images, audio and binary resources in a tool result. */
  binaryBlocks: number;
}

/**
 * An event of `Agent.stream`. A `tool-call` passed validation and precedes `confirm`. A `call-rejected` did not, and
 * reaches neither `confirm` nor the server; the model reads its `message`. Every stream ends with one `done`.
 * Unless its reason is `error` or `aborted`, its `answer` was also emitted as `text`.
 */
export type AgentEvent =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'tool-call'; call: ToolCall }
  | { type: 'call-rejected'; call: ToolCall; reason: RejectionReason; message: string }
  | { type: 'tool-result'; call: ToolCall; result: CallToolResult; declined?: boolean }
  | ({ type: 'context-dropped'; message: string } & DroppedContext)
  | { type: 'error'; error: Error }
  | { type: 'done'; reason: DoneReason; answer: string; usage: Usage };

/** One conversation. It handles one question at a time, and throws for a concurrent one. */
export interface Agent {
  /** Assign a different provider to change the model from the next question on. */
  provider: Provider;
  /** A copy of the finished questions that the model still sees, with their calls and answers, as JSON. */
  readonly messages: Message[];
  /** Resolves to the answer. If there is none, rejects with the error or with the signal's reason. */
  ask(query: string, options?: AskOptions): Promise<string>;
  /** Yields the events of one question. Errors are events; breaking out of the loop stops the agent. */
  stream(query: string, options?: AskOptions): AsyncGenerator<AgentEvent, void>;
  /** Discards the conversation. */
  clear(): void;
}
