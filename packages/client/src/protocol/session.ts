import { MAX_TIMER_MS } from '@mcpkit/platform/async';
import {
  type CallToolResult,
  ErrorCode,
  type JsonObject,
  META,
  type Revision,
  RpcError,
  STATELESS_REVISION,
  type Tool,
} from '@mcpkit/wire';
import { escapeControlCharacters, getErrorMessage } from '@mcpkit/wire/internal';
import {
  type CacheableRequestOptions,
  type CallToolRequestOptions,
  type CallToolRequestParams,
  type Client,
  type DiscoverResult,
  ProtocolError,
  SdkError,
  SdkErrorCode,
} from '@modelcontextprotocol/client';
import { ClientError, createTimeoutError } from '../errors.ts';
import { guardCallback, resolveTimeoutMs, type Settings } from '../options.ts';
import type { ClientTransport } from '../transports/transport.ts';
import type { CallOptions, ChangeEvent, Connection } from '../types.ts';
import { emitAllListsChanged, subscribeToListChanges } from './list-changes.ts';
import type { RevisionProbe } from './probe.ts';
import { createResultSchema, createSdkClient } from './sdk-client.ts';
import { PASSTHROUGH_PREFIX, SdkTransport } from './sdk-transport.ts';

/** Makes one request through `session.client`, with the given `_meta` and SDK options. */
export type RequestSender<T> = (
  session: Session,
  meta: JsonObject | undefined,
  sdkOptions: CacheableRequestOptions,
) => Promise<T>;

const PASSTHROUGH_SCHEMA = createResultSchema(({ value }) => ({ value: value as JsonObject }));
const noop = () => {};

/** A negotiated session on one transport. It ends when the transport closes. */
export class Session {
  readonly transport: ClientTransport;
  client!: Client;
  /** What the server declared during negotiation. */
  server!: Pick<Connection, 'serverInfo' | 'revision' | 'instructions' | 'capabilities'>;
  #sdkTransport!: SdkTransport;
  readonly #settings: Settings;
  readonly #emit: (event: ChangeEvent) => void;
  /** Entries for the `_meta` of every request. */
  #defaultMeta: JsonObject | undefined;
  /** Far above the tokens that the SDK counts from 0, and within a 32-bit integer. */
  #nextProgressToken = 2 ** 30;
  #unsubscribe = noop;

  constructor(transport: ClientTransport, settings: Settings, emit: (event: ChangeEvent) => void) {
    this.transport = transport;
    this.#settings = settings;
    this.#emit = emit;
  }

