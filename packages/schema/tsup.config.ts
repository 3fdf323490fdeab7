import { rmSync } from 'node:fs';
import { createLibraryConfig } from '../../tsup.base.ts';

// The two builds run concurrently, so neither may clean the output directory.
rmSync('dist', { recursive: true, force: true });

export default [
  createLibraryConfig(['src/index.ts', 'src/internal.ts'], { external: ['#load-ajv'], clean: false }),
  createLibraryConfig(['src/load-ajv.ts'], { format: 'cjs', clean: false }),
];
