import { watchServer } from '@mcpkit/dev';
import { escapeControlCharacters } from '@mcpkit/wire/internal';
import type { ListenOptions } from '../arguments/options.ts';
import { printNotice } from '../terminal/output.ts';
import { serveProxy } from './proxy.ts';

/** `mcpkit run --watch`. It is built apart from `run`, which should load little beside the user's server. */
export async function runWithWatch(file: string, options: ListenOptions): Promise<void> {
  const { MCPKIT_HTTP } = process.env;
  const http = options.http ?? (MCPKIT_HTTP && MCPKIT_HTTP !== 'off' ? MCPKIT_HTTP : undefined);
  const proxy = await watchServer(file, {
    onStatus: (message) => printNotice(`mcpkit: ${message}`, 'yellow'),
    onStderr: (text) => process.stderr.write(escapeControlCharacters(text)),
    http,
    noAuth: options['no-auth'],
  });
  if (http === undefined) return serveProxy(proxy, options);
  await new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  await proxy.close();
}
