import { type CommandInput, createNumberParser, type OptionSpecs, parsePositiveInteger } from './options.ts';

export const MODEL_OPTIONS = {
  provider: { short: 'p', valueName: 'NAME', summary: 'ollama, embedded, openai or anthropic (ollama)' },
  model: {
    short: 'm',
    valueName: 'NAME',
    summary: 'The model (for ollama, qwen2.5:1.5b); for embedded, a GGUF file or hf:OWNER/REPOSITORY',
  },
  'base-url': { valueName: 'URL', summary: "The provider's address (for ollama, OLLAMA_HOST)" },
  'context-tokens': {
    valueName: 'N',
    summary: 'The context window, for ollama and embedded (8192)',
    parse: parsePositiveInteger,
  },
  'max-tokens': { valueName: 'N', summary: 'The most tokens in one response', parse: parsePositiveInteger },
  temperature: {
    valueName: 'NUMBER',
    summary: 'The sampling temperature (for ollama and embedded, 0)',
    parse: createNumberParser(/^\d*\.?\d+$/, 'a number from 0 to 2', 2),
  },
  think: { summary: 'Have the model reason before it responds; not for embedded' },
} satisfies OptionSpecs;

export type ModelOptions = CommandInput<typeof MODEL_OPTIONS>['options'];
