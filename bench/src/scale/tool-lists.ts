import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Connection, callText, connectAll, type Target } from '@mcpkit/client';
import { CLI_PATH, timeNodeProgram } from '../processes.ts';
import { getMedian } from '../sampling.ts';
import { createServerTarget, measureGrowth, measureMedianMs, withConnection } from './growth.ts';

type ToolSource = Pick<Connection, 'listTools' | 'callTool' | 'on'>;

const TOOLS_PER_SERVER = 10;

const callEcho = (connection: ToolSource, name: string) => callText(connection, name, { text: 'hi' });
const isEcho = (output: string) => output === 'hi';

function writeConfig(directory: string, mcpServers: object): string {
  const path = join(directory, 'servers.json');
  writeFileSync(path, JSON.stringify({ mcpServers }));
  return path;
}

export const measureManyTools = (directory: string, executable: string) =>
  measureGrowth('Tools in one server', { referenceSize: 1, baseSize: 200 }, async (toolCount) => {
    const server = createServerTarget('many', toolCount);
    const lastToolName = `echo_${toolCount - 1}`;
    const configPath = writeConfig(directory, { server });
    const timeStartAndCall = (target: Target) =>
      measureMedianMs(
        3,
        () => withConnection(target, (connection) => callEcho(connection, lastToolName)),
        isEcho,
      );
    async function timeCommand(args: string[], expected: string) {
      const timeOneRun = () =>
        timeNodeProgram([CLI_PATH, ...args, '-c', configPath], new RegExp(expected), directory);
      return getMedian([await timeOneRun(), await timeOneRun(), await timeOneRun()]);
    }
    return {
      'Start, call and close': await timeStartAndCall(server),
      'The same, as an executable': await timeStartAndCall({
        command: executable,
        args: server.args.slice(1),
      }),
      ...(await withConnection(server, async (connection) => ({
        List: await measureMedianMs(9, connection.listTools, (tools) => tools.length === toolCount),
        'Call after a list': await measureMedianMs(101, () => callEcho(connection, lastToolName), isEcho),
      }))),
      '`mcpkit call`': await timeCommand(['call', lastToolName, 'text=hi'], '^hi$'),
      '`mcpkit tools`': await timeCommand(['tools'], lastToolName),
      '`mcpkit types`': await timeCommand(['types'], lastToolName),
    };
  });

/**
 * Resolves to the number of tools once it reaches `expectedCount`, or after 30 s with no change. A server that starts
 * slowly is added later, with a `toolsChanged` event.
 */
async function waitForTools(source: ToolSource, expectedCount: number): Promise<number> {
  for (;;) {
    const changed = new Promise<void>((resolve) => source.on('toolsChanged', resolve));
    const { length } = await source.listTools();
    if (length >= expectedCount) return length;
    const timeout = new Promise<true>((resolve) => setTimeout(resolve, 30_000, true).unref());
    if (await Promise.race([changed, timeout])) return length;
  }
}

export const measureManyServers = (directory: string) =>
  measureGrowth(`Stdio servers of ${TOOLS_PER_SERVER} tools each`, { baseSize: 5 }, async (serverCount) => {
    const servers = Object.fromEntries(
      Array.from({ length: serverCount }, (_, i) => [`s${i}`, createServerTarget('many', TOOLS_PER_SERVER)]),
    );
    const toolCount = serverCount * TOOLS_PER_SERVER;
    async function measureSource(name: string, source: ToolSource, startTime: number) {
      const listedCount = await waitForTools(source, toolCount);
      if (listedCount !== toolCount) throw new Error(`${name} listed ${listedCount} of ${toolCount} tools.`);
      return {
        [`${name}: start and list`]: performance.now() - startTime,
        [`${name}: list`]: await measureMedianMs(9, source.listTools, (tools) => tools.length === toolCount),
        [`${name}: call`]: await measureMedianMs(
          101,
          () => callEcho(source, `s${serverCount - 1}__echo_0`),
          isEcho,
        ),
      };
    }
    let startTime = performance.now();
    const connections = await connectAll(servers);
    const connectAllTimes = await measureSource('`connectAll`', connections, startTime).finally(
      connections.close,
    );
    const proxy = {
      command: process.execPath,
      args: [CLI_PATH, 'proxy', '-c', writeConfig(directory, servers)],
    };
    startTime = performance.now();
    return {
      ...connectAllTimes,
      ...(await withConnection(proxy, (connection) =>
        measureSource('`mcpkit proxy`', connection, startTime),
      )),
    };
  });
