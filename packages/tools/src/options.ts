import type { OptionNames } from '@mcpkit/wire/internal';

/** The options of `all` and of each tool factory. */
export interface PackOptions {
  /** The directory, or directories, that the tools may access. Relative paths resolve against the first. */
  root: string | readonly string[];
  /** Omits the 11 tools that modify files or run commands. */
  readonly?: boolean;
  /** Includes only the tools with these names. */
  only?: readonly string[];
  /** Globs that no file tool may access, in addition to secrets. A glob without a slash matches at any depth. */
  deny?: readonly string[];
  /** Disables the rule that denies `.env`, `.ssh`, private keys and other secrets. */
  allowSecrets?: boolean;
  /** The programs that `sh_exec` may run, without a shell; or `'*'` for a shell. Default: none. */
  allowExec?: '*' | readonly string[];
  /** Variables that `env_get` and commands can read, in addition to `PATH`, `HOME`, `LANG` and similar. */
  allowEnv?: readonly string[];
  /** A WHATWG label: the encoding of files with no BOM, unless a call passes `encoding`. Default: UTF-8. */
  encoding?: string;
  /** The number of characters at which a result is truncated. Default: 40,000. Minimum: 200. */
  maxOutput?: number;
  /** The largest file that `fs_replace` edits. Default: 64 MiB. */
  maxEditBytes?: number;
  /** The timeout of a search, count or edit. Default: 20,000, which is less than most hosts' request timeout. */
  deadlineMs?: number;
  /** Receives a message for each root that is skipped as missing. Default: `process.emitWarning`. */
  onWarning?(message: string): void;
}

/** The option names that `all` and each tool factory accept. */
export const PACK_OPTIONS: OptionNames<PackOptions> = {
  root: true,
  readonly: true,
  only: true,
  deny: true,
  allowSecrets: true,
  allowExec: true,
  allowEnv: true,
  encoding: true,
  maxOutput: true,
  maxEditBytes: true,
  deadlineMs: true,
  onWarning: true,
};
