export {
  createEmbeddedProvider,
  type EmbeddedOptions,
  type EmbeddedProvider,
} from './create-embedded-provider.ts';
export type { EmbeddedProgress } from './setup.ts';
