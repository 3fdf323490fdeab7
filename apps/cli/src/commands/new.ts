import { basename, dirname } from 'node:path';
import { scaffold } from '@mcpkit/dev';
import { quote } from 'shlex';
import { defineCommand } from '../arguments/options.ts';
import { writeLines } from '../terminal/output.ts';

export default defineCommand({
  options: { project: { summary: 'Create a directory with a manifest, types for the editor and a test' } },
  examples: ['new weather', 'new weather --project'],
  run({ options: { project }, operands: [name = ''] }) {
    const path = scaffold(name, { project });
    const file = quote(project ? basename(path) : path);
    const nextCommands = [
      ...(project ? [`cd ${quote(dirname(path))}`, 'npm install', 'npm test'] : []),
      `mcpkit call greet name=Ada -s ${file}`,
      `mcpkit run ${file} --watch`,
      `mcpkit build ${file}`,
      `mcpkit install claude-desktop ${file}`,
    ];
    writeLines([`Wrote ${path}. Next:`, ...nextCommands].join('\n  '));
  },
});
