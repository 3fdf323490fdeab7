import { MODEL_OPTIONS } from './model-options.ts';
import { type CommandInput, type OptionSpecs, parsePositiveInteger, SERVER_OPTIONS } from './options.ts';

export const AGENT_OPTIONS = {
  ...MODEL_OPTIONS,
  continue: { summary: "Continue this directory's latest conversation" },
  resume: { valueName: 'ID', summary: 'Continue a saved conversation' },
  'no-save': { summary: 'Save neither the conversation nor the history' },
  system: { valueName: 'TEXT', summary: 'Add these instructions to the system prompt' },
  only: { valueName: 'GLOB', summary: 'Enable only these tools; may be repeated', isRepeatable: true },
  allow: {
    valueName: 'GLOB',
    summary: 'Run these tools without asking; may be repeated',
    isRepeatable: true,
  },
  yes: { short: 'y', summary: 'Run tools without asking' },
  'max-steps': {
    valueName: 'N',
    summary: 'The most steps to take for one question',
    parse: parsePositiveInteger,
  },
  ...SERVER_OPTIONS,
} satisfies OptionSpecs;

export type AgentOptions = CommandInput<typeof AGENT_OPTIONS>['options'];
