import { expect, test } from 'vitest';
import { FEATURE_SERVER, runCli } from '../../test/run-cli.ts';

test('ping prints the name, version and revision of the server', async () => {
  const { stdout } = await runCli(['ping', '--json', '-s', FEATURE_SERVER]);
  expect(JSON.parse(stdout)).toEqual({
    name: 'rich',
    version: '1.2.3',
    revision: '2026-07-28',
    ms: expect.any(Number),
  });
});
