import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { StdioClient } from './stdio-client.ts';

function startClient(defect) {
  const script = fileURLToPath(new URL('../test/faulty-server.mjs', import.meta.url));
  const client = new StdioClient(process.execPath, [script, defect], '2026-07-28');
  onTestFinished(() => client[Symbol.asyncDispose]());
  return client;
}

const callAddRepeatedly = (client) => Promise.all(Array.from({ length: 100 }, (_, a) => client.expectSum(a)));

test('accepts correct responses', async () => {
  await expect(callAddRepeatedly(startClient('none'))).resolves.toHaveLength(100);
});

test.each([
  ['sum', 'incorrect result for add (expected "89")'],
  ['isError', 'incorrect result'],
  ['resultType', 'omitted resultType'],
  ['id', 'no pending request has that id'],
  ['nonJsonOutput', 'wrote an invalid line'],
  ['exit', 'exited with 3'],
])('rejects one invalid response in a hundred: %s', async (defect, message) => {
  await expect(callAddRepeatedly(startClient(defect))).rejects.toThrow(message);
});

test('rejects a server that does not validate arguments', async () => {
  await expect(startClient('none').expectArgumentValidation()).rejects.toThrow('did not reject');
});
