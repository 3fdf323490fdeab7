import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { formatCount } from '@mcpkit/platform/format';
import { sliceEnd, sliceStart } from '../output.ts';

const formatOmissionNote = (bytes: number) =>
  `\n[${formatCount(bytes, 'byte')} omitted; request less output]\n`;
// U+FFFD usually replaces one invalid byte.
const countSourceBytes = (text: string) => Buffer.byteLength(text.replaceAll('\ufffd', '?'));

/** Retains the start and the end of the interleaved output of several streams. */
export class OutputCapture {
  /** The number of bytes received, including discarded ones. */
  totalBytes = 0;
  readonly #maxLength: number;
  #totalLength = 0;
  #start = '';
  #end = '';

  constructor(maxLength: number) {
    this.#maxLength = maxLength;
  }

  attach(stream: Readable): void {
    // One decoder per stream, so that a chunk of one cannot split a character of another.
    const decoder = new StringDecoder('utf8');
    stream.on('data', (chunk: Buffer) => {
      this.totalBytes += chunk.length;
      this.#append(decoder.write(chunk));
    });
    stream.on('end', () => this.#append(decoder.end()));
  }

  #append(text: string): void {
    this.#totalLength += text.length;
    if (this.#start.length < this.#maxLength) this.#start += text;
    this.#end += text;
    if (this.#end.length > 2 * this.#maxLength) this.#end = sliceEnd(this.#end, this.#maxLength);
  }

  /** The output, truncated in the middle to `maxLength`, which must not exceed the constructor's. */
  getText(maxLength: number): string {
    if (this.#totalLength <= maxLength) return this.#start;
    const halfLength = Math.floor((maxLength - formatOmissionNote(this.totalBytes).length) / 2);
    const start = sliceStart(this.#start, halfLength);
    const end = sliceEnd(this.#end, halfLength);
    return start + formatOmissionNote(this.totalBytes - countSourceBytes(start + end)) + end;
  }
}
