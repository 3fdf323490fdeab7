export { ModelError, type ModelErrorCode } from './errors.ts';
export type { GenerationOptions } from './generation-options.ts';
export { createAgent } from './loop/create-agent.ts';
export type {
  Agent,
  AgentEvent,
  AgentOptions,
  AskOptions,
  Confirm,
  DoneReason,
  DroppedContext,
  RejectionReason,
  ToolSource,
} from './loop/types.ts';
export type {
  EncodedImage,
  Message,
  ModelEvent,
  ModelRequest,
  Preamble,
  Provider,
  ToolCall,
  Usage,
  UserRequest,
} from './provider.ts';
export {
  type AiSdkModel,
  type AiSdkProviderOptions,
  createAiSdkProvider,
} from './providers/ai-sdk-provider.ts';
export { type AnthropicOptions, anthropic } from './providers/anthropic.ts';
export { type OllamaOptions, ollama } from './providers/ollama.ts';
export { type OpenAiOptions, openai } from './providers/openai.ts';
