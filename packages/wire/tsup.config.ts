import { createLibraryConfig } from '../../tsup.base.ts';

export default createLibraryConfig([
  'src/index.ts',
  'src/command-line.ts',
  'src/file-lock.ts',
  'src/process-group.ts',
]);