  /** Uses the stateless revision if `probe` has found it, and the handshake otherwise. */
  async open(probe: RevisionProbe | undefined): Promise<void> {
    const discovery = probe?.discovery;
    try {
      await this.#connectClient(probe).catch(async (error) => {
        // A stateless server that starts slowly rejects the handshake and responds to the probe, in either order.
        if (error instanceof ProtocolError && error.code === ErrorCode.UnsupportedVersion)
          await probe?.settled;
        if (probe?.discovery === discovery) throw error;
        return this.#connectClient(probe);
      });
    } catch (cause) {
      if (ClientError.is(cause)) throw cause;
      const message = `The server did not accept the connection: ${getErrorMessage(cause)}`;
      throw (
        this.transport.closeReason ??
        new ClientError('unreachable', escapeControlCharacters(message), { cause })
      );
    }
    this.transport.onNotificationsLost = () => this.emitAllListsChanged();
    if (this.#settings.onLog) this.#enableLogging();
    this.#unsubscribe = await subscribeToListChanges(this.client, this.transport, this.#settings, this.#emit);
  }

  /** Runs `send` under `options`, and converts the SDK's errors. `operation` names the request in a timeout error. */
  async runRequest<T>(operation: string, send: RequestSender<T>, options: CallOptions): Promise<T> {
    const { signal } = options;
    const { elicit, sample } = this.#settings;
    const timeout = resolveTimeoutMs(options.timeoutMs ?? this.#settings.timeoutMs);
    const meta = options.meta ? { ...this.#defaultMeta, ...options.meta } : this.#defaultMeta;
    // A cached result would keep the caller's `meta` from reaching the server.
    const cacheMode = options.meta && 'refresh';
    try {
      if (options.onProgress || this.transport.canPromptUser || elicit || sample)
        return await this.#sendWithPausableTimer(
          send,
          meta,
          { signal, timeout, cacheMode },
          options.onProgress,
        );
      // Progress is always requested, since it shows that a slow server is alive.
      return await send(this, meta, {
        signal,
        timeout,
        cacheMode,
        onprogress: noop,
        resetTimeoutOnProgress: true,
      });
    } catch (error) {
      signal?.throwIfAborted();
      if (ClientError.is(error)) throw error;
      const isSdkError = error instanceof SdkError;
      if (isSdkError && error.code === SdkErrorCode.RequestTimeout)
        throw createTimeoutError(operation, timeout);
      if ((isSdkError || !this.client.transport) && this.transport.closeReason)
        throw this.transport.closeReason;
      if (error instanceof ProtocolError) throw new RpcError(error.code, error.message, error.data);
      // The SDK's remaining errors are about responses that it cannot use.
      throw isSdkError
        ? Object.assign(new RpcError(ErrorCode.InternalError, error.message), { cause: error })
        : error;
    }
  }

  callTool(params: CallToolRequestParams, sdkOptions: CallToolRequestOptions) {
    const { name } = params;
    const usesHeaders = this.transport.kind === 'http' && this.server.revision === STATELESS_REVISION;
    // The SDK looks up a tool's definition for `Mcp-Param-*` headers and output validation, at a tenth of a call's CPU.
    if (!usesHeaders && !this.#sdkTransport.toolsWithOutputSchema.has(name))
      sdkOptions.toolDefinition = { name, inputSchema: { type: 'object' } };
    return this.client.callTool(params, sdkOptions) as Promise<CallToolResult>;
  }

  /** Sends any method, and resolves to the server's result unchanged. */
  sendPassthrough(method: string, params: JsonObject | undefined, sdkOptions: CacheableRequestOptions) {
    return this.client.request(
      { method: PASSTHROUGH_PREFIX + method, params },
      PASSTHROUGH_SCHEMA,
      sdkOptions,
    );
  }

  /** The server's definition of a tool that the SDK has listed. */
  getOriginalTool(tool: Tool): Tool {
    return this.#sdkTransport.originalTools.get(tool.name) ?? tool;
  }

  emitAllListsChanged(): void {
    emitAllListsChanged(this.client, this.#emit);
  }

  close(): Promise<void> {
    // An open subscription is a request in flight, which a server may wait for before it exits.
    this.#unsubscribe();
    return this.transport.close();
  }

  async #connectClient(probe: RevisionProbe | undefined): Promise<void> {
    const discover = probe?.discovery as DiscoverResult | undefined;
    const prior = discover ? ({ kind: 'modern', discover } as const) : ({ kind: 'legacy' } as const);
    this.client = createSdkClient(this.#settings, this.transport);
    this.#sdkTransport = new SdkTransport(this.transport, probe, this.#settings.onWarning);
    await this.client.connect(this.#sdkTransport, { prior, timeout: MAX_TIMER_MS });
    this.#sdkTransport.ownsTransport = true;
    this.server = {
      serverInfo: this.client.getServerVersion() ?? { name: 'unknown', version: '' },
      revision: this.client.getNegotiatedProtocolVersion() as Revision,
      instructions: this.client.getInstructions(),
      capabilities: this.client.getServerCapabilities() ?? {},
    };
  }

  #enableLogging(): void {
    // A stateless server logs only for requests that set a level.
    if (this.client.getProtocolEra() === 'modern') this.#defaultMeta = { [META.logLevel]: 'debug' };
    else if (this.client.getServerCapabilities()?.logging) {
      this.client.setLoggingLevel('debug').catch((error) => {
        if (!this.transport.closeReason)
          this.#settings.onWarning(`The server may not send logs: ${getErrorMessage(error)}`);
      });
    }
  }

  /**
   * Replaces the SDK's timer and progress handling, which cost less CPU. Its timer cannot pause for the user, and its
   * `onprogress` also reports rounds of input requests as if they were the server's progress.
   */
  async #sendWithPausableTimer<T>(
    send: RequestSender<T>,
    meta: JsonObject | undefined,
    { signal, timeout, cacheMode }: CacheableRequestOptions & { timeout: number },
    onProgress: CallOptions['onProgress'],
  ): Promise<T> {
    signal?.throwIfAborted();
    const controller = new AbortController();
    const onAbort = () => controller.abort(signal?.reason);
    const timer = this.transport.clock.startTimer(timeout, () =>
      controller.abort(new SdkError(SdkErrorCode.RequestTimeout, 'Request timed out')),
    );
    const progressToken = this.#nextProgressToken++;
    const { progressListeners } = this.#sdkTransport;
    progressListeners.set(progressToken, (progress) => {
      if (controller.signal.aborted) return;
      timer.restart();
      if (onProgress) guardCallback('onProgress', onProgress, this.#settings.onWarning)(progress);
    });
    signal?.addEventListener('abort', onAbort);
    try {
      return await send(
        this,
        { ...meta, progressToken },
        { signal: controller.signal, timeout: MAX_TIMER_MS, cacheMode },
      );
    } finally {
      timer.clear();
      progressListeners.delete(progressToken);
      signal?.removeEventListener('abort', onAbort);
    }
  }
}
