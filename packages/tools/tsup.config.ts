import { writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { licenseNoticesPlugin } from '../../scripts/license-notices.ts';
import { createLibraryConfig } from '../../tsup.base.ts';

// The worker ships as a string, so that it still starts from a bundle or a single executable.
async function writeWorkerSource() {
  const { outputFiles } = await build({
    entryPoints: ['src/worker.ts'],
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node26',
    conditions: ['@mcpkit/source'],
    minifyWhitespace: true,
    metafile: true,
    plugins: [licenseNoticesPlugin],
  });
  await writeFile('dist/worker-source.js', `export default ${JSON.stringify(outputFiles[0]?.text)};\n`);
}

export default createLibraryConfig(['src/index.ts', 'src/internal.ts'], {
  external: ['#worker-source'],
  onSuccess: writeWorkerSource,
});
