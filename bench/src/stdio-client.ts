import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { type Revision, type RpcRequest, type RpcResponse, ValidatingClient } from './validating-client.ts';

const RESPONSE_TIMEOUT_MS = 30_000;

/** JSON-RPC over a child process's stdio. Disposal kills the process. */
export class StdioClient extends ValidatingClient {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<void>;
  readonly #pending = new Map<
    number | undefined,
    { resolve(response: RpcResponse): void; reject(error: Error): void }
  >();
  readonly #watchdog: NodeJS.Timeout;
  #writeBuffer = '';
  #stderr = '';
  #failure?: Error;

  constructor(command: string, args: string[], revision: Revision) {
    super([command, ...args].join(' '), revision);
    // A minimal environment, so that variables such as NODE_OPTIONS cannot slow a subject.
    this.#child = spawn(command, args, { env: { PATH: process.env.PATH } });
    this.#child.on('error', (error) => this.#fail(error.message));
    // The `close` handler reports a broken pipe, since it has the exit code.
    this.#child.stdin.on('error', () => {});
    this.#child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-2000);
    });
    createInterface({ input: this.#child.stdout }).on('line', (line) => this.#receive(line));
    this.#watchdog = setTimeout(() => {
      if (this.#pending.size > 0) this.#fail(`did not respond within ${RESPONSE_TIMEOUT_MS / 1000} s`);
    }, RESPONSE_TIMEOUT_MS);
    this.#closed = new Promise((resolve) => {
      this.#child.on('close', (code, signal) => {
        clearTimeout(this.#watchdog);
        this.#fail(`exited with ${code ?? signal}\n${this.#stderr}`);
        resolve();
      });
    });
  }

  get pid(): number {
    if (this.#child.pid === undefined) throw this.createError('did not start');
    return this.#child.pid;
  }

  protected sendRequest(request: RpcRequest): Promise<RpcResponse> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#send(request);
    return new Promise((resolve, reject) => this.#pending.set(request.id, { resolve, reject }));
  }

  protected sendNotification(message: object): void {
    this.#send(message);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#closed;
  }

  // Batches the messages of one tick into one write, so that the client is not the bottleneck.
  #send(message: object): void {
    if (!this.#writeBuffer) {
      process.nextTick(() => {
        this.#child.stdin.write(this.#writeBuffer);
        this.#writeBuffer = '';
        this.#watchdog.refresh();
      });
    }
    this.#writeBuffer += `${JSON.stringify(message)}\n`;
  }

  #receive(line: string): void {
    try {
      const response: RpcResponse = JSON.parse(line);
      if (response.jsonrpc !== '2.0') throw new Error('not JSON-RPC 2.0');
      if ('method' in response && response.id === undefined) return;
      const pendingRequest = this.#pending.get(response.id);
      if (!pendingRequest) throw new Error('no pending request has that id');
      this.#pending.delete(response.id);
      pendingRequest.resolve(response);
    } catch (error) {
      this.#fail(`wrote an invalid line (${error}): ${line.slice(0, 500)}`);
    }
  }

  #fail(description: string): void {
    this.#failure ??= this.createError(description);
    for (const { reject } of this.#pending.values()) reject(this.#failure);
    this.#pending.clear();
  }
}
