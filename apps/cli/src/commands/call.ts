import { readArguments } from '../arguments/assignments.ts';
import { CALL_OPTIONS, defineCommand } from '../arguments/options.ts';
import { callTool, throwIfFailed } from '../connection/call-tool.ts';
import { withConnection } from '../connection/connect.ts';
import { getBinaryParts, printResult, reportBinaryParts } from '../render/result.ts';
import { prepareSave } from '../render/save-files.ts';
import { writeJson } from '../terminal/output.ts';

export default defineCommand({
  options: CALL_OPTIONS,
  details: `Arguments:
  key=value       Typed by the tool's schema
  a.b[0].c=value  Inside an object or a list
  key:=JSON       A JSON value
  key@FILE        The text of a file`,
  examples: ['call fs_read path=README.md', 'call add a=2 b=40 -s calc.mjs'],
  async run({ options, operands: [name = '', ...assignments] }) {
    const call = { name, ...(await readArguments(options.args, assignments)) };
    const save = prepareSave(options.save);
    await withConnection(options, async (connection, signal) => {
      const result = await callTool(connection, call, signal);
      if (options.json) writeJson(result);
      else if (!result.isError) printResult(result);
      if (save) await save(getBinaryParts(result.content));
      else if (!options.json) reportBinaryParts(result.content);
      throwIfFailed(name, result);
    });
  },
});
