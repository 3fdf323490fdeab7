import { mkdtempDisposableSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Creates a temporary directory that is removed on disposal, and also on SIGINT or SIGTERM. `path` is a real path. */
export function createTemporaryDirectory(): { path: string } & Disposable {
  const { path, remove } = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'mcpkit-bench-'));
  const handleSignal = () => {
    remove();
    process.exit(130);
  };
  process.once('SIGINT', handleSignal).once('SIGTERM', handleSignal);
  return {
    path,
    [Symbol.dispose]() {
      process.off('SIGINT', handleSignal).off('SIGTERM', handleSignal);
      remove();
    },
  };
}
