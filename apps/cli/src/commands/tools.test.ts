import { expect, test } from 'vitest';
import { BASIC_SERVER, runCli } from '../../test/run-cli.ts';

const runTools = (...args) => runCli(['tools', '-s', BASIC_SERVER, ...args]);

test('lists signatures, with no escape code from a description', async () => {
  const { stdout } = await runTools();
  expect(stdout).toContain('add(a: number, b: number)\n  Add two numbers\n');
  expect(stdout).toContain('lines?: integer, paths?: string[]');
  expect(stdout).toContain('Say \\u001b[31mit');
  expect(stdout).not.toContain('\x1b');
});

test('describes one tool, down to its nested fields', async () => {
  const { stdout } = await runTools('mirror');
  expect(stdout).toMatch(/table\.rows\[0\]\.size\?: number +How big/);
  expect(stdout).toMatch(/lines\?: integer +\(default: 10\)/);
  expect(stdout).not.toContain('add(');
});

test('--json prints the tools as listed', async () => {
  const add = JSON.parse((await runTools('add', '--json')).stdout);
  expect(add.inputSchema.required).toEqual(['a', 'b']);
  expect(JSON.parse((await runTools('--json')).stdout)).toContainEqual(add);
});
