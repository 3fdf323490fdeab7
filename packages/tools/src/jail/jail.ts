import { expandHome } from '@mcpkit/platform/paths';
import { Refusal } from '@mcpkit/schema';
import { UsageError } from '@mcpkit/wire';
import { compileDenyRule, type DenyRule } from './deny-globs.ts';
import { NON_UTF8_NAME } from './file-names.ts';
import { getRelativePath, isForeignNetworkPath, isWithin, resolveSymlinks } from './paths.ts';
import { findProtectedSymlinks, type ProtectedSymlink } from './protected-symlinks.ts';
import { findCommandSource, findSecretName } from './rules.ts';

/** Cloneable, so that a worker can construct the same jail. */
export interface JailConfig {
  /** Real paths. */
  roots: readonly string[];
  deny: readonly string[];
  allowSecrets: boolean;
  /** Detected once, when the main thread constructs the jail. */
  protectedSymlinks?: readonly ProtectedSymlink[];
}

interface ResolveOptions {
  /** `false` resolves a final symlink to itself, not to its target. Default: `true`. */
  followsLastSymlink?: boolean;
  /** Also rejects paths that are read-only by rule. */
  isWrite?: boolean;
}

const MAX_PATH_LENGTH = 4096;

/** Decides which paths the tools may access. Every rule is applied to real paths. */
export class Jail {
  readonly config: Required<JailConfig>;
  readonly primaryRoot: string;
  readonly #denyRules: DenyRule[];

  constructor(config: JailConfig) {
    const { protectedSymlinks = findProtectedSymlinks(config.roots) } = config;
    this.config = { ...config, protectedSymlinks };
    this.primaryRoot = config.roots[0] as string;
    this.#denyRules = config.deny.map((glob) => compileDenyRule(glob, config.roots));
  }

  /** Resolves a caller's `path` to a real path. Throws unless that path and each traversed symlink is allowed. */
  resolve(path = '', { followsLastSymlink = true, isWrite = false }: ResolveOptions = {}): string {
    if (path.length > MAX_PATH_LENGTH)
      throw new Refusal(`the path is longer than ${MAX_PATH_LENGTH} characters`);
    if (/[\udc80-\udcff]/u.test(path)) throw new Refusal(`${JSON.stringify(path)} ${NON_UTF8_NAME}`);
    if (path.includes('\0') || !path.isWellFormed())
      throw new Refusal('the path contains a NUL character or a lone surrogate');
    if (isForeignNetworkPath(path, this.config.roots)) throw this.#createEscapeError(path);
    const { realPath, symlinks } = resolveSymlinks(this.primaryRoot, expandHome(path), followsLastSymlink);
    if (!this.contains(realPath)) throw this.#createEscapeError(path);
    for (const name of [...symlinks.filter((symlink) => this.contains(symlink)), realPath])
      this.assertAllowed(name, path, isWrite);
    return realPath;
  }

  #createEscapeError(path: string): Refusal {
    return new Refusal(`path escapes root: ${path}. Use a path inside ${this.config.roots.join(' or ')}`);
  }

  contains(realPath: string): boolean {
    return this.config.roots.some((root) => isWithin(root, realPath));
  }

  /** Describes the rule that denies all access to `realPath`, which is inside the roots; `undefined` if none does. */
  findDenial(realPath: string): string | undefined {
    if (!this.config.allowSecrets) {
      const secret = this.#applyToAllPaths(realPath, this.#findSecret);
      if (secret)
        return `the rule for secrets (${secret}); the server's owner can disable it with --allow-secrets (allowSecrets)`;
    }
    const rule = this.#denyRules.find(({ matches }) => matches(realPath));
    return rule && `the rule "${rule.glob}"; the server's owner can remove it from --deny (deny)`;
  }

  assertAllowed(realPath: string, displayPath: string, isWrite: boolean, isSymlink = false): void {
    const denial = this.findDenial(realPath);
    if (denial) throw new Refusal(`${displayPath} is denied by ${denial}`);
    const commandSource =
      isWrite && this.#applyToAllPaths(realPath, (name) => findCommandSource(name, isSymlink));
    if (commandSource) {
      throw new Refusal(
        `${displayPath} is read-only, since writing ${commandSource} can run commands; ask the user to change it manually`,
      );
    }
  }

  readonly #findSecret = (path: string) => {
    const root = this.config.roots.find((candidate) => isWithin(candidate, path)) ?? this.primaryRoot;
    return findSecretName(path, getRelativePath(root, path));
  };

  /** Applies `rule` to `realPath`, and to each path by which a protected symlink reaches it. */
  #applyToAllPaths(realPath: string, rule: (path: string) => string | undefined): string | undefined {
    let match = rule(realPath);
    for (const { symlink, target } of this.config.protectedSymlinks) {
      if (isWithin(target, realPath)) match ??= rule(symlink + realPath.slice(target.length));
    }
    return match;
  }

  /** Throws if a deny rule's path traverses `symlink`, since removing it would disable the rule. */
  assertNotUsedByDenyRule(symlink: string): void {
    const rule = this.#denyRules.find(({ symlinks }) => symlinks.includes(symlink));
    if (!rule) return;
    throw new Refusal(
      `${this.toDisplayPath(symlink)} is a symbolic link in the path of the deny rule "${rule.glob}"; the server's owner can change --deny (deny)`,
    );
  }

  /** Formats `realPath` for a result, so that it resolves to the same file when a caller sends it back. */
  toDisplayPath(realPath: string): string {
    if (!isWithin(this.primaryRoot, realPath)) return realPath;
    const relative = getRelativePath(this.primaryRoot, realPath) || '.';
    return expandHome(relative) === relative ? relative : `./${relative}`;
  }
}

/** The real paths of the roots, whether or not they exist. */
export function resolveRoots(root: string | readonly string[]): string[] {
  const paths = [root].flat();
  if (paths.length === 0 || !paths.every((path) => typeof path === 'string' && path !== '')) {
    throw new UsageError(`root must be a directory or an array of directories, got ${JSON.stringify(root)}`);
  }
  return [...new Set(paths.map((path) => resolveSymlinks(process.cwd(), expandHome(path), true).realPath))];
}

/**
 * Resolves `path` to its real path, for use in a custom tool. A relative `path` resolves against the first root.
 *
 * @throws `Refusal` if the result is outside `root`, or is a secret such as `.env`.
 */
export function jail(root: string | readonly string[], path: string): string {
  return new Jail({ roots: resolveRoots(root), deny: [], allowSecrets: false }).resolve(path);
}
