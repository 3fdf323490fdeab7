import { readArguments } from '../arguments/assignments.ts';
import { CALL_OPTIONS, defineCommand } from '../arguments/options.ts';
import { withConnection } from '../connection/connect.ts';
import { getPrompt } from '../connection/get-prompt.ts';
import { formatTranscript } from '../render/prompts.ts';
import { getBinaryParts, reportBinaryParts } from '../render/result.ts';
import { prepareSave } from '../render/save-files.ts';
import { writeJson, writeResult } from '../terminal/output.ts';

export default defineCommand({
  options: CALL_OPTIONS,
  details: 'Arguments are key=value, or key@FILE for the text of a file.',
  examples: ['prompt review code@main.ts -s notes.mjs'],
  async run({ options, operands: [name = '', ...operands] }) {
    const { base, assignments } = await readArguments(options.args, operands);
    const save = prepareSave(options.save);
    await withConnection(options, async (connection, signal) => {
      const result = await getPrompt(connection, { name, assignments, base }, signal);
      const blocks = result.messages.map(({ content }) => content);
      await save?.(getBinaryParts(blocks));
      if (options.json) return writeJson(result);
      writeResult(formatTranscript(result.messages));
      if (!save) reportBinaryParts(blocks);
    });
  },
});
