// V8 caches only the functions that have run, so this makes one real call first.
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadCommandBundle } from '../src/load-command.ts';

using directory = mkdtempDisposableSync(join(tmpdir(), 'mcpkit-build-'));
const config = join(directory.path, 'config.json');
const args = [join(import.meta.dirname, '../dist/main.cjs'), 'serve-stock', directory.path];
writeFileSync(config, JSON.stringify({ mcpServers: { stock: { command: process.execPath, args } } }));

const { loaders, script, cacheUrl } = loadCommandBundle(new URL('../dist/', import.meta.url));
const { write } = process.stderr;
// Keeps the call's output out of the build log.
process.stdout.write = process.stderr.write = () => true;
try {
  const { default: call } = await loaders.call();
  await call.run({ options: { config }, operands: ['fs_head', 'path=config.json', 'lines=1'] });
} finally {
  process.stderr.write = write;
}
writeFileSync(cacheUrl, script.createCachedData());
