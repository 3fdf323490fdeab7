import { diagnose, formatReport } from '@mcpkit/dev';
import { defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { getConnectOptions } from '../connection/connect.ts';
import { selectServer } from '../connection/select-server.ts';
import { withTerminal } from '../terminal/line-input.ts';
import { writeJson, writeLines } from '../terminal/output.ts';

export default defineCommand({
  options: SERVER_OPTIONS,
  details: 'It calls no tool. An error gives exit code 1; a warning does not.',
  examples: ['doctor -s weather.ts', 'doctor -s "python3 server.py" --json'],
  run: ({ options }) =>
    withTerminal(async ({ input, signal }) => {
      const { target } = await selectServer(options, { input, signal });
      const report = await diagnose(target, { ...getConnectOptions(options, input), signal });
      if (options.json) writeJson(report);
      else writeLines(formatReport(report));
      if (!report.ok) process.exitCode = 1;
    }),
});
