import { openSync } from 'node:fs';
import type { Interface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty, ReadStream } from 'node:tty';
import { runInterruptibly } from './interrupt.ts';
import { type EditOptions, LineEditor } from './line-editor.ts';
import { escapeAndStyle } from './output.ts';
import { withoutSpinner } from './spinner.ts';

/** How long a terminal takes to deliver what was typed before the first read. */
const TYPE_AHEAD_DELAY_MS = 50;

type ReadOptions = EditOptions & { signal: AbortSignal };

export interface LineInputOptions {
  allowPrompts?: boolean;
  /** Whether a redirected stdin is the command's data. Lines then come from the controlling terminal, if there is one. */
  isStdinData?: boolean;
}

/** The only reader of stdin, and a signal that aborts on Ctrl-C. */
export interface Terminal {
  input: LineInput;
  signal: AbortSignal;
}

/** Runs `callback` with a `Terminal`, and closes its input afterwards. */
export function withTerminal(
  callback: (terminal: Terminal) => Promise<void>,
  options?: LineInputOptions,
): Promise<void> {
  const input = new LineInput(options);
  return runInterruptibly((signal) => callback({ input, signal })).finally(() => input.close());
}

/** Lines from stdin, typed or piped, with prompts on stderr. Stdin is untouched until the first read. */
export class LineInput {
  readonly isTerminal: boolean;
  /** Whether the user can both see a prompt and respond to it. */
  readonly canPrompt: boolean;
  /** The total time spent waiting for lines. */
  waitedMs = 0;
  isReading = false;
  /** `undefined` if there is no source of lines. */
  readonly #fd: number | undefined;
  #stream: ReadStream | undefined;
  #readline: Interface | undefined;
  #editor: LineEditor | undefined;
  #bufferedLines: string[] = [];
  #ended: boolean;
  #resolvePendingRead: ((line: string | undefined) => void) | undefined;

  constructor({ allowPrompts = true, isStdinData = false }: LineInputOptions = {}) {
    this.#fd = isStdinData && !isatty(0) ? openControllingTerminal() : 0;
    this.#ended = this.#fd === undefined;
    this.isTerminal = this.#fd !== undefined && isatty(this.#fd);
    this.canPrompt = allowPrompts && this.isTerminal && isatty(2);
  }

  /** Whether the input has ended. */
  get hasEnded(): boolean {
    return this.#ended;
  }

  /** Whether the user typed the `@` at `index` of the last line. A terminal that cannot mark a paste has no typed text. */
  isTypedAtSign(index: number): boolean {
    return process.env.TERM !== 'dumb' && this.#editor?.typedAtSignIndexes.includes(index) === true;
  }

  /** The next line, or `undefined` at the end of input. Rejects with the signal's reason. */
  async read(prompt: string, options: ReadOptions): Promise<string | undefined> {
    const startTime = performance.now();
    this.isReading = true;
    try {
      return await withoutSpinner(() => this.#read(escapeAndStyle(process.stderr, 'bold', prompt), options));
    } finally {
      this.isReading = false;
      this.waitedMs += performance.now() - startTime;
    }
  }

  close(): void {
    this.#readline?.close();
    // An open pipe would keep the process alive.
    this.#stream?.destroy();
  }

  async #read(prompt: string, options: ReadOptions): Promise<string | undefined> {
    const { signal, isQuestion } = options;
    const ignoresTypeAhead = isQuestion && this.isTerminal;
    if (!this.#readline && !this.#ended) {
      this.#open();
      if (ignoresTypeAhead) await sleep(TYPE_AHEAD_DELAY_MS);
    }
    signal.throwIfAborted();
    const usesBufferedLine = this.#bufferedLines.length > 0 && !ignoresTypeAhead;
    const isReady = usesBufferedLine || this.#ended;
    if (isQuestion && (isReady || !this.isTerminal)) process.stderr.write(`${prompt}\n`);
    if (isReady) return usesBufferedLine ? this.#bufferedLines.shift() : undefined;
    const line = this.#waitForLine(signal);
    if (this.#editor) this.#editor.edit(prompt, options);
    else if (this.isTerminal) process.stderr.write(prompt);
    return line;
  }

  #waitForLine(signal: AbortSignal): Promise<string | undefined> {
    return new Promise((resolve, reject) => {
      const onAbort = () => {
        this.#editor?.cancel();
        if (this.isTerminal) process.stderr.write('\n');
        this.#resolvePendingRead = undefined;
        reject(signal.reason);
      };
      signal.addEventListener('abort', onAbort, { once: true });
      this.#resolvePendingRead = (line) => {
        signal.removeEventListener('abort', onAbort);
        this.#resolvePendingRead = undefined;
        // Readline draws its prompt again when the window is resized.
        this.#readline?.setPrompt('');
        resolve(line);
      };
    });
  }

  #open(): void {
    const onLine = (line: string) =>
      this.#resolvePendingRead ? this.#resolvePendingRead(line) : this.#bufferedLines.push(line);
    this.#stream = this.#fd ? new ReadStream(this.#fd) : process.stdin;
    if (this.canPrompt) this.#editor = new LineEditor(this.#stream, onLine);
    this.#readline =
      this.#editor?.readline ??
      process
        .getBuiltinModule('node:readline')
        .createInterface({ input: this.#stream, crlfDelay: Number.POSITIVE_INFINITY })
        .on('line', onLine);
    this.#readline.on('close', () => {
      this.#ended = true;
      if (this.isTerminal && this.#resolvePendingRead) process.stderr.write('\n');
      this.#resolvePendingRead?.(undefined);
    });
  }
}

/** `undefined` if there is none, or if stderr, where prompts go, is not a terminal. */
function openControllingTerminal(): number | undefined {
  try {
    return isatty(2)
      ? openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+')
      : undefined;
  } catch {
    return undefined;
  }
}
