import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { connectRawClient, getText } from '../../test/raw-client.ts';
import { audit, checked, log, logPath, logTo, tool, wrap, wrapAll, wrapAllChecked } from '../index.ts';

const throwError = () => {
  throw new Error('boom');
};
const ERROR_RESULT = { content: [{ type: 'text', text: 'ERROR: boom' }], isError: true };
const double = tool('double', 'Double', { n: 'number' }, ({ n }) => n + n);

test('wrap and wrapAll turn a failure into a result', async () => {
  expect(wrap('t', () => 1)()).toBe(1);
  expect(await wrap('t', async () => throwError())()).toEqual(ERROR_RESULT);
  const original = tool('t', 'T', {}, throwError, { title: 'Kept' });
  const [copy] = wrapAll([original]);
  expect([copy.title, copy.run({}), original.run]).toEqual(['Kept', ERROR_RESULT, throwError]);
});

test('checked and wrapAllChecked validate arguments before run', () => {
  expect(checked(double).run({ n: '2' })).toBe(4);
  expect(() => checked(double).run({})).toThrow(/Invalid arguments for double/);
  expect(wrapAllChecked([double])[0].run({ n: 'x' }).isError).toBe(true);
});

test('a served checked tool runs its transforms once', async () => {
  const params = z.object({ text: z.string().transform((text) => `${text}!`) });
  const client = await connectRawClient({
    tools: wrapAllChecked([checked(tool('t', 'T', params, ({ text }) => text))]),
  });
  expect(getText(await client.callTool('t', { text: 'hi' }))).toBe('hi!');
});

test('the log has one timestamped line per event, from logTo on', () => {
  const directory = createTemporaryDirectory();
  const file = join(directory, 'new', 'server.log');
  log('before logTo');
  expect(() => logTo(directory)).toThrow(/Cannot log to/);
  expect(logPath()).toBeUndefined();
  logTo(file);
  expect(logPath()).toBe(file);
  log('a\nb\x1b');
  expect(audit('good', () => 'é')()).toBe('é');
  expect(audit('bad', throwError)()).toEqual(ERROR_RESULT);
  expect(readFileSync(file, 'utf8').replace(/^\d{4}-\S+Z /gm, '@')).toBe(
    '@a\\nb\\x1b\n@good ok, 2 bytes\n@bad failed: boom\n',
  );
});
