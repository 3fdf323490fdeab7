import { escapeAndStyle, type Style } from '../terminal/output.ts';
import { stopSpinner } from '../terminal/spinner.ts';

/** Prints a model's text as it streams. It can be reused after `end`. */
export interface AnswerView {
  write(chunk: string): void;
  end(): void;
}

/** A view that renders Markdown on a terminal, and prints the source text elsewhere. */
export async function createAnswerView(): Promise<AnswerView> {
  if (!process.stdout.isTTY || process.env.TERM === 'dumb') return new PlainTextView(process.stdout);
  return new (await import('../render/live-markdown.ts')).LiveMarkdown();
}

/** A view that prints dimmed text on stderr, so that reasoning is never part of the answer. */
export function createReasoningView(): AnswerView {
  return new PlainTextView(process.stderr, 'dim');
}

/** Escapes control characters in a pipe too, since the text is for display. */
class PlainTextView implements AnswerView {
  readonly #stream: NodeJS.WriteStream;
  readonly #style: Style | undefined;
  #isMidLine = false;
  /** A trailing carriage return is buffered, since the next chunk may start with its newline. */
  #pendingCarriageReturn = '';

  constructor(stream: NodeJS.WriteStream, style?: Style) {
    this.#stream = stream;
    this.#style = style;
  }

  write(chunk: string): void {
    const text = this.#pendingCarriageReturn + chunk;
    this.#pendingCarriageReturn = text.endsWith('\r') ? '\r' : '';
    const completeText = this.#pendingCarriageReturn ? text.slice(0, -1) : text;
    if (completeText === '') return;
    // The pipe may lead to the same terminal, where the spinner would erase an unfinished line.
    stopSpinner();
    this.#stream.write(escapeAndStyle(this.#stream, this.#style, completeText));
    this.#isMidLine = !completeText.endsWith('\n');
  }

  end(): void {
    if (this.#isMidLine) this.#stream.write('\n');
    this.#isMidLine = false;
    this.#pendingCarriageReturn = '';
  }
}
