import { createLibraryConfig } from '../../tsup.base.ts';

export default createLibraryConfig(['src/index.ts', 'src/internal.ts', 'src/raw.ts']);
