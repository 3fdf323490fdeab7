import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { resolveRepositoryPath, runBuildCommand, runToExit } from '../../test/executable.ts';

test.each([
  {
    suite: "the stock pack's end-to-end tests",
    source: 'stock',
    variable: 'MCPKIT_TEST_STOCK',
    files: ['cli', 'http', 'responsiveness', 'file-tools'].map(
      (name) => `apps/stock-server/src/${name}.test.ts`,
    ),
  },
  {
    suite: 'the tests of crash isolation, back-pressure and shutdown',
    source: resolveRepositoryPath('packages/server/test/faulty-server.mjs'),
    variable: 'MCPKIT_TEST_FAULTY_SERVER',
    files: ['isolation', 'serve'].map((name) => `packages/server/src/${name}.test.ts`),
  },
])('$suite pass against an executable', { timeout: 600_000 }, async ({ source, variable, files }) => {
  const directory = createTemporaryDirectory();
  expect(await runBuildCommand(directory, source, '-o', 'built.exe')).toMatchObject({ code: 0 });
  const vitest = resolveRepositoryPath('node_modules/vitest/vitest.mjs');
  const { code, stdout, stderr } = await runToExit(process.execPath, [vitest, 'run', ...files], {
    cwd: resolveRepositoryPath(''),
    env: { ...process.env, NO_COLOR: '1', [variable]: join(directory, 'built.exe') },
  });
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain(`Test Files  ${files.length} passed`);
});
