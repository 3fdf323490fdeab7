import { loadConfig, trustConfig } from '@mcpkit/client';
import { UsageError } from '@mcpkit/wire';
import { defineCommand } from '../arguments/options.ts';
import { describeConfig } from '../render/config.ts';
import { writeLines } from '../terminal/output.ts';

export default defineCommand({
  options: {},
  details: 'It asks nothing, so read the file first. The confirmation ends when the file changes.',
  examples: ['trust'],
  async run() {
    const config = await loadConfig();
    if (config?.source !== 'folder') {
      throw new UsageError(
        `${process.cwd()} has no server_config.json or mcp-config.json to confirm. Other configs need no confirmation.`,
      );
    }
    await trustConfig(config);
    writeLines([`Trusted ${config.path} until it changes:`, ...describeConfig(config)].join('\n'));
  },
});
