import type { OptionNames } from '@mcpkit/wire/internal';
import { ModelError } from '../errors.ts';
import { validateGenerationOptions } from '../generation-options.ts';
import { asObjects, asString } from '../json.ts';
import { type SdkModelFactory, streamThroughEndpoint } from './ai-sdk-fetch.ts';
import { generateWithRetries } from './ai-sdk-generate.ts';
import { Endpoint, type EndpointConfig } from './endpoint.ts';
import { ProviderHttpError } from './http-error.ts';
import type { NativeProvider, NativeProviderOptions } from './native-options.ts';

const MAX_LISTED_MODELS = 10;

export type SdkPackages = typeof import('./ai-sdk-packages.ts');

/** How the AI SDK calls one model. `provider` is the name that its model reports. */
export interface NativeModel extends SdkModelFactory {
  provider: string;
  defaultMaxTokens?: number;
}

/** An API with native tool calls. */
export interface NativeApi extends EndpointConfig {
  name: string;
  modelsPath: string;
  selectModel(packages: SdkPackages, modelId: string, isHosted: boolean): NativeModel;
}

export const NATIVE_OPTION_NAMES: OptionNames<NativeProviderOptions> = {
  model: true,
  baseUrl: true,
  apiKey: true,
  maxTokens: true,
  timeoutMs: true,
  temperature: true,
  think: true,
};

let sdkPackages: Promise<SdkPackages> | undefined;

/** The packages throw on import if their URL variable is blank, which here means unset. */
function loadSdkPackages(): Promise<SdkPackages> {
  if (sdkPackages) return sdkPackages;
  const { env } = process;
  const blankNames = ['OPENAI_BASE_URL', 'ANTHROPIC_BASE_URL'].filter((name) => env[name]?.trim() === '');
  for (const name of blankNames) delete env[name];
  sdkPackages = import('./ai-sdk-packages.ts').finally(() => {
    for (const name of blankNames) env[name] ??= '';
  });
  return sdkPackages;
}

export function createNativeProvider(api: NativeApi, options: NativeProviderOptions): NativeProvider {
  validateGenerationOptions(options);
  const { model: requestedModel = '', maxTokens, temperature, think } = options;
  const endpoint = new Endpoint(api, options);
  let model = requestedModel;

  async function findOnlyModel(signal?: AbortSignal): Promise<string> {
    const { data } = await endpoint.getJson(api.modelsPath, signal).catch((error) => {
      throw endpoint.toModelError(error, model);
    });
    const names = asObjects(data).flatMap(({ id }) => asString(id) || []);
    if (names[0] && names.length === 1) return names[0];
    const list =
      names.slice(0, MAX_LISTED_MODELS).join(', ') + (names.length > MAX_LISTED_MODELS ? ', …' : '');
    const summary =
      names.length === 0 ? 'lists none' : `has ${names.length}: ${endpoint.formatExcerpt(list)}`;
    const message = `Specify a model (--model, or the model option). ${endpoint.transport.displayUrl} ${summary}.`;
    throw new ModelError('not-found', message);
  }

  async function checkModelExists(signal?: AbortSignal): Promise<void> {
    await endpoint.getJson(`${api.modelsPath}/${encodeURIComponent(model)}`, signal).catch((error) => {
      if (!(error instanceof ProviderHttpError)) throw error;
      // A server may lack this route, or deny it to a key that may chat. Only an unambiguous error counts.
      const { status, message } = error;
      const isMissing = status === 404 && message.includes(model) && !message.includes('/models/');
      if (isMissing || (status === 401 && !/scope/i.test(message))) throw endpoint.toModelError(error, model);
    });
  }

  return {
    name: api.name,
    get model() {
      return model;
    },

    async check({ signal } = {}) {
      if (requestedModel) await checkModelExists(signal);
      else model = await findOnlyModel(signal);
    },

    acceptsServerContext: true,
    acceptsImages: () => true,

    async *generate(request) {
      model ||= await findOnlyModel(request.signal);
      const nativeModel = api.selectModel(await loadSdkPackages(), model, endpoint.isHosted);
      const { provider, defaultMaxTokens } = nativeModel;
      const settings = {
        provider,
        modelId: model,
        maxTokens: maxTokens ?? defaultMaxTokens,
        temperature,
        think,
      };
      yield* generateWithRetries(request, settings, {
        streamParts: (callOptions) => streamThroughEndpoint(endpoint, nativeModel, callOptions),
        errorContext: endpoint.errorContext,
      });
    },
  };
}
