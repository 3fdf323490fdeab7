import { type Connection, callText, errorMessage, type Target } from '@mcpkit/client';
import { startServer } from '../http/server-process.ts';
import { createServerTarget, measureGrowth, measureMedianMs, withConnection } from './growth.ts';

/** Resembles source code: it has newlines, quotes and tabs to escape, and non-ASCII characters. */
const LINE = '\tconst greeting = "Grüße, world"; // a line of a file that a tool reads or writes, whole\n';

export async function measureLargeMessages(executable: string) {
  await using httpServer = await startServer({ name: 'mcpkit', file: 'echo.mjs' });
  return await measureGrowth(
    'Bytes in a request and in its response',
    { referenceSize: 100, baseSize: 2e6 },
    async (bytes) => {
      const text = LINE.repeat(Math.round(bytes / Buffer.byteLength(LINE)));
      const timeEcho = (target: Target) =>
        withConnection(target, (connection) =>
          measureMedianMs(
            bytes > 2e6 ? 3 : 9,
            () => callText(connection, 'echo_0', { text }),
            (output) => output === text,
          ),
        );
      return {
        Stdio: await timeEcho(createServerTarget('many', 1)),
        'Stdio, as an executable': await timeEcho({ command: executable, args: ['many', '1'] }),
        HTTP: await timeEcho(`http://127.0.0.1:${httpServer.port}/mcp`),
      };
    },
  );
}

type Args = Record<string, unknown>;

/** The first valid call and the first invalid call each include the compilation of a validator. */
async function measureValidation(
  connection: Connection,
  validArgs: Args,
  invalidArgs: Args,
  expectedError: string,
) {
  const timeValidCalls = (rounds: number) =>
    measureMedianMs(
      rounds,
      () => callText(connection, 'check', validArgs),
      (output) => output === 'ok',
    );
  const timeInvalidCalls = (rounds: number) =>
    measureMedianMs(
      rounds,
      () => connection.callTool('check', invalidArgs),
      (result) => errorMessage(result)?.includes(expectedError) === true,
    );
  return {
    'First call': await timeValidCalls(1),
    'Later calls': await timeValidCalls(21),
    'First invalid argument': await timeInvalidCalls(1),
    'Later invalid arguments': await timeInvalidCalls(21),
  };
}

const createNestedArgs = (levels: number, leaf: unknown): Args => ({
  next: levels > 1 ? createNestedArgs(levels - 1, leaf) : leaf,
});

export const measureDeepSchemas = () =>
  measureGrowth('Levels in a schema', { baseSize: 5 }, (levels) =>
    withConnection(createServerTarget('deep', levels), (connection) =>
      measureValidation(connection, createNestedArgs(levels, 1), createNestedArgs(levels, -1), 'next.next'),
    ),
  );

export const measureWideSchemas = () =>
  measureGrowth('Properties in a schema', { baseSize: 200 }, (propertyCount) => {
    const validArgs = Object.fromEntries(Array.from({ length: propertyCount }, (_, i) => [`p${i}`, i]));
    const lastKey = `p${propertyCount - 1}`;
    return withConnection(createServerTarget('wide', propertyCount), (connection) =>
      measureValidation(connection, validArgs, { ...validArgs, [lastKey]: -1 }, lastKey),
    );
  });
