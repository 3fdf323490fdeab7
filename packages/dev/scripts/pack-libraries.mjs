// Packs the libraries that "mcpkit new --project" copies into a project.
import { execSync } from 'node:child_process';

for (const name of ['wire', 'schema', 'server', 'client']) {
  execSync('pnpm pack --pack-destination ../dev/dist/packs', {
    cwd: `../${name}`,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
