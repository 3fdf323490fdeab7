import { connect, type Socket } from 'node:net';

export interface HttpResponse {
  status: number;
  /** The status line and the header lines. */
  head: string;
  body: string;
}

interface PendingResponse {
  /** For a stream that stays open: resolve as soon as the body contains this text. */
  marker?: string;
  resolve(response: HttpResponse): void;
  reject(error: Error): void;
}

const RESPONSE_TIMEOUT_MS = 30_000;

/**
 * One keep-alive HTTP/1.1 connection on loopback, ASCII only. It uses the socket directly: a standard HTTP client is
 * slower than the fastest servers, whose CPU time would then include waking from idle.
 */
export class Connection {
  readonly #socket: Socket;
  #buffer = '';
  #response: HttpResponse | undefined;
  #pending: PendingResponse | undefined;

  constructor(port: number) {
    const rejectPending = (description: string) =>
      this.#pending?.reject(new Error(`Port ${port}: ${description}`));
    this.#socket = connect({ port, host: '127.0.0.1', noDelay: true })
      .on('data', (bytes) => this.#handleData(bytes.toString('latin1')))
      .on('error', (error) => rejectPending(error.message))
      .on('close', () => rejectPending('the connection closed'))
      .setTimeout(RESPONSE_TIMEOUT_MS, () =>
        rejectPending(`no response within ${RESPONSE_TIMEOUT_MS / 1000} s`),
      );
  }

  get isOpen(): boolean {
    return !this.#socket.destroyed;
  }

  /** Resolves to the complete response or, with `marker`, to the stream's body once it contains `marker`. */
  send(request: string, marker?: string): Promise<HttpResponse> {
    this.#socket.write(request, 'latin1');
    return this.waitForResponse(marker);
  }

  waitForResponse(marker?: string): Promise<HttpResponse> {
    if (!this.isOpen) return Promise.reject(new Error('The server has closed a connection.'));
    return new Promise((resolve, reject) => {
      this.#pending = { marker, resolve, reject };
    });
  }

  /** Closes with a TCP reset, which leaves no port in TIME_WAIT. */
  close(): void {
    if (this.isOpen) this.#socket.resetAndDestroy();
  }

  #handleData(text: string): void {
    this.#buffer += text;
    this.#response ??= this.#readHead();
    const response = this.#response;
    if (!response) return;
    const contentLength = /^content-length: *(\d+)/im.exec(response.head)?.[1];
    const isComplete = contentLength
      ? this.#readFixedLengthBody(response, Number(contentLength))
      : this.#readChunkedBody(response);
    if (isComplete) this.#response = undefined;
    const pending = this.#pending;
    if (!pending || !(isComplete || (pending.marker && response.body.includes(pending.marker)))) return;
    this.#pending = undefined;
    if (isComplete && pending.marker)
      pending.reject(new Error(`The stream ended early: ${response.status} ${response.body}`));
    else pending.resolve(response);
  }

  #readHead(): HttpResponse | undefined {
    const end = this.#buffer.indexOf('\r\n\r\n');
    if (end === -1) return undefined;
    const head = this.#consume(end + 4);
    return { status: Number(head.slice(9, 12)), head, body: '' };
  }

  #readFixedLengthBody(response: HttpResponse, length: number): boolean {
    if (this.#buffer.length < length) return false;
    response.body = this.#consume(length);
    return true;
  }

  #readChunkedBody(response: HttpResponse): boolean {
    for (;;) {
      const start = this.#buffer.indexOf('\r\n') + 2;
      const size = Number.parseInt(this.#buffer, 16);
      if (start === 1 || this.#buffer.length < start + size + 2) return false;
      response.body += this.#consume(start + size + 2).slice(start, -2);
      if (!size) return true;
    }
  }

  #consume(length: number): string {
    const text = this.#buffer.slice(0, length);
    this.#buffer = this.#buffer.slice(length);
    return text;
  }
}
