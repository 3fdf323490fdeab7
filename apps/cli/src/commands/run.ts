import { runFile } from '@mcpkit/dev';
import { defineCommand, LISTEN_OPTIONS } from '../arguments/options.ts';

export default defineCommand({
  options: { watch: { summary: 'Reload on each save, while the host stays connected' }, ...LISTEN_OPTIONS },
  examples: ['run weather.ts --watch', 'run weather.ts --http 3000'],
  async run({ options, operands: [file = ''] }) {
    if (options.watch) await (await import('./run-watch.ts')).runWithWatch(file, options);
    else await runFile(file, { http: options.http, noAuth: options['no-auth'] });
  },
});
