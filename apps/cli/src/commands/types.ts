import { toolTypes } from '@mcpkit/dev';
import { defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { withConnection } from '../connection/connect.ts';
import { writeResult } from '../terminal/output.ts';

const { json: _, ...CONNECT_OPTIONS } = SERVER_OPTIONS;

export default defineCommand({
  options: CONNECT_OPTIONS,
  examples: ['types -s weather.ts > tools.ts'],
  run: ({ options }) =>
    withConnection(options, async (connection, signal) => {
      writeResult(toolTypes(await connection.listTools({ signal })));
    }),
});
