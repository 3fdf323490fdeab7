const OPEN_TAG = '<think>';
const CLOSE_TAG = '</think>';

type TextEvent = { type: 'text' | 'reasoning'; text: string };

/** Separates a `<think>` element at the start of streamed text from the answer. A later tag is part of the answer. */
export class ThinkTagParser {
  #state: 'start' | 'reasoning' | 'separator' | 'text' = 'start';
  #buffer = '';

  *push(chunk: string): Generator<TextEvent> {
    this.#buffer += chunk;
    if (this.#state === 'start') {
      const trimmed = this.#buffer.trimStart();
      if (trimmed.startsWith(OPEN_TAG)) {
        this.#buffer = trimmed.slice(OPEN_TAG.length);
        this.#state = 'reasoning';
      } else if (OPEN_TAG.startsWith(trimmed)) return;
      else this.#state = 'text';
    }
    if (this.#state === 'reasoning') {
      const closeIndex = this.#buffer.indexOf(CLOSE_TAG);
      if (closeIndex === -1) {
        const tagIndex = this.#buffer.lastIndexOf('<');
        const mayClose = tagIndex !== -1 && CLOSE_TAG.startsWith(this.#buffer.slice(tagIndex));
        return yield* this.#take(mayClose ? tagIndex : this.#buffer.length);
      }
      yield* this.#take(closeIndex);
      this.#buffer = this.#buffer.slice(CLOSE_TAG.length);
      this.#state = 'separator';
    }
    if (this.#state === 'separator') {
      this.#buffer = this.#buffer.trimStart();
      if (this.#buffer !== '') this.#state = 'text';
    }
    yield* this.flush();
  }

  /** Yields the text that was buffered as a possible tag. */
  flush(): Generator<TextEvent> {
    return this.#take(this.#buffer.length);
  }

  *#take(length: number): Generator<TextEvent> {
    const text = this.#buffer.slice(0, length);
    this.#buffer = this.#buffer.slice(length);
    if (text !== '') yield { type: this.#state === 'reasoning' ? 'reasoning' : 'text', text };
  }
}
