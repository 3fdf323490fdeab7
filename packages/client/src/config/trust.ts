import { getUserFilePath, lockFile } from '@mcpkit/platform/user-files';
import { readVersionedFile, writeVersionedFile } from '@mcpkit/platform/versioned-file';
import type { JsonObject } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { Config } from './types.ts';

const FORMAT = { version: 1, description: 'a list of trusted configs' };

/** `changed`: the user confirmed an earlier text of the file. */
export type TrustStatus = 'trusted' | 'changed' | 'unconfirmed';

/** Whether `config` may run. Only a file that was found in the current directory needs confirmation. */
export function getTrustStatus(config: Config): TrustStatus {
  if (config.source !== 'folder') return 'trusted';
  let confirmedDigest: unknown;
  try {
    confirmedDigest = readDigests()[config.path];
  } catch {
    // A corrupt trusted.json confirms nothing. trustConfig() reports it.
  }
  if (confirmedDigest === undefined) return 'unconfirmed';
  return confirmedDigest === getDigest(config) ? 'trusted' : 'changed';
}

/** Records the current text of `config` as confirmed. Rejects, and writes nothing, if `trusted.json` is corrupt or newer. */
export async function trustConfig(config: Config): Promise<void> {
  using _lock = await lockFile(getTrustFilePath());
  await writeVersionedFile(getTrustFilePath(), FORMAT, {
    configs: { ...readDigests(), [config.path]: getDigest(config) },
  });
}

const getTrustFilePath = () => getUserFilePath('trusted.json');

const getDigest = ({ text }: Config) => process.getBuiltinModule('node:crypto').hash('sha256', text);

/** The SHA-256 of each confirmed config's text, by its path. */
function readDigests(): JsonObject {
  return (
    readVersionedFile(getTrustFilePath(), FORMAT, ({ configs }) =>
      isObject(configs) ? configs : undefined,
    ) ?? {}
  );
}
