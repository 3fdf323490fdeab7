import { defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { withConnection } from '../connection/connect.ts';
import { collapseWhitespace } from '../terminal/columns.ts';
import { writeJson, writeLines } from '../terminal/output.ts';

export default defineCommand({
  options: SERVER_OPTIONS,
  examples: ['ping -s http://localhost:3000/mcp -H "Authorization: Bearer $TOKEN"'],
  run: ({ options }) =>
    withConnection(options, async (connection, signal) => {
      const startTime = performance.now();
      await connection.ping({ signal });
      const ms = Number((performance.now() - startTime).toFixed(1));
      const { name, version } = connection.serverInfo;
      const { revision } = connection;
      if (options.json) writeJson({ name, version, revision, ms });
      else writeLines(collapseWhitespace(`${name} ${version} responded in ${ms} ms (protocol ${revision})`));
    }),
});
