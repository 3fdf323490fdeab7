import manifest from '../../package.json' with { type: 'json' };
import { defineCommand } from '../arguments/options.ts';
import { writeLines } from '../terminal/output.ts';

export default defineCommand({
  options: {},
  examples: ['version'],
  run: () => writeLines(`mcpkit ${manifest.version}`),
});
