import type { CallOptions, Progress } from '@mcpkit/client';
import { showStatus } from './output.ts';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;

let spinner: { label: string; startTime: number; timer: NodeJS.Timeout } | undefined;
let isHidden = false;

/** On a terminal, shows a spinner with `label` until `stopSpinner`. It first appears after one frame. */
export function showSpinner(label: string): void {
  if (!process.stderr.isTTY) return;
  if (spinner) {
    spinner.label = label;
    drawSpinner();
  } else spinner = { label, startTime: performance.now(), timer: setInterval(drawSpinner, FRAME_MS).unref() };
}

export function stopSpinner(): void {
  clearInterval(spinner?.timer);
  spinner = undefined;
  showStatus('');
}

/** Hides the spinner during `callback`, so that it does not overwrite the user's input line. */
export async function withoutSpinner<T>(callback: () => Promise<T>): Promise<T> {
  isHidden = true;
  showStatus('');
  try {
    return await callback();
  } finally {
    isHidden = false;
  }
}

/** Runs `request`. On a terminal, the status line shows a spinner and the progress until it settles. */
export async function withProgress<T>(
  signal: AbortSignal | undefined,
  request: (options: CallOptions) => Promise<T>,
): Promise<T> {
  showSpinner('Waiting for the server');
  try {
    return await request({ signal, onProgress: (progress) => showSpinner(formatProgress(progress)) });
  } finally {
    stopSpinner();
  }
}

function formatProgress({ progress, total, message = '' }: Progress): string {
  return `${total ? `${Math.floor((100 * progress) / total)}%` : progress} ${message}`;
}

function drawSpinner(): void {
  if (!spinner || isHidden) return;
  const elapsedMs = performance.now() - spinner.startTime;
  const frame = FRAMES[Math.floor(elapsedMs / FRAME_MS) % FRAMES.length];
  showStatus(`${frame} ${spinner.label}${elapsedMs < 2000 ? '' : ` (${Math.floor(elapsedMs / 1000)} s)`}`);
}
