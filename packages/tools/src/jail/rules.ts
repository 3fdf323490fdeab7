// The names that are protected by default. Case is ignored, as some file systems ignore it.
import { sep } from 'node:path';

const splitNames = (...lines: string[]) => lines.flatMap((line) => line.split(', '));
const toAlternation = (names: string[]) => names.map((name) => RegExp.escape(name)).join('|');

/** MCP hosts' configs. They name commands to run, and contain tokens in `env` and `headers`. */
const HOST_CONFIG_NAMES = splitNames(
  'server_config.json, mcp-config.json, mcp_config.json, mcp.json, .mcp.json, mcp_settings.json, cline_mcp_settings.json',
  '.claude.json, claude_desktop_config.json, mcporter.json, opencode.json, opencode.jsonc',
);
const HOST_CONFIG_PATHS = splitNames(
  '.claude/settings.json, .claude/settings.local.json, .codex/config.toml, .gemini/settings.json, .qwen/settings.json',
  '.zed/settings.json, .config/zed/settings.json, Roaming/Zed/settings.json, .config/mcp-cli/config.json',
  '.continue/config.json, .continue/config.yaml, .continue/mcpServers, .config/goose/config.yaml',
  'Code/User/settings.json, Code - Insiders/User/settings.json, VSCodium/User/settings.json, Cursor/User/settings.json',
);

/** Credential files that are identified by name, at any depth below a root. */
const SECRET_NAMES = splitNames(
  '.envrc, .netrc, _netrc, .authinfo, .npmrc, .yarnrc, .yarnrc.yml, .pypirc, .pgpass, .pg_service.conf, .my.cnf, .mylogin.cnf',
  '.git-credentials, .gitconfig, .hgrc, .dockercfg, .htpasswd, .vault-token, .s3cfg, .boto, .databrickscfg, .sentryclirc',
  '.terraformrc, terraform.rc, credentials.tfrc.json, .dev.vars, .secrets, .aider.conf.yml, .bunfig.toml',
  '.credentials.json, credentials.json, credentials.toml, oauth_creds.json, local.settings.json, wp-config.php',
  'secrets.json, secrets.yaml, secrets.yml, secrets.toml, .bash_history, .zsh_history, .psql_history, .mysql_history',
);
const SECRET_NAME_PATTERNS = [
  String.raw`\.env(?:[._-](?!(?:[^/]*[._-])?(?:example|sample|template|dist)(?:/|$))[^/]*)?`,
  String.raw`(?!(?:[^/]*[._-])?(?:example|sample|template)\.env$)[^/]*\.env(?=$)`,
  String.raw`id_(?:rsa|dsa|ecdsa|ed25519)(?![^/]*\.pub(?:/|$))[^/]*`,
  String.raw`[^/]*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|kubeconfig|tfstate|tfvars|tfvars\.json)(?=$)|kubeconfig(?=$)`,
  String.raw`(?:client_secret|service[-_]?account)[^/]*\.json|[^/]*-firebase-adminsdk-[^/]*\.json`,
];

/** Credential files that are identified by directory. These match even if part of the path is above the root. */
const SECRET_PATHS = splitNames(
  '.ssh, .aws, .azure, .gnupg, .oci, .password-store, .mcp-auth, .subversion/auth, Library/Keychains, .local/share/keyrings',
  '.config/mcpkit, .config/gcloud, Roaming/gcloud, .config/gh, Roaming/GitHub CLI, .config/hub, .config/glab-cli',
  '.config/github-copilot, .config/git/credentials, .config/git/config, .config/rclone, .config/doctl, .config/op',
  '.config/configstore, .config/netlify, .config/stripe, .config/sops, .config/containers/auth.json, .config/pip/pip.conf',
  '.config/pypoetry/auth.toml, .config/composer/auth.json, .composer/auth.json, .config/.wrangler, .wrangler/config',
  '.docker/config.json, .kube/config, .m2/settings.xml, .gradle/gradle.properties, .cargo/credentials, .gem/credentials',
  '.bundle/config, .pip/pip.conf, NuGet/NuGet.Config, .hg/hgrc, .kaggle/kaggle.json, .fly/config.yml, com.vercel.cli',
  'huggingface/token, huggingface/stored_tokens, .codex/auth.json, opencode/auth.json, .gemini/mcp-oauth-tokens.json',
  'mcpkit/tokens.json, mcpkit/trusted.json, mcpkit/history.json',
);
/** A remote's URL may contain a token. The reflog and `FETCH_HEAD` repeat such URLs. */
const GIT_CONFIG = String.raw`[^/]*\.git/(?:(?:modules|worktrees)/.+/)?(?:config|config\.worktree|logs|FETCH_HEAD)`;

