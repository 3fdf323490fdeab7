// Packs the built output into `tarballs/`: one tarball per package, and `mcpkit`, which has both commands.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';

rmSync('tarballs', { recursive: true, force: true });
execSync('pnpm --filter . --filter "./packages/*" --filter "./apps/*" pack --pack-destination tarballs', {
  stdio: ['ignore', 'ignore', 'inherit'],
});
for (const file of readdirSync('tarballs')) console.log(`tarballs/${file}`);
