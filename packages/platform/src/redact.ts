/** The text that replaces a secret. */
export const REDACTED = '***';

/** `url` without the parts that may contain a key: credentials, query, fragment and long path segments. */
export function redactUrl(url: string | URL): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname.replace(/[^/]{20,}/g, REDACTED)}`;
}

/** `text` with each of `secrets` replaced, both verbatim and percent-encoded. Empty secrets are ignored. */
export function redactSecrets(text: string, secrets: Iterable<string | undefined>): string {
  let redacted = text;
  for (const secret of secrets) {
    if (!secret) continue;
    redacted = redacted
      .replaceAll(secret, REDACTED)
      .replaceAll(encodeURIComponent(secret.toWellFormed()), REDACTED);
  }
  return redacted;
}