/** Paths from which a host, an editor or git runs commands, in addition to the hosts' configs. */
const COMMAND_PATHS = splitNames(
  '.git, .husky, .devin, .config/devin, Roaming/devin, .claude/hooks, .cursor/hooks.json, .cursor/environment.json',
  '.windsurf/hooks.json, .vscode/settings.json, .vscode/tasks.json, .vscode/launch.json, .zed/tasks.json, .gitconfig',
);

const compileSegmentPattern = (sources: string[]) => new RegExp(`(?:^|/)(${sources.join('|')})(?:/|$)`, 'is');
const SECRET_NAME = compileSegmentPattern([
  toAlternation([...SECRET_NAMES, ...HOST_CONFIG_NAMES]),
  ...SECRET_NAME_PATTERNS,
]);
const SECRET_PATH = compileSegmentPattern([
  toAlternation([...SECRET_PATHS, ...HOST_CONFIG_PATHS]),
  GIT_CONFIG,
]);
const COMMAND_SOURCE = compileSegmentPattern([
  toAlternation([...COMMAND_PATHS, ...HOST_CONFIG_NAMES, ...HOST_CONFIG_PATHS]),
  String.raw`[^/]*\.code-workspace`,
]);
const CONFIG_DIRECTORIES = [...HOST_CONFIG_PATHS, ...COMMAND_PATHS]
  .filter((path) => path.includes('/'))
  .flatMap((path) => [path.replace(/\/.*/, ''), path.replace(/\/[^/]*$/, '')]);
const CONFIG_DIRECTORY = new RegExp(`/(${toAlternation(CONFIG_DIRECTORIES)})$`, 'i');

/** What editors, file managers and users add to the name of a copy, at its end or before its extension. */
const BACKUP_SUFFIX =
  /(?:[._-](?:bak|bkp?|backup|old|orig|original|save|saved|prev|copy|tmp|lock|new|sw[a-p])\d*|[._-]\d[\d._:-]*(?:T[\d._:-]+Z?)?|~|#|(?: -)? copy(?: \d+)?| ?\(\d+\))(?=(?:\.[a-z]+)?$)/i;
const MAY_BE_BACKUP =
  /[~#(]|[._ -](?:\d|bak|bk|backup|old|orig|save|prev|copy|tmp|lock|new|sw)|(?:^|\/)copy of /i;

/** Folds `path` as a case-insensitive file system does, where `.ſsh` is `.ssh`. ASCII is left to the `i` flag. */
export function foldCase(path: string): string {
  if (!/[^ -~]/.test(path)) return path;
  return path
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toUpperCase()
    .toLowerCase();
}

/** Windows reads `.env.`, `.env ` and `.env::$DATA` as `.env`. */
function normalizePath(path: string): string {
  return foldCase(
    sep === '/' ? path : path.replaceAll(sep, '/').replace(/(?<=[^/]{2}):[^/]*|[. ]+(?=\/|$)/g, ''),
  );
}

/** The name of which `name` is a backup copy, or else `name`. */
function getOriginalName(name: string): string {
  let original = name.replace(/^(?:#|copy of )/i, '');
  // Vim's swap file of `a` is `.a.swp`, and that of `.a` is `.a.swp` too.
  if (/\.sw[a-p]$/.test(original) && SECRET_NAME.test(original.slice(1, -4))) original = original.slice(1);
  for (let previous = ''; previous !== original;) {
    previous = original;
    original = original.replace(BACKUP_SUFFIX, '');
  }
  return original || name;
}

function matchPathOrBackup(pattern: RegExp, path: string): string | undefined {
  const match = pattern.exec(path)?.[1];
  if (match || !MAY_BE_BACKUP.test(path)) return match;
  return pattern.exec(path.split('/').map(getOriginalName).join('/'))?.[1];
}

/** The name of the secret that the path is, is inside, or is a backup copy of. */
export function findSecretName(realPath: string, relativePath: string): string | undefined {
  return (
    matchPathOrBackup(SECRET_NAME, normalizePath(relativePath)) ??
    matchPathOrBackup(SECRET_PATH, normalizePath(realPath))
  );
}

/** The part of `realPath` that lets a write to it run commands. A symlink could also replace a config's directory. */
export function findCommandSource(realPath: string, isSymlink = false): string | undefined {
  const path = normalizePath(realPath);
  return (COMMAND_SOURCE.exec(path) ?? (isSymlink ? CONFIG_DIRECTORY.exec(path) : null))?.[1];
}
