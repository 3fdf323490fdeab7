import { logout, maskUrl } from '@mcpkit/client';
import { defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { withUrlEntry } from '../connection/connect.ts';
import { printNotice, writeJson } from '../terminal/output.ts';

export default defineCommand({
  options: SERVER_OPTIONS,
  examples: ['logout -s https://example.com/mcp'],
  run: ({ options }) =>
    withUrlEntry(options, async (entry) => {
      const loggedOut = await logout(entry);
      const url = maskUrl(entry.url);
      if (options.json) writeJson({ url, loggedOut });
      else printNotice(loggedOut ? `Logged out of ${url}` : `You were not logged in to ${url}`);
    }),
});
