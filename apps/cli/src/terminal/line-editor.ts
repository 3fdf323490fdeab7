import type { Interface, Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { ReadStream } from 'node:tty';
import { escapeControlCharacters } from '@mcpkit/wire/internal';

/** Represents a line break in the edited line, which readline cannot contain. */
const LINE_BREAK_SYMBOL = '⏎';
const ENABLE_BRACKETED_PASTE = '\x1b[?2004h';
const DISABLE_BRACKETED_PASTE = '\x1b[?2004l';

export interface EditOptions {
  /** Type-ahead does not answer this prompt. It stays buffered for the next prompt that is not a question. */
  isQuestion?: boolean;
  /** The entries for the Up key, oldest first. */
  history?: readonly string[];
  /** The completions of the text before the cursor, and the suffix of that text which they replace. */
  complete?(line: string): [string[], string];
}

/**
 * Readline on a terminal, fed one key at a time. Pasted line breaks never submit the line. Keys typed between prompts
 * are buffered, so that their echo does not corrupt the output.
 */
export class LineEditor {
  readonly readline: Interface;
  /** The indexes in the current or the last line at which the user typed `@`, as opposed to pasting or recalling it. */
  typedAtSignIndexes: number[] = [];
  readonly #terminal: ReadStream;
  readonly #keyStream = Object.assign(new PassThrough(), {
    setRawMode: (isRaw: boolean) => this.#terminal.setRawMode(isRaw),
  });
  readonly #history: string[] = [];
  readonly #hasBracketedPaste = process.env.TERM !== 'dumb';
  #bufferedInput: (() => void)[] = [];
  #pasteBuffer: string | undefined;
  #activePrompt: EditOptions | undefined;

  constructor(terminal: ReadStream, onLine: (line: string) => void) {
    this.#terminal = terminal;
    const { createInterface, emitKeypressEvents } = process.getBuiltinModule('node:readline');
    this.readline = createInterface({
      input: this.#keyStream,
      output: process.stderr,
      terminal: true,
      history: this.#history,
      completer: (line: string) => this.#activePrompt?.complete?.(line) ?? [[], line],
    }).on('line', (line) => {
      this.#activePrompt = undefined;
      onLine(line.replaceAll(LINE_BREAK_SYMBOL, '\n').replace(/\n+$/, ''));
    });
    const close = () => this.readline.close();
    emitKeypressEvents(terminal);
    terminal.on('keypress', this.#onKey).on('end', close);
    process.on('exit', close);
    this.readline.on('close', () => {
      this.#activePrompt = undefined;
      terminal.off('keypress', this.#onKey);
      if (this.#hasBracketedPaste) process.stderr.write(DISABLE_BRACKETED_PASTE);
    });
  }

  edit(prompt: string, options: EditOptions): void {
    this.#activePrompt = options;
    this.typedAtSignIndexes = [];
    this.#history.splice(0, Infinity, ...(options.history ?? []).map(toEditableText).reverse());
    // Enabled at every prompt, since a shell disables it while this process is suspended.
    if (this.#hasBracketedPaste) process.stderr.write(ENABLE_BRACKETED_PASTE);
    this.readline.setPrompt(prompt);
    this.readline.prompt();
    while (this.#activePrompt && !options.isQuestion && this.#bufferedInput.length > 0)
      this.#bufferedInput.shift()?.();
  }

  /** Discards the edited line. */
  cancel(): void {
    this.#activePrompt = undefined;
    this.readline.write(null, { ctrl: true, name: 'e' });
    this.readline.write(null, { ctrl: true, name: 'u' });
  }

  readonly #onKey = (text: string | undefined, key: Key): void => {
    if (key.ctrl && key.name === 'c') {
      this.#bufferedInput = [];
      this.#pasteBuffer = undefined;
      // In raw mode the terminal sends Ctrl-C as a key and not as a signal.
      process.emit('SIGINT', 'SIGINT');
    } else if (key.name === 'paste-start') this.#pasteBuffer = '';
    else if (key.name === 'paste-end') {
      const pastedText = toEditableText(this.#pasteBuffer ?? '');
      this.#pasteBuffer = undefined;
      this.#applyOrBuffer(() => this.readline.write(pastedText));
    } else if (this.#pasteBuffer !== undefined) this.#pasteBuffer += key.sequence;
    else if (key.meta && (key.name === 'return' || key.name === 'enter'))
      this.#applyOrBuffer(() => this.readline.write(LINE_BREAK_SYMBOL));
    else this.#applyOrBuffer(() => this.#keyStream.emit('keypress', text, key), key);
  };

  #applyOrBuffer(applyInput: () => void, key?: Key): void {
    const applyAndTrack = () => {
      const { line, cursor } = this.readline;
      applyInput();
      if (this.#activePrompt) this.#updateAtSignIndexes(line, cursor, key);
    };
    if (this.#activePrompt) applyAndTrack();
    else this.#bufferedInput.push(applyAndTrack);
  }

  /** Moves the indexes after an insertion or a deletion at the cursor. Any other change clears them. */
  #updateAtSignIndexes(oldLine: string, oldCursor: number, key: Key | undefined): void {
    const { line, cursor } = this.readline;
    if (line === oldLine) return;
    const start = Math.min(oldCursor, cursor);
    const lengthChange = line.length - oldLine.length;
    const [shorter, longer] = lengthChange > 0 ? [oldLine, line] : [line, oldLine];
    const isSplice = longer.slice(0, start) + longer.slice(start + Math.abs(lengthChange)) === shorter;
    const isRecall = (key?.ctrl ? ['p', 'n'] : ['up', 'down']).includes(key?.name ?? '');
    const indexes = isSplice && !isRecall ? this.typedAtSignIndexes : [];
    this.typedAtSignIndexes = [
      ...indexes.filter((index) => index < start),
      ...(key?.sequence === '@' ? [oldCursor] : []),
      ...indexes
        .filter((index) => index >= start)
        .map((index) => index + lengthChange)
        .filter((index) => index >= start),
    ];
  }
}

function toEditableText(text: string): string {
  return escapeControlCharacters(text.replace(/\r\n?|\n/g, LINE_BREAK_SYMBOL));
}
