import { type JsonObject, LineReader, MAX_MESSAGE_BYTES } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { createOverflowError, ModelError } from '../errors.ts';
import { Transport } from './transport.ts';

const MAX_EXCERPT_LENGTH = 200;
const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'curl -fsSL https://ollama.com/install.sh | sh',
  darwin: 'brew install ollama',
  win32: 'winget install Ollama.Ollama',
};

/** A client for one model on one Ollama server. It fails with a `ModelError` that states the fix. */
export class OllamaApi {
  readonly #model: string;
  readonly #transport: Transport;

  constructor(url: string, model: string, timeoutMs?: number) {
    const unreachableHint = [
      `  Install it:     ${INSTALL_COMMANDS[process.platform] ?? 'https://ollama.com/download'}`,
      '  Start it:       ollama serve',
      `  Get the model:  ollama pull ${model}`,
      'If it runs elsewhere, set OLLAMA_HOST.',
    ].join('\n');
    const urlVariable = 'OLLAMA_HOST';
    this.#model = model;
    this.#transport = new Transport({ url, timeoutMs, serverName: 'Ollama', urlVariable, unreachableHint });
  }

  /** Yields each JSON line of the response. Breaking out closes the connection, which stops the model. */
  async *post(path: string, fields: JsonObject, signal?: AbortSignal): AsyncGenerator<JsonObject, void> {
    const json = { model: this.#model, ...fields };
    const { status, body } = await this.#transport.send(path, { json, signal });
    for await (const line of readLines(body)) {
      let value: unknown;
      try {
        value = JSON.parse(line);
      } catch {
        throw this.#createFormatError(line, status);
      }
      if (isObject(value) && typeof value.error === 'string') throw this.#createApiError(value.error, status);
      if (!isObject(value) || status !== 200) throw this.#createFormatError(line, status);
      yield value;
    }
    if (status !== 200) throw this.#createFormatError('', status);
  }

  #createApiError(message: string, status: number): ModelError {
    const model = this.#model;
    const notFoundMessage = `Ollama does not have ${model}. Get it with:\n  ollama pull ${model}`;
    if (status === 404) return new ModelError('not-found', notFoundMessage);
    if (/exceeds.*context/i.test(message)) return createOverflowError(model);
    return new ModelError('failed', `Ollama could not run ${model}: ${message}`);
  }

  #createFormatError(line: string, status: number): ModelError {
    const { displayUrl, urlHint } = this.#transport;
    const excerpt = `HTTP ${status} ${JSON.stringify(line.slice(0, MAX_EXCERPT_LENGTH))}`;
    return new ModelError('failed', `${displayUrl} sent no valid Ollama response (${excerpt}). ${urlHint}.`);
  }
}

async function* readLines(body: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  const lines: string[] = [];
  const reader = new LineReader({
    onLine: (line) => lines.push(line),
    onOversize() {
      throw new ModelError('failed', `Ollama sent a line longer than ${MAX_MESSAGE_BYTES} bytes.`);
    },
  });
  for await (const chunk of body) {
    reader.push(chunk);
    yield* lines.splice(0);
  }
  reader.flush();
  yield* lines;
}
