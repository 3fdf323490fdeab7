/** Variables that most programs need, and that contain no secret. */
export const SYSTEM_VARIABLES = [
  'PATH HOME USER LOGNAME SHELL TMPDIR TZ LANG LANGUAGE',
  'LC_ALL LC_CTYPE LC_COLLATE LC_MESSAGES LC_MONETARY LC_NUMERIC LC_TIME',
  // Few programs start on Windows without these.
  'PATHEXT COMSPEC SYSTEMROOT SYSTEMDRIVE WINDIR TEMP TMP USERNAME USERPROFILE',
  'HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA PROGRAMFILES',
].flatMap((names) => names.split(' '));

/** What a server also needs to find its files and reach the network. A proxy's URL may contain a password. */
const SERVER_VARIABLES = [
  'TERM PROCESSOR_ARCHITECTURE PROGRAMDATA',
  'XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_RUNTIME_DIR',
  'HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY NODE_USE_ENV_PROXY',
  'NODE_EXTRA_CA_CERTS NODE_USE_SYSTEM_CA SSL_CERT_FILE SSL_CERT_DIR REQUESTS_CA_BUNDLE CURL_CA_BUNDLE',
].flatMap((names) => names.split(' '));

/** `process.env` without `MCPKIT_*`, which may contain a token and would make a child listen on this process's port. */
export function getInheritedEnvironment(): Record<string, string> {
  return filterEnvironment((name) => !name.startsWith('MCPKIT_'));
}

/** The variables that a server needs to run and reach the network, and no API keys. */
export function getMinimalEnvironment(): Record<string, string> {
  return filterEnvironment(
    (name) => SYSTEM_VARIABLES.includes(name) || SERVER_VARIABLES.includes(name) || name.startsWith('LC_'),
  );
}

function filterEnvironment(predicate: (upperCaseName: string) => boolean): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env as Record<string, string>).filter(([name]) => predicate(name.toUpperCase())),
  );
}
