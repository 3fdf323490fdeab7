import { UsageError } from '@mcpkit/wire';
import { ModelError } from '../errors.ts';

const DEFAULT_QUANTIZATION = 'Q4_K_M';
/** No segment starts with a dot, so a name is safe in both a URL and a path. */
const HUB_NAME = /^hf:(\w[\w.-]*\/\w[\w.-]*)(?::(\w+)|((?:\/\w[\w.+-]*)+\.gguf))?$/;
const SPLIT_SUFFIX = /-\d{5}-of-\d{5}\.gguf$/;
const MAX_LISTED_FILES = 20;

/** A model on the Hugging Face Hub. Without a `path`, its file is found by `quantization`. */
export type HubName = { repository: string; quantization: string; path?: string };
export type HubFile = { path: string; size: number; sha256?: string };

export function parseHubName(model: string): HubName {
  const [, repository, quantization = DEFAULT_QUANTIZATION, path] = HUB_NAME.exec(model) ?? [];
  if (repository) return { repository, quantization: quantization.toUpperCase(), path: path?.slice(1) };
  throw new UsageError(
    `model must be hf:OWNER/REPOSITORY, optionally followed by :QUANTIZATION or /FILE.gguf, got "${model}".`,
  );
}

/** The one file of a repository that the name selects. */
export function selectHubFile({ repository, quantization, path }: HubName, files: HubFile[]): HubFile {
  // An `mmproj` file is the image encoder of a model, and has a quantization of its own.
  const modelFiles = files.filter((file) => file.path.endsWith('.gguf') && !file.path.includes('mmproj'));
  const pattern = new RegExp(`(?:^|[-./])${quantization}(?:-\\d+-of-\\d+)?\\.gguf$`, 'i');
  const matches = modelFiles.filter((file) => (path ? file.path === path : pattern.test(file.path)));
  const [match, ...otherMatches] = matches.filter((file) => !SPLIT_SUFFIX.test(file.path));
  if (match && otherMatches.length === 0) return match;

  if (modelFiles.length === 0)
    throw new ModelError(
      'not-found',
      `${repository} has no GGUF file. Such repositories often end in -GGUF.`,
    );
  if (!match && matches.length > 0) {
    const hint = 'Download them into one directory, and pass the path of the first.';
    throw new ModelError('failed', `${path ?? quantization} of ${repository} is split into parts. ${hint}`);
  }
  const names = (match ? matches : modelFiles).map((file) => `\n  hf:${repository}/${file.path}`);
  const summary = `${repository} has ${match ? 'several files' : 'no file'} for ${path ?? quantization}.`;
  throw new ModelError('not-found', `${summary} Name one of:${names.slice(0, MAX_LISTED_FILES).join('')}`);
}
