import { getErrorMessage } from '@mcpkit/wire/internal';

let logFilePath: string | undefined;

// Loaded on first use: importing `node:fs` from a module adds milliseconds to every server's start.
const loadFs = () => process.getBuiltinModule('node:fs');

/** Sets the log file, to which each event is appended as one line. Throws if `file` is not writable. */
export function logTo(file: string): void {
  const { dirname, resolve } = process.getBuiltinModule('node:path');
  const absolutePath = resolve(file);
  try {
    loadFs().mkdirSync(dirname(absolutePath), { recursive: true });
    loadFs().appendFileSync(absolutePath, '', { mode: 0o600 });
  } catch (cause) {
    throw new Error(`Cannot log to ${file}: ${getErrorMessage(cause)}. Pass a writable file.`, { cause });
  }
  logFilePath = absolutePath;
}

/** The log file, or `undefined` before `logTo`. */
export function logPath(): string | undefined {
  return logFilePath;
}

/** Appends a timestamped line to the log file. Does nothing before `logTo`. */
export function log(message: string): void {
  if (logFilePath === undefined) return;
  // Escaped, so that a client's text cannot forge a line or inject terminal escape sequences.
  const line = String(message).replace(/\p{Cc}/gu, (control) =>
    control === '\n' ? '\\n' : `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
  try {
    loadFs().appendFileSync(logFilePath, `${new Date().toISOString()} ${line}\n`, { mode: 0o600 });
  } catch {
    // A full disk must not fail the call that is being logged.
  }
}
