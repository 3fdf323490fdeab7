import stringWidth from 'string-width';
import { showStatus } from '../terminal/output.ts';
import { renderMarkdown } from './markdown.ts';

const MIN_REDRAW_DELAY_MS = 50;
/** Each redraw renders the whole text, so a long text is redrawn less often. */
const DELAY_TO_RENDER_TIME_RATIO = 9;
const MAX_WIDTH = 100;

/** Renders streamed Markdown on a terminal. Lines are redrawn when later text changes how they parse. */
export class LiveMarkdown {
  #source = '';
  #displayedLines: string[] = [];
  #delayMs = MIN_REDRAW_DELAY_MS;
  #timer: NodeJS.Timeout | undefined;

  write(chunk: string): void {
    this.#source += chunk;
    this.#timer ??= setTimeout(() => this.#draw(false), this.#delayMs);
  }

  end(): void {
    this.#draw(true);
    this.#source = '';
    this.#displayedLines = [];
    this.#delayMs = MIN_REDRAW_DELAY_MS;
  }

  #draw(isFinal: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const columns = process.stdout.columns || 80;
    const maxErasableRows = (process.stdout.rows || 24) - 1;
    const startTime = performance.now();
    const lines = renderMarkdown(this.#source, Math.min(columns, MAX_WIDTH));
    this.#delayMs = Math.max(
      MIN_REDRAW_DELAY_MS,
      (performance.now() - startTime) * DELAY_TO_RENDER_TIME_RATIO,
    );
    const firstChangedIndex = this.#displayedLines.findIndex((line, index) => line !== lines[index]);
    const unchangedCount = firstChangedIndex === -1 ? this.#displayedLines.length : firstChangedIndex;
    const staleRowCount = this.#displayedLines
      .slice(unchangedCount)
      .reduce((rows, line) => rows + (Math.ceil(stringWidth(line) / columns) || 1), 0);
    // Rows that have scrolled off the screen cannot be erased, so they are reprinted only once, at the end.
    if (staleRowCount > maxErasableRows && !isFinal) return;
    const eraseSequence =
      staleRowCount > 0 ? `\r\x1b[${Math.min(staleRowCount, maxErasableRows)}A\x1b[J` : '';
    const output =
      eraseSequence +
      lines
        .slice(unchangedCount)
        .map((line) => `${line}\n`)
        .join('');
    this.#displayedLines = lines;
    if (output === '') return;
    showStatus('');
    process.stdout.write(output);
  }
}
