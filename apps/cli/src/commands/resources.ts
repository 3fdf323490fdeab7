import { defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { withConnection } from '../connection/connect.ts';
import { printResources } from '../render/resources.ts';

export default defineCommand({
  options: SERVER_OPTIONS,
  examples: ['resources -s notes.mjs'],
  run: ({ options }) =>
    withConnection(options, (connection, signal) => printResources(connection, options, signal)),
});
