import type { GenerationOptions } from '../generation-options.ts';
import type { Provider } from '../provider.ts';
import type { EndpointOptions } from './endpoint.ts';

// These are apart from `native-provider.ts`, so that the package's declarations do not need the AI SDK's.

export interface NativeProviderOptions extends EndpointOptions, GenerationOptions {
  /** Default: the server's only model. Without it, `provider.model` is empty until the first request. */
  model?: string;
  maxTokens?: number;
}

export type NativeProvider = Provider & Required<Pick<Provider, 'check'>>;
