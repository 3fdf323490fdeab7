import { defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { withConnection } from '../connection/connect.ts';
import { printTools } from '../render/tools.ts';

export default defineCommand({
  options: SERVER_OPTIONS,
  examples: ['tools', 'tools add -s "node calc.mjs"'],
  run: ({ options, operands: [name] }) =>
    withConnection(options, async (connection, signal) => {
      await printTools(await connection.listTools({ signal }), name, options);
    }),
});
