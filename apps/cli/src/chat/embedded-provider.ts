import type { EmbeddedOptions, EmbeddedProgress, EmbeddedProvider } from '@mcpkit/agent/embedded';
import { printNotice } from '../terminal/output.ts';
import { showSpinner, stopSpinner } from '../terminal/spinner.ts';

const LABEL_BY_STAGE = {
  wait: 'Waiting for another process to download the model',
  install: 'Installing node-llama-cpp from npm',
  load: 'Loading the model',
};

let activeProvider: EmbeddedProvider | undefined;

/** Downloads and loads a model, with progress on stderr. It then unloads the model that it replaces. */
export async function loadEmbeddedProvider(
  options: EmbeddedOptions,
  signal: AbortSignal,
): Promise<EmbeddedProvider> {
  const { createEmbeddedProvider } = await import('@mcpkit/agent/embedded');
  const provider = createEmbeddedProvider({ ...options, onProgress: createProgressReporter() });
  await provider.check({ signal }).finally(stopSpinner);
  await activeProvider?.close();
  activeProvider = provider;
  return provider;
}

/** A terminal gets a spinner. A log gets one line per slow stage, and per tenth of a download. */
function createProgressReporter(): (progress: EmbeddedProgress) => void {
  const stepPercent = process.stderr.isTTY ? 1 : 10;
  let previousLabel = '';
  return (progress) => {
    const label = formatProgress(progress, stepPercent);
    if (label === previousLabel) return;
    previousLabel = label;
    if (process.stderr.isTTY) showSpinner(label);
    else if (progress.stage !== 'load') printNotice(label);
  };
}

function formatProgress(progress: EmbeddedProgress, stepPercent: number): string {
  if (progress.stage !== 'download') return LABEL_BY_STAGE[progress.stage];
  const { receivedBytes, totalBytes } = progress;
  const percent = Math.floor((100 * receivedBytes) / totalBytes / stepPercent) * stepPercent;
  return `Downloading the model: ${percent}% of ${Math.ceil(totalBytes / 1e6)} MB`;
}
