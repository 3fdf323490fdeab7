import { decodeFile } from '@mcpkit/platform/text-file';
import { getErrorMessage } from '@mcpkit/wire/internal';
import swc from '@swc/wasm-typescript';

interface Diagnostic {
  message: string;
  startLine: number;
  startColumn: number;
  snippet?: string;
}

/** Transpiles TypeScript to JavaScript with an inline source map, so that stack traces show the original lines. */
export function transpile(bytes: Uint8Array, path: string): string {
  const source = decodeSource(bytes, path);
  try {
    const options = { mode: 'transform', module: true, sourceMap: true, filename: path } as const;
    const { code, map = '' } = swc.transformSync(source, options);
    return `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString('base64')}`;
  } catch (diagnostic) {
    const { message, startLine, startColumn, snippet = '' } = diagnostic as Diagnostic;
    const error = new SyntaxError(`${path}:${startLine}:${startColumn + 1}: ${message}\n${snippet}`);
    // The stack frames would show only the transpiler.
    error.stack = `SyntaxError: ${error.message}`;
    throw error;
  }
}

function decodeSource(bytes: Uint8Array, path: string): string {
  try {
    return decodeFile(bytes);
  } catch (cause) {
    throw new SyntaxError(`${path}: ${getErrorMessage(cause)}`, { cause });
  }
}
