import { existsSync, statSync } from 'node:fs';
import { UsageError } from '@mcpkit/wire';
import { assertKnownOptions } from '@mcpkit/wire/internal';
import { Jail, resolveRoots } from './jail/jail.ts';
import { PACK_OPTIONS, type PackOptions } from './options.ts';
import { ENCODING_EXAMPLES, parseEncoding } from './text/encoding.ts';

const MIN_OUTPUT = 200;

/** The options that operations use. They are sent to a worker with each request. */
export type Settings = Required<Pick<PackOptions, 'maxOutput' | 'maxEditBytes' | 'deadlineMs' | 'encoding'>>;

/** Validated options with defaults applied. It has no mutable state: locks and workers are process-wide. */
export interface Workspace extends Settings, Required<Pick<PackOptions, 'allowExec' | 'allowEnv'>> {
  jail: Jail;
}

export function createWorkspace(options: PackOptions): Workspace {
  assertKnownOptions('stock tools', options, PACK_OPTIONS);
  const roots = resolveExistingRoots(options ?? {});
  const { deny = [], allowEnv = [], only = [], allowExec = [] } = options;
  const lists = { deny, allowEnv, only, allowExec: allowExec === '*' ? [] : allowExec };
  for (const [name, list] of Object.entries(lists)) {
    // A string in place of an array would match by substring.
    if (!Array.isArray(list) || !list.every((item) => typeof item === 'string' && item !== ''))
      throw new UsageError(`${name} must be an array of non-empty strings, got ${JSON.stringify(list)}`);
  }
  const { maxOutput = 40_000, maxEditBytes = 64 * 1024 * 1024, deadlineMs = 20_000 } = options;
  const limits = { maxOutput, maxEditBytes, deadlineMs };
  for (const [name, value] of Object.entries(limits)) {
    const minimum = name === 'maxOutput' ? MIN_OUTPUT : 1;
    if (!Number.isSafeInteger(value) || value < minimum)
      throw new UsageError(`${name} must be an integer of at least ${minimum}, got ${value}`);
  }
  const encoding = parseEncoding(String(options.encoding ?? 'utf-8'));
  if (!encoding) {
    const label = JSON.stringify(options.encoding);
    throw new UsageError(`encoding must be a WHATWG label, ${ENCODING_EXAMPLES}, got ${label}`);
  }
  const jail = new Jail({ roots, deny, allowSecrets: options.allowSecrets === true });
  return { jail, allowExec, allowEnv, encoding, ...limits };
}

/** Skips each root that is not a directory, such as an unplugged drive, with a warning. Throws if none remains. */
function resolveExistingRoots({ root, onWarning }: PackOptions): string[] {
  const roots = resolveRoots(root);
  const missing = roots.filter((path) => !existsSync(path) || !statSync(path).isDirectory());
  if (missing.length === roots.length)
    throw new UsageError(`The root ${missing.join(', ')} is not a directory: pass one that exists`);
  const warn = onWarning ?? ((message: string) => process.emitWarning(message));
  for (const path of missing) warn(`The root ${path} is not a directory, so it is skipped`);
  return roots.filter((path) => !missing.includes(path));
}
