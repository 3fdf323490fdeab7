/** Opens `url` in the default browser. A failure is ignored, since the caller has printed the URL. */
export async function openInBrowser(url: string): Promise<void> {
  if (!isWebUrl(url)) return;
  const { default: open } = await import('open');
  const child = await open(new URL(url).href).catch(() => undefined);
  child?.on('error', () => {});
}

/** Any other scheme would let a server start a program of its choice. */
export function isWebUrl(url: string): boolean {
  return /^https?:\/\//i.test(url) && URL.canParse(url);
}
