import { defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { withConnection } from '../connection/connect.ts';
import { printPrompts } from '../render/prompts.ts';

export default defineCommand({
  options: SERVER_OPTIONS,
  examples: ['prompts -s notes.mjs'],
  run: ({ options }) =>
    withConnection(options, (connection, signal) => printPrompts(connection, options, signal)),
});
